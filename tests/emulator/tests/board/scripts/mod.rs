//! The images for scripts.

mod games;
mod meter;
mod output;
mod parity;
mod random;
mod speed;
mod stops;

use dotcade_emulator::{
    Board,
    recipes::{rig, script},
};

use crate::twins::Twins;

/// It has every kind of drawing.
pub const MEDLEY: &str = include_str!("../../../../../core/tests/games/scripts/medley.py");

/// One for each image.
pub const RIGS: [&str; 4] = [
    "nokia-joystick; button = 'D2'; buzzer = 'D9'",
    "oled-joystick; buzzer = 'D9'",
    "lcd-one-button; buzzer = 'D9'",
    "i2c-joystick; stick_x = 'A0'; buzzer = 'D9'",
];

/// Makes `text` a script for every display, without moving its lines.
fn for_any_screen(text: &str) -> String {
    format!("{text}\nSCREEN = '16x2', 'nokia', 'oled'\n")
}

/// At the start of a run.
fn playing(text: &str, recipe: &str) -> Twins {
    let mut twins = Twins::new(&[script(text)], &rig(recipe));
    twins.said();
    twins.send("f\n");
    twins
}

/// The same with no host beside it, for a script that a board cannot keep up with.
fn playing_alone(text: &str, recipe: &str) -> Board {
    playing(text, recipe).board
}

/// What it says in so many milliseconds.
fn said_in(board: &mut Board, ms: u64) -> String {
    board.run(ms);
    String::from_utf8(board.take_serial()).unwrap()
}
