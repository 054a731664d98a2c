//! Whether the game plays itself, at once or after one move.

use dotcade_core::engines::lanes::{Scoring, Spawner};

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
    let words = plays_itself(case, top).or_else(|| safe_lane(case))?;
    Some(Remark::new(Finding::NeedsNoHands, format!("Too easy: {words}.")))
}

/// An empty lane is no hiding place from a boss, and earns nothing where points are for shooting.
fn safe_lane(case: &Case) -> Option<String> {
    let (rules, course) = (&case.rules, case.variant.course());
    let can_hide = rules.spawner() == Spawner::Course
        && rules.scoring() != Scoring::Kills
        && scoring::obstacle(case).is_none()
        && !scoring::brings_boss(case);
    let used = (0..course.length()).fold(0, |lanes, x| lanes | course.column(x));
    let lane = (0..rules.lanes()).find(|lane| can_hide && used >> lane & 1 == 0)?;
    Some(format!("row {} of the course has no enemies, so that lane is always safe", lane + 1))
}

fn plays_itself(case: &Case, top: TopSpeed) -> Option<String> {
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
    Some(words)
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
