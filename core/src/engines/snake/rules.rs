//! The snake's own rules, each declared once.

use crate::{
    engines::EngineKind,
    variant::{Rules, rules},
};

rules! {
    /// The rules that only the snake reads.
    pub const RULES, HELP;

    /// Leave by one edge and come back by the other, in place of walls.
    48 wrap: bool = false, if in_snake;
    /// How long the snake is at the start.
    49 start_length: u8 = 7, 2..=9 "cells", if in_snake;
    /// How much longer a fruit makes it.
    50 growth: u8 = 1, 0..=9 "cells", if in_snake;
    /// A bonus fruit comes after this many fruits. 0 for none.
    51 bonus_every: u8 = 0, 0..=50 "fruits", if in_snake;
    /// How long a bonus fruit stays.
    52 bonus_steps: u8 = 30, 5..=250 "steps", if has_bonus;
    /// What a bonus fruit is worth.
    53 bonus_points: u8 = 5, 1..=50 "points", if has_bonus;
}

fn in_snake(rules: &Rules) -> bool {
    rules.engine() == EngineKind::Snake
}

fn has_bonus(rules: &Rules) -> bool {
    in_snake(rules) && rules.bonus_every() > 0
}
