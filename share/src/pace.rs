//! How a game's speed rises, worked out without playing it.

use dotcade_core::variant::{Rules, SpeedUp};

/// How long a step lasts after `count` points, or steps if it is steps that make the game faster.
pub fn step_ms(rules: &Rules, count: u32) -> u16 {
    rules.difficulty().scale(rules.step_ms_after(count))
}

/// The points or steps at which the game is at its fastest.
pub fn count_at_top(rules: &Rules) -> u32 {
    match rises_to_top(rules) {
        0 => 0,
        rises => rises * u32::from(rules.speed_every()) + u32::from(rules.speed_delay()),
    }
}

fn rises_to_top(rules: &Rules) -> u32 {
    let room = rules.step_ms().saturating_sub(rules.fastest_ms());
    let speeds_up = rules.speed_up() != SpeedUp::Never;
    if speeds_up { room.div_ceil(rules.speed_by_ms().into()).into() } else { 0 }
}
