//! Plays a script at random many times, to see what it needs and whether it breaks.

use dotcade_core::{
    engines::{
        Run,
        script::{Mistake, Script},
    },
    input::Controls,
    run::{Moment, Setup},
    screen::Display,
    variant::{Difficulty, Variant},
};

use super::{Masher, meter::Meter, texts::misplaced_text};
use crate::{budget::Budget, pilot::Steer};

const RUNS: u32 = 100;
const LONGEST_RUN_MS: u32 = 120_000;
/// A unit of work is about one instruction.
const CYCLES_PER_WORK: u64 = 110;
/// The work in all the runs together.
const WORK: u32 = 30_000_000;
/// What a frame costs the trial itself.
const WORK_PER_FRAME: u32 = 200;

/// A run up to the instant at which something was seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    /// What it began with.
    pub setup: Setup,
    /// All that followed.
    pub moments: Vec<Moment>,
    /// How long that took.
    pub ms: u32,
}

/// What random play showed of a script on one display. It is the same on any computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    /// How many runs were played.
    pub runs: u32,
    /// How many of them a mistake stopped.
    pub broken_runs: u32,
    /// Their game time in all.
    pub played_ms: u32,
    /// The most that any of them took of a board.
    pub meter: Meter,
    /// Each mistake that stopped a run, with the shortest such run.
    pub breaks: Vec<(Mistake, Sighting)>,
    /// The shortest run to a picture that needs more glyphs than a 16x2 has.
    pub glyph_shortage: Option<Sighting>,
    /// What to say of the first text that was seen off the screen or over the score.
    pub misplaced_text: Option<String>,
}

impl Trial {
    /// The trial of a script on a display that can show it.
    pub fn of(script: &Variant, display: Display, controls: Controls) -> Self {
        let (mut trial, mut budget) = (Self::default(), Budget::new(WORK));
        while trial.runs < RUNS && !budget.is_spent() {
            let (difficulty, seed) = (Difficulty::Normal, trial.runs);
            let setup = Setup { display, controls, difficulty, other_ship: false, seed };
            // No one run may take it all, since each has a player of another temper.
            budget.lend(WORK / 8, |budget| trial.play(script, setup, budget));
            trial.runs += 1;
        }
        trial.breaks.sort_by_key(|(mistake, _)| mistake.line);
        trial
    }

    fn play(&mut self, script: &Variant, setup: Setup, budget: &mut Budget) {
        let (game, mut masher) = (script.game(), Masher::new(setup.controls, setup.seed));
        let mut run = Run::new(&game, &setup);
        let mut story = Sighting { setup, moments: Vec::new(), ms: 0 };
        let mut cycles = state(&run).session().cycles();
        self.meter.take_up(state(&run));
        budget.spend(in_work(cycles));
        loop {
            self.look(&run, &story);
            if self.misplaced_text.is_none() {
                self.misplaced_text = misplaced_text(script, state(&run));
            }
            if run.is_over() || story.ms >= LONGEST_RUN_MS || budget.is_spent() {
                break;
            }
            let (moment, ms) = if let Some(action) = masher.steer(&run) {
                run.act(&game, action);
                (Moment::Acted(action), 0)
            } else {
                let ms = run.next_work();
                run.advance(&game, ms);
                (Moment::Passed(ms), ms)
            };
            story.moments.push(moment);
            story.ms += u32::from(ms);
            let spent = state(&run).session().cycles() - cycles;
            cycles += spent;
            self.meter.follow(&game, state(&run), setup.display, ms.into());
            budget.spend(in_work(spent) + WORK_PER_FRAME);
        }
        self.played_ms += story.ms;
        self.broken_runs += u32::from(state(&run).mistake().is_some());
    }

    fn look(&mut self, run: &Run, story: &Sighting) {
        let state = state(run);
        let is_sooner = self.glyph_shortage.as_ref().is_none_or(|seen| story.ms < seen.ms);
        if is_sooner && !run.is_over() && self.meter.lacks_glyphs() {
            self.glyph_shortage = Some(story.clone());
        }
        let Some(mistake) = state.mistake() else { return };
        match self.breaks.iter_mut().find(|(known, _)| *known == mistake) {
            Some((_, seen)) if story.ms < seen.ms => *seen = story.clone(),
            Some(_) => {}
            None => self.breaks.push((mistake, story.clone())),
        }
    }
}

fn state(run: &Run) -> &Script {
    run.script().expect("only scripts are tried")
}

fn in_work(cycles: u64) -> u32 {
    (cycles / CYCLES_PER_WORK) as u32
}
