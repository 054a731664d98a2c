//! All that the judge knows of the lanes engine.

mod choices;
mod course;
mod flights;
mod hands_off;
mod laps;
mod pilot;
mod route;
mod scoring;
mod search;
mod way;

use dotcade_core::{
    engines::{
        Run,
        lanes::{Lanes, Spawner, Thing},
    },
    run::Setup,
    variant::Rules,
};

use crate::{
    FAIR_MS, Finding, case::Case, engine::Expert, pace::TopSpeed, pilot::Steer, verdict::Remark,
};

pub struct LanesExpert;

impl Expert for LanesExpert {
    fn judge(&self, case: &Case) -> Vec<Remark> {
        // The ship's bobbing would only add work.
        let case = case.with("bob_ms", 0);
        let passage = match case.rules.spawner() {
            Spawner::Course => course::passage(&case),
            Spawner::Waves | Spawner::Scatter | Spawner::Trickle | Spawner::Canyon => {
                flights::passage(&case)
            }
        };
        let mut remarks = Vec::from_iter(scoring::remark(&case));
        match passage {
            Ok(passage) => {
                remarks.push(passage.remark(&case));
                remarks.extend(passage.top.smear(case.setup.display));
                remarks.extend(hands_off::remark(&case, passage.top));
            }
            Err(obstacle) => remarks.push(obstacle),
        }
        remarks
    }

    fn pilot(&self, rules: &Rules, setup: &Setup, reaction_ms: u16) -> Box<dyn Steer> {
        Box::new(pilot::Pilot::new(
            rules,
            setup,
            rules.fastest_step_ms(setup.difficulty),
            reaction_ms,
        ))
    }
}

/// A way through that needs no crash and no pickup.
struct Passage {
    top: TopSpeed,
    /// The time that it leaves for each move.
    ms: u16,
    /// Whether the search gave up on finding one that is fair.
    is_doubtful: bool,
    needs_gun: bool,
    /// Whether a boss attacks on it that has yet to be timed.
    has_untimed_boss: bool,
}

impl Passage {
    fn remark(&self, case: &Case) -> Remark {
        let against_boss = self.has_untimed_boss.then(|| flights::against_boss(case, self.top));
        match against_boss.filter(|&ms| ms <= self.ms) {
            Some(ms @ ..FAIR_MS) => Remark::timed(ms).and("That is against the boss."),
            Some(ms) => Remark::timed(ms),
            None if self.is_doubtful => Remark::new(
                Finding::NotSure,
                format!(
                    "Not sure that it is fair. The best way that was found leaves {} ms for a move or a shot; most people need {FAIR_MS}.",
                    self.ms
                ),
            ),
            None if self.needs_gun => {
                Remark::timed(self.ms).and("Only shooting gets a ship through.")
            }
            None => Remark::timed(self.ms),
        }
    }
}

/// The longest time up to `most` that is still `enough`, given that 0 is.
fn longest(most: u16, mut enough: impl FnMut(u16) -> bool) -> u16 {
    let (mut passes, mut fails) = (0, most + 1);
    // Whether it is fair matters most, so that is settled while there is work to spare.
    let mut ms = FAIR_MS.min(most);
    while passes + 1 < fails {
        *if enough(ms) { &mut passes } else { &mut fails } = ms;
        ms = passes.midpoint(fails);
    }
    passes
}

fn lanes_of(run: &Run) -> &Lanes {
    let Run::Lanes(lanes) = run else { unreachable!("the run is of a lanes game") };
    lanes
}

/// Whether it is the player who fires the gun.
fn has_trigger(rules: &Rules, setup: &Setup) -> bool {
    rules.gun() && !dotcade_core::engines::lanes::fires_by_itself(rules, setup.controls)
}

/// Whether a bullet that was fired in `lane` now would have something to hit.
fn has_target(lanes: &Lanes, lane: u8) -> bool {
    let ahead = &lanes.road()[..2 * usize::from(lanes.track().reach())];
    lanes.boss().is_some_and(|boss| boss.lane == lane)
        || ahead.iter().any(|slice| slice.thing(lane) == Some(Thing::Enemy))
}
