//! The rules that every classic engine reads, each declared once. An engine's own are in its folder.
//!
//! A new rule takes unused bytes, and must leave the game as it was while those bytes are zero.

use super::{
    choices::{Difficulty, SpeedUp},
    rule::{Rules, SMALL, rules},
};
use crate::screen::Display;

/// Rules with a lower id leave a run's difficulty alone, so changing them keeps its records.
pub const FIRST_RULE_OF_PLAY: u8 = 12;
/// The engine is in a game's head. Among its rules it has this id, so that it is edited like them.
pub const ENGINE_ID: u8 = 12;

rules! {
    /// The rules of pace and difficulty.
    pub const PACE_RULES, PACE_HELP;

    /// The screen that the game opens on. It plays on the others too.
    0 display: Display = Display::Nokia, if always, SMALL;
    /// How long a step lasts at the start. Less is faster.
    13 step_ms: u16 = 200, 20..=2000 "ms", if always, SMALL;
    /// How many crashes end the game.
    15 lives: u8 = 1, 1..=9 "", if always;
    /// What makes the game faster: points, steps, or points with a break between levels.
    16 speed_up: SpeedUp = SpeedUp::Never, if always, SMALL;
    /// How many points or steps lie between two rises in speed.
    17 speed_every: u16 = 10, 1..=9999 "", if speeds_up, SMALL;
    /// Extra points or steps before the first rise.
    19 speed_delay: u8 = 0, 0..=250 "", if speeds_up, SMALL;
    /// How much shorter each rise makes a step.
    20 speed_by_ms: u8 = 10, 1..=250 "ms", if speeds_up, SMALL;
    /// A step never gets shorter than this.
    21 fastest_ms: u16 = 150, 20..=2000 "ms", if speeds_up, SMALL;
    /// The score that wins the game, or 0 to play on for ever.
    23 win_score: u16 = 0, 0..=9999 "points", if always, SMALL;
    /// Steps last a quarter longer on easy, and a quarter less on hard.
    1 difficulty: Difficulty = Difficulty::Normal, if always;
    /// Let the player choose the difficulty.
    2 choose_difficulty: bool = false, if always;
}

rules! {
    /// The rules of what follows a run.
    pub const ENDING_RULES, ENDING_HELP;

    /// End a lost game with a long animation that wipes the screen black.
    7 wipe: bool = false, if always;
    /// Ask for three letters after a record.
    8 name_entry: bool = true, if always, SMALL;
}

fn always(_: &Rules) -> bool {
    true
}

fn speeds_up(rules: &Rules) -> bool {
    rules.speed_up() != SpeedUp::Never
}
