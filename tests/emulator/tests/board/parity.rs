//! The board shows exactly what the host does. This is the guard against the AVR compiler.

use dotcade_core::variant::Variant;
use dotcade_emulator::recipes::rig;
use dotcade_share::{built_in, surprise};

use crate::twins::Twins;

/// An ATmega328P keeps 100 bytes that are never touched.
pub const RAM_BUDGET: usize = 2048 - 100;

/// Gives the frames that were compared.
fn play(games: &[Variant], recipe: &str, seed: u32, seconds: u64) -> u32 {
    let mut twins = Twins::new(games, &rig(recipe));
    twins.play(seed, 1000 * seconds);
    let ram = twins.board.peak_ram();
    println!("{recipe}, seed {seed}: {} frames, {ram} B of RAM", twins.frames);
    assert!(ram <= RAM_BUDGET, "{ram} bytes of RAM");
    twins.frames
}

fn each_built_in_game_on(recipe: &str) {
    let seconds = |seed| if seed < 5 { 60 } else { 25 };
    let games = (0..).zip(built_in::ALL);
    let frames: u32 = games
        .map(|(seed, game)| play(std::slice::from_ref(&game.variant), recipe, seed, seconds(seed)))
        .sum();
    assert!(frames > 2000, "only {frames} frames");
}

#[test]
fn every_built_in_game_on_the_nokia() {
    each_built_in_game_on("nokia-joystick");
}

#[test]
fn every_built_in_game_on_the_oled() {
    each_built_in_game_on("oled-joystick");
}

#[test]
fn every_built_in_game_on_the_backpack() {
    each_built_in_game_on("i2c-joystick");
}

#[test]
fn every_built_in_game_on_the_parallel_16x2() {
    each_built_in_game_on("lcd-one-button");
}

const OTHER_RIGS: [&str; 7] = [
    "nokia-joystick; button = 'D2'; buzzer = 'D9'",
    "lcd-one-button; button = 'none'; up = 'D8'; down = 'D9'; pressed = 'high'; board = 'pro-mini-8mhz'",
    "nokia-bluetooth; board = 'pro-mini-8mhz'",
    "i2c-joystick; stick_x = 'A0'; backpack = 'mjkdz'; buzzer = 'D3'",
    "lcd-one-button; display = 'nokia'",
    "i2c-joystick; board = 'pro-mini-8mhz'",
    "oled-joystick; board = 'pro-mini-8mhz'; buzzer = 'D9'",
];

#[test]
fn random_variants_on_other_rigs() {
    let frames: u32 = (0..49)
        .map(|seed| {
            play(&[surprise::variant(seed)], OTHER_RIGS[seed as usize % OTHER_RIGS.len()], seed, 15)
        })
        .sum();
    assert!(frames > 3000, "only {frames} frames");
}

#[test]
fn a_full_cartridge_with_its_menu() {
    // The built-in games share many of their blocks, and the others lie in one piece.
    let built_in = built_in::ALL[4..8].iter().map(|game| game.variant.clone());
    let games: Vec<_> = (100..104).map(surprise::variant).chain(built_in).collect();
    let frames: u32 =
        (0..).zip(OTHER_RIGS).map(|(seed, recipe)| play(&games, recipe, seed, 40)).sum();
    assert!(frames > 500, "only {frames} frames");
}
