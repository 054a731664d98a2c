//! Times the enemies that nobody can know by heart: those that are generated, and a boss's.

use dotcade_core::{
    engines::lanes::{Course, Pickup, Scoring, Spawner, Track},
    variant::SpeedUp,
};

use super::{Passage, longest, pilot::Pilot, scoring};
use crate::{
    Finding, RELAXED_MS, budget::Budget, case::Case, pace::TopSpeed, pilot::Steer, play::Play,
    verdict::Remark,
};

/// The steps of one flight, and of all the flights that time a game.
const FLIGHT_STEPS: u32 = 500;
const GAME_STEPS: u32 = 3000;
const MOST_FLIGHTS: u32 = 40;
/// Turns of the engine for those flights. Only fast bullets among slow enemies need more.
const WORK: u32 = 24_000;

pub fn passage(case: &Case) -> Result<Passage, Remark> {
    let plain = case.with("pickup", Pickup::None as u16);
    let fastest_ms = case.rules.fastest_step_ms(case.setup.difficulty);
    // Enemies always leave half a step for a move.
    let mut sample = Flight::new(&plain, 0, fastest_ms, fastest_ms / 4);
    if !sample.reach(FLIGHT_STEPS, &mut Budget::new(WORK)) {
        return Err(Remark::new(Finding::NotSure, "Not sure: the autopilot found no way through."));
    }
    let Play { run, steps, .. } = &sample.play;
    if run.score() == 0 && case.rules.win_score() > 0 && scoring::obstacle(case).is_none() {
        let words = "Not sure that it can be won: the autopilot found no way to score.";
        return Err(Remark::new(Finding::NotSure, words));
    }
    let top = TopSpeed::of(case, scoring::most_points(case), run, *steps);
    Ok(Passage {
        top,
        ms: tightest_ms(&top.hold(&plain), top, GAME_STEPS, WORK),
        is_doubtful: false,
        needs_gun: false,
        has_untimed_boss: scoring::brings_boss(case) && !run.is_won(),
    })
}

/// The tightest move against a boss that comes at once, on an empty road.
pub fn against_boss(case: &Case, top: TopSpeed) -> u16 {
    let mut duel = (top.hold(case).with("spawner", Spawner::Course as u16))
        .with("scoring", Scoring::Steps as u16)
        .with("pickup", Pickup::None as u16)
        .with("win_score", 0)
        .with("boss_every", 1);
    if case.rules.speed_up() == SpeedUp::Level {
        duel = duel.with("speed_up", SpeedUp::Score as u16);
    }
    duel.variant.set_course(Course::from_fn(1, |_, _| false));
    tightest_ms(&duel, top, GAME_STEPS / 3, WORK / 4)
}

/// The most time for each move with which the autopilot comes through flights of `steps` in all.
///
/// It starts slow. After a crash it goes back to before it saw what hit it, and is just quick enough.
fn tightest_ms(case: &Case, top: TopSpeed, mut steps: u32, work: u32) -> u16 {
    let leg = u32::from(Track::new(&case.rules, case.setup.display).past()) + 4;
    let (mut ms, mut budget) = (RELAXED_MS, Budget::new(work));
    for seed in 0..MOST_FLIGHTS {
        let mut flight = Flight::new(case, seed, top.step_ms, ms);
        let mut earlier = flight.clone();
        while flight.play.goes_on(FLIGHT_STEPS.min(steps)) && !budget.is_spent() {
            let (before, end) = (flight.clone(), flight.play.steps + leg);
            if flight.reach(end, &mut budget) {
                earlier = before;
                continue;
            }
            let mut again = |ms| {
                let mut flight = earlier.clone();
                flight.pilot.hurry(ms);
                flight.reach(end, &mut budget).then_some(flight)
            };
            ms = longest(ms.saturating_sub(1), |ms| again(ms).is_some());
            let Some(quicker) = again(ms) else { return 0 };
            flight = quicker;
        }
        steps = steps.saturating_sub(flight.play.steps);
    }
    ms
}

#[derive(Clone)]
struct Flight<'a> {
    play: Play<'a>,
    pilot: Pilot,
}

impl<'a> Flight<'a> {
    fn new(case: &'a Case, seed: u32, step_ms: u16, reaction_ms: u16) -> Self {
        let mut pilot = Pilot::new(&case.rules, &case.setup, step_ms, reaction_ms);
        pilot.show_off();
        Self { play: Play::new(&case.variant, &case.seeded(seed)), pilot }
    }

    /// Whether it gets to `steps`, or wins, without a crash. It is charged for that, but not stopped.
    fn reach(&mut self, steps: u32, budget: &mut Budget) -> bool {
        while self.play.goes_on(steps) {
            budget.spend(1);
            if !self.play.follow(&mut self.pilot) {
                return false;
            }
        }
        true
    }
}
