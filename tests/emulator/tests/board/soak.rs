//! Random input for a long time, with the glass held against the host and an eye on the stack.

use dotcade_core::{
    serial::packet::{ATTENTION, QUIT, Topic},
    variant::Variant,
};
use dotcade_emulator::recipes::{game, rig};
use dotcade_share::surprise;

use crate::{parity::RAM_BUDGET, twins::Twins};

const ROUND_MS: u64 = 5000;
/// The board serves each of these in turn while it is played.
const REQUESTS: [u8; 6] = [
    Topic::Mirror as u8,
    Topic::Cartridge as u8,
    Topic::Eeprom as u8,
    Topic::Pins as u8,
    Topic::Scan as u8,
    QUIT,
];

fn soak(games: &[Variant], recipe: &str, minutes: u64, ram_budget: usize) {
    let rig = rig(recipe);
    let mut twins = Twins::new(games, &rig);
    let end = minutes * 60_000 * dotcade_emulator::MS;
    for (seed, request) in (0..).zip(REQUESTS.into_iter().cycle()) {
        if !rig.board.is_small() {
            twins.send(str::from_utf8(&[&ATTENTION[..], &[request]].concat()).unwrap());
        }
        twins.play(seed, ROUND_MS);
        if twins.board.now() >= end {
            break;
        }
    }
    let (ram, writes) = (twins.board.peak_ram(), twins.board.eeprom_writes);
    println!("{recipe}: {} frames, {ram} B of RAM, {writes} EEPROM writes", twins.frames);
    assert!(ram <= ram_budget, "{ram} bytes of RAM");
    assert!(u64::from(twins.frames) > 50 * minutes, "only {} frames", twins.frames);
}

fn on_each_display(minutes: u64) {
    let mut games =
        ["space-race", "starship-plus", "canyon-run", "snake-maze", "deep-dive"].map(game).to_vec();
    games.extend((0..3).map(surprise::variant));
    for recipe in [
        "nokia-joystick; button = 'D2'; buzzer = 'D9'",
        "i2c-joystick; stick_x = 'A0'; buzzer = 'D9'",
        "lcd-one-button; buzzer = 'D9'",
    ] {
        soak(&games, recipe, minutes, RAM_BUDGET);
    }
    // The chip has 1,024 bytes, and no room for names.
    soak(&[game("dodger-levels; name_entry = false")], "atmega8-two-buttons", minutes, 1000);
}

#[test]
fn a_minute_on_each_display() {
    on_each_display(1);
}

#[test]
#[ignore = "takes about ten minutes; `./dev soak` runs it"]
fn an_hour_on_each_display() {
    on_each_display(60);
}
