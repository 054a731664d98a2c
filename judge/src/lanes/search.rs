//! Tries the ways of playing a course on the real engine, depth first.

use std::collections::hash_map::Entry;

use dotcade_core::{
    Game,
    engines::{Run, lanes::Track},
    run::Action,
    variant::{SpeedUp, Variant},
};
use rustc_hash::FxHashMap;

use super::{
    choices::{Choice, Choices, Player, Stretch},
    laps::Laps,
    way::{Scene, Way},
};
use crate::{budget::Budget, case::Case};

/// How a search ended.
pub enum End {
    /// This way wins, or looks able to go on for ever.
    Through(Box<Way>),
    /// Every way that the player has was tried.
    Blocked,
    GaveUp,
}

/// What a search came to.
pub struct Report {
    pub end: End,
    /// The last crash of any way that had none before.
    pub crash: Option<Crash>,
    /// Whether a boss came on any way.
    pub met_boss: bool,
    /// Whether a way was dropped that stayed alive but got no nearer to winning.
    pub stalled: bool,
}

#[derive(Clone, Copy)]
pub struct Crash {
    pub tick: u32,
    /// There is none if it was with something that a boss sent.
    pub column: Option<u8>,
}

/// Ways that agree in this have the same future.
#[derive(PartialEq, Eq, Hash)]
struct Situation {
    now: u32,
    lane: u8,
    score: u32,
    scene: Option<Scene>,
}

/// Of two ways in one situation, the greater can do all that the other can: its lives, the time for
/// which it is still safe, and the time that it has had for its next move.
type Standing = (u8, u32, u16);

struct Search<'a> {
    game: Game<&'a Variant>,
    player: Player,
    laps: Laps,
    /// Whether points bring anything nearer.
    counts_points: bool,
    run_up: usize,
    best: FxHashMap<Situation, Standing>,
    /// Ways with choices still to try, and those that have just lost a life, which wait their turn.
    forks: Vec<(Way, Choices)>,
    crashed: Vec<Way>,
    /// For each tick of the way in hand, the column that was next to enter, unless a boss was there.
    columns: Vec<Option<u8>>,
    report: Report,
}

pub fn search(case: &Case, player: Player, budget: &mut Budget) -> Report {
    let (game, rules) = (case.variant.game(), &case.rules);
    let start = Way::new(Run::new(&game, &case.setup));
    let mut search = Search {
        game,
        player,
        laps: Laps::new(case, &player),
        counts_points: rules.win_score() > 0
            || rules.boss_every() > 0
            || matches!(rules.speed_up(), SpeedUp::Score | SpeedUp::Level),
        run_up: 2 * usize::from(Track::new(rules, case.setup.display).reach()),
        best: FxHashMap::default(),
        forks: Vec::new(),
        crashed: Vec::new(),
        columns: Vec::new(),
        report: Report { end: End::Blocked, crash: None, met_boss: false, stalled: false },
    };
    if player.stretch == Stretch::Late {
        let mut other = start.clone();
        for _ in 1..player.lanes {
            other.act(&search.game, Action::Cycle, 0);
            search.forks.push((other.clone(), player.choices(&other)));
        }
    }
    let end = search.run(start, budget);
    Report { end, ..search.report }
}

impl Search<'_> {
    fn run(&mut self, mut way: Way, budget: &mut Budget) -> End {
        let mut choices = self.player.choices(&way);
        // A scene takes about as long to note as the engine takes for a turn.
        while budget.spend(1 + u32::from(self.player.is_thorough)) {
            let choice = choices.take();
            if !choices.is_empty() {
                self.forks.push((way.clone(), choices));
            }
            let (lives, tick) = (way.run.lives(), way.tick);
            self.make(choice, &mut way);
            let has_crashed = way.run.lives() < lives;
            if has_crashed {
                self.note_crash(&way, lives);
            }
            let can_end_here = !has_crashed || (self.player.spends_lives && way.run.is_won());
            if can_end_here && (way.run.is_won() || (way.tick > tick && self.laps.are_enough(&way)))
            {
                return End::Through(Box::new(way));
            }
            let is_stalled = self.laps.is_stalled(&way);
            self.report.stalled |= is_stalled;
            if !has_crashed && !is_stalled && self.is_news(&way) {
                choices = self.player.choices(&way);
            } else if let Some(fork) = self.next_fork() {
                (way, choices) = fork;
            } else {
                return End::Blocked;
            }
        }
        End::GaveUp
    }

    fn make(&mut self, choice: Choice, way: &mut Way) {
        let lanes = way.lanes();
        let has_boss = lanes.boss().is_some();
        self.columns.resize(way.tick as usize + 1, None);
        self.columns[way.tick as usize] = (!has_boss).then_some(lanes.coming().0);
        self.report.met_boss |= has_boss;
        match choice {
            Choice::Act(action) => way.act(&self.game, action, self.player.reaction_ms),
            Choice::Wait(ms) => way.wait(&self.game, ms),
        }
    }

    fn note_crash(&mut self, way: &Way, lives_before: u8) {
        let is_furthest = self.report.crash.is_none_or(|crash| crash.tick < way.tick);
        if is_furthest && lives_before == self.game.rules().lives() {
            let before_entry = (way.tick as usize).checked_sub(self.run_up + 1);
            let column = before_entry.and_then(|tick| self.columns[tick]);
            self.report.crash = Some(Crash { tick: way.tick, column });
        }
        if self.player.spends_lives && way.run.lives() > 0 {
            self.crashed.push(way.clone());
        }
    }

    /// Whether no way has been in its situation and as well off.
    fn is_news(&mut self, way: &Way) -> bool {
        let Player { reaction_ms, is_thorough, .. } = self.player;
        let situation = Situation {
            now: way.now,
            lane: way.lanes().lane(),
            score: if is_thorough && self.counts_points { way.run.score() } else { 0 },
            scene: is_thorough.then(|| way.scene(reaction_ms)),
        };
        let standing = (way.run.lives(), way.safe_until.max(way.now), way.rested_ms(reaction_ms));
        match self.best.entry(situation) {
            Entry::Occupied(best) if *best.get() >= standing => false,
            entry => {
                entry.insert_entry(standing);
                true
            }
        }
    }

    fn next_fork(&mut self) -> Option<(Way, Choices)> {
        if let Some((way, choices)) = self.forks.pop() {
            self.laps.go_back_to(way.tick);
            return Some((way, choices));
        }
        // The best go first, so that the others soon have nothing new to try.
        let standing = |&at: &usize| (self.crashed[at].run.lives(), self.crashed[at].now);
        let way = self.crashed.swap_remove((0..self.crashed.len()).max_by_key(standing)?);
        self.laps.go_back_to(0);
        let choices = self.player.choices(&way);
        Some((way, choices))
    }
}
