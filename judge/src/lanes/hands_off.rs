//! Whether the game plays itself.

use super::{lanes_of, scoring};
use crate::{Finding, budget::Budget, case::Case, pace::TopSpeed, play::Play, verdict::Remark};

/// More than the longest course takes.
const STEPS: u32 = 1000;
const TRIES: u32 = 20;
/// Turns of the engine, after which no new try begins.
const WORK: u32 = 6000;

/// What came of some runs that were left alone, all of which went well.
struct Tries {
    all_won: bool,
    met_enemy: bool,
    met_boss: bool,
}

pub fn remark(case: &Case, top: TopSpeed) -> Option<Remark> {
    let tries = leave_alone(case)?;
    let words = match (tries.all_won, tries.met_enemy) {
        (true, false) => "no enemy ever arrives, so it is won with no hands".into(),
        (true, true) => "it is won with no hands".into(),
        (false, _) => {
            // The top speed or a boss may still be to come.
            let late = leave_alone(&top.hold(case))?;
            if scoring::brings_boss(case) && !tries.met_boss && !late.met_boss {
                return None;
            }
            format!("with no hands, the ship is still going after {STEPS} steps")
        }
    };
    Some(Remark::new(Finding::NeedsNoHands, format!("Too easy: {words}.")))
}

/// A run goes well if it is won, or scores and ends with the lives that it began with.
fn leave_alone(case: &Case) -> Option<Tries> {
    let mut budget = Budget::new(WORK);
    let mut tries = Tries { all_won: true, met_enemy: false, met_boss: false };
    for seed in 0..TRIES {
        let mut play = Play::new(&case.variant, &case.seeded(seed));
        while play.goes_on(STEPS) {
            play.wait();
            budget.spend(1);
            let lanes = lanes_of(&play.run);
            // An enemy is seen just before it arrives, since a crash takes it off the road.
            let close = lanes.road()[2 * usize::from(lanes.track().reach()) - 1];
            tries.met_enemy |= close.deadly() != 0;
            tries.met_boss |= lanes.boss().is_some();
        }
        let is_thriving = play.run.lives() >= case.rules.lives() && play.run.score() > 0;
        if !play.run.is_won() && !is_thriving {
            return None;
        }
        tries.all_won &= play.run.is_won();
        if budget.is_spent() {
            break;
        }
    }
    Some(tries)
}
