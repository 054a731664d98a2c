//! Scores, each from playing its run again, and their table.

use dotcade_core::{
    Console, Phase,
    run::{Engine, Setup},
    variant::Variant,
};

use super::{Collection, Entry, Exhibit};
use crate::{
    attract::MOMENT_MS,
    is_script, labels, records,
    replay::{Playback, Replay},
};

/// What came of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Its link, and whose it is.
    pub entry: Entry,
    /// The [`Exhibit::id`] of its game.
    pub game: u32,
    /// As its player saw it.
    pub shown: u32,
    /// What follows the number, such as ` ms`.
    pub unit: &'static str,
    /// How long it lasted.
    pub length_ms: u32,
    /// Its display, and whatever else made it easier or harder.
    pub conditions: String,
    /// Runs with the same can be compared, as those that share a record can.
    contest: (bool, u32),
    /// More is better, even in a game where less is.
    merit: u32,
}

/// A run that is being played again.
pub(super) struct Rerun {
    console: Console<Variant, ()>,
    playback: Playback,
    score: Score,
}

impl Rerun {
    pub fn new(replay: Replay, entry: Entry, game: u32) -> Self {
        let (setup, variant) = (replay.tape.setup(), &replay.variant);
        let is_time = !is_script(variant) && variant.rules().scores_time();
        let score = Score {
            entry,
            game,
            shown: 0,
            unit: if is_time { " ms" } else { "" },
            length_ms: replay.tape.length_ms(),
            conditions: conditions(&replay),
            contest: (replay.slow_motion, records::keys(variant, &setup)[0]),
            merit: 0,
        };
        let mut console = Console::new(replay.variant, ());
        Self { playback: Playback::begin(replay.tape, &mut console), console, score }
    }

    /// Plays a little more. At the end, it gives the score.
    pub fn step(&mut self) -> Option<Score> {
        let ms_left = self.score.length_ms - self.playback.at_ms();
        self.playback.advance(&mut self.console, ms_left.min(MOMENT_MS.into()));
        let run = self.console.run();
        let has_ended = ms_left <= MOMENT_MS.into() || self.console.phase() != Phase::Playing;
        has_ended.then(|| Score { shown: run.result(), merit: run.score(), ..self.score.clone() })
    }
}

fn conditions(Replay { variant, tape, slow_motion }: &Replay) -> String {
    let Setup { display, difficulty, controls, .. } = tape.setup();
    let (engine, rules) = (crate::engines::of(variant), variant.rules());
    let parts = [
        (true, labels::display(display)),
        (!is_script(variant), difficulty.name()),
        (engine.lends_a_hand(&rules, controls), "auto-fire"),
        (*slow_motion, "slow motion"),
    ];
    Vec::from_iter(parts.into_iter().filter(|part| part.0).map(|part| part.1)).join(", ")
}

/// One line of the table of scores.
pub struct Row<'a> {
    /// From 1, among the runs of one game under like conditions. Equal scores share one.
    pub place: usize,
    /// Whether it is the first of those runs.
    pub is_first: bool,
    /// The game.
    pub exhibit: &'a Exhibit,
    /// The run.
    pub score: &'a Score,
}

impl Collection {
    /// The scores, game by game, and the best first.
    pub fn table(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for exhibit in &self.games {
            let mut scores = Vec::from_iter(self.scores.iter().filter(|it| it.game == exhibit.id));
            scores.sort_by_key(|score| (score.contest, u32::MAX - score.merit));
            for contest in scores.chunk_by(|a, b| a.contest == b.contest) {
                rows.extend(contest.iter().enumerate().map(|(at, &score)| {
                    let place = 1 + contest.partition_point(|other| other.merit > score.merit);
                    Row { place, is_first: at == 0, exhibit, score }
                }));
            }
        }
        rows
    }
}
