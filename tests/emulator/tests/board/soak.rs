//! Random input for a long time, with the glass held against the host and an eye on the stack.

use dotcade_core::{
    serial::packet::{ATTENTION, QUIT, Topic},
    variant::Variant,
};
use dotcade_emulator::recipes::{game, rig, script};
use dotcade_share::{built_in, surprise};

use crate::{
    mega::{self, playable},
    parity::RAM_BUDGET,
    scripts::{self, MEDLEY},
    twins::Twins,
};

/// Half of what it has.
const MEGA_RAM_BUDGET: usize = 4096;
const ROUND_MS: u64 = 5000;
/// Random keys alone would seldom reach the end of a long menu.
const ROUNDS_A_GAME: u32 = 2;
/// The board serves each of these in turn while it is played.
const REQUESTS: [u8; 6] = [
    Topic::Mirror as u8,
    Topic::Cartridge as u8,
    Topic::Eeprom as u8,
    Topic::Pins as u8,
    Topic::Scan as u8,
    QUIT,
];

/// Each cartridge has the board to itself for a share of the time.
fn soak(cartridges: &[Vec<Variant>], recipe: &str, seconds: u64, ram_budget: usize) {
    let share = seconds / cartridges.len() as u64;
    let frames: u32 = cartridges.iter().map(|games| play(games, recipe, share, ram_budget)).sum();
    assert!(u64::from(frames) > seconds * 5 / 6, "only {frames} frames");
}

/// Gives the number of frames that were compared.
fn play(games: &[Variant], recipe: &str, seconds: u64, ram_budget: usize) -> u32 {
    let rig = rig(recipe);
    let mut twins = Twins::new(games, &rig);
    let end = seconds * 1000 * dotcade_emulator::MS;
    for (seed, request) in (0..).zip(REQUESTS.into_iter().cycle()) {
        if !rig.board.is_small() {
            twins.send(str::from_utf8(&[&ATTENTION[..], &[request]].concat()).unwrap());
        }
        if games.len() > 1 && seed % ROUNDS_A_GAME == 0 {
            twins.choose((seed / ROUNDS_A_GAME) as u8 % games.len() as u8);
        }
        twins.play(seed, ROUND_MS);
        if twins.board.now() >= end {
            break;
        }
    }
    let (ram, writes) = (twins.board.peak_ram(), twins.board.eeprom_writes);
    let Twins { frames, host_frames, .. } = twins;
    println!("{recipe}: {frames} of {host_frames} frames, {ram} B of RAM, {writes} EEPROM writes");
    assert!(ram <= ram_budget, "{ram} bytes of RAM");
    // A reaction game stands still for most of a round.
    assert!(u64::from(host_frames) > seconds * 1000 / ROUND_MS, "only {host_frames} frames");
    assert!(frames > host_frames / 2, "only {frames} of {host_frames} frames were compared");
    frames
}

fn classics() -> Vec<Variant> {
    let named = ["space-race", "starship-plus", "canyon-run", "snake-maze", "deep-dive"].map(game);
    named.into_iter().chain((0..3).map(surprise::variant)).collect()
}

fn scripts_for(recipe: &str) -> Vec<Variant> {
    let built_in = built_in::scripts().map(|it| it.variant.clone());
    playable([script(MEDLEY)].into_iter().chain(built_in), &rig(recipe))
}

fn classics_on_each_display(seconds: u64) {
    for recipe in [
        "nokia-joystick; button = 'D2'; buzzer = 'D9'",
        "i2c-joystick; stick_x = 'A0'; buzzer = 'D9'",
        "lcd-one-button; buzzer = 'D9'",
    ] {
        soak(&[classics()], recipe, seconds, RAM_BUDGET);
    }
    // The chip has 1,024 bytes, and no room for names.
    soak(&[vec![game("dodger-levels; name_entry = false")]], "atmega8-two-buttons", seconds, 1000);
}

/// An ATmega328P has room for only a few, so each has a cartridge to itself.
fn scripts_on_each_display(seconds: u64) {
    for recipe in scripts::RIGS {
        let cartridges = Vec::from_iter(scripts_for(recipe).into_iter().map(|game| vec![game]));
        soak(&cartridges, recipe, seconds, RAM_BUDGET);
    }
}

fn both_on_each_display_of_a_mega(seconds: u64) {
    for recipe in mega::RIGS {
        let by_turns = scripts_for(recipe).into_iter().zip(classics().into_iter().cycle());
        let games: Vec<_> = by_turns.flat_map(<[_; 2]>::from).collect();
        soak(&[games], recipe, seconds, MEGA_RAM_BUDGET);
    }
}

#[test]
fn a_minute_on_each_display() {
    classics_on_each_display(60);
}

#[test]
#[ignore = "takes about ten minutes; `./dev soak` runs it"]
fn an_hour_on_each_display() {
    classics_on_each_display(3600);
}

#[test]
#[ignore = "takes about ten minutes; `./dev soak` runs it"]
fn an_hour_of_scripts_on_each_display() {
    scripts_on_each_display(3600);
}

#[test]
#[ignore = "takes about ten minutes; `./dev soak` runs it"]
fn an_hour_on_each_display_of_a_mega() {
    both_on_each_display_of_a_mega(3600);
}
