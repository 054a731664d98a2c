//! Whether a game can be played through, and how fast a player must be.

mod course;
mod maze;
mod pilot;
mod route;
mod verdict;

use dotcade_core::{
    input::Controls,
    run::Setup,
    snake::{Area, Spot},
    variant::{Difficulty, Display, Engine, RULES, Rules, Spawner, Variant},
};
pub use pilot::{Crashed, Pilot, fly};
use verdict::Remark;
pub use verdict::{FAIR_MS, Finding, Place, RELAXED_MS, Tone, Verdict};

const SEEDS: u32 = 6;
const STEPS: u32 = 500;

/// A place in a drawn level that stops every player. Columns and rows count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Impassable {
    /// No lane leads through this column of the course.
    #[error("no ship gets past column {0} of the course")]
    Course(u8),
    /// Fruit could land in this cell, which walls shut off.
    #[error("the snake cannot reach column {0}, row {1} of the maze")]
    ShutOff(u8, u8),
    /// Fruit could land in this cell, which has no way out.
    #[error("column {0}, row {1} of the maze is a dead end")]
    DeadEnd(u8, u8),
}

impl Verdict {
    /// The verdict on a valid variant, at the hardest difficulty that it offers.
    pub fn of(variant: &Variant, display: Display, controls: Controls) -> Self {
        let blocked = |spot: Impassable| {
            let first = Area::of(display).first;
            let place = match spot {
                Impassable::Course(column) => Place::Column(column - 1),
                Impassable::ShutOff(x, y) | Impassable::DeadEnd(x, y) => {
                    Place::Cell(Spot { x: first.x + x - 1, y: first.y + y - 1 })
                }
            };
            Remark::new(Finding::Impassable, format!("Impassable: {spot}.")).at(place)
        };
        Self(vec![reaction_ms(variant, display, controls).map_or_else(blocked, Remark::timed)])
    }
}

fn reaction_ms(variant: &Variant, display: Display, controls: Controls) -> Result<u16, Impassable> {
    let rules = variant.rules();
    let difficulty = if rules.choose_difficulty() { Difficulty::Hard } else { rules.difficulty() };
    let setup = Setup { display, controls, difficulty, other_ship: false, seed: 0 };
    if rules.engine() == Engine::Snake {
        maze::check(variant, display)?;
        return Ok(rules.fastest_step_ms(difficulty));
    }
    if rules.spawner() == Spawner::Course {
        let course = course::Laps::new(variant, &setup);
        course.pass(0)?;
        return Ok(longest(|ms| course.pass(ms).is_ok()));
    }
    let trial = at_its_hardest(variant, &rules);
    let survives = |ms, seed| fly(&trial, &Setup { seed, ..setup }, ms, STEPS).is_ok();
    Ok(longest(|ms| (0..SEEDS).all(|seed| survives(ms, seed))))
}

/// The variant at top speed from the start, with nothing to soften a crash or end the run early.
fn at_its_hardest(variant: &Variant, rules: &Rules) -> Variant {
    let mut trial = variant.clone();
    for rule in RULES {
        match rule.key {
            "step_ms" => trial.set_rule(rule, rules.fastest_step_ms(Difficulty::Normal)),
            "speed_up" | "win_score" | "pickup" | "gun" => trial.set_rule(rule, 0),
            _ => {}
        }
    }
    trial
}

/// The longest time up to [`RELAXED_MS`] that is still `enough`.
fn longest(enough: impl Fn(u16) -> bool) -> u16 {
    let times: Vec<u16> = (1..=RELAXED_MS).collect();
    times.partition_point(|&ms| enough(ms)) as u16
}
