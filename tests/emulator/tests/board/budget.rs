//! Flash and time. Emulated cycles repeat exactly, so these are not wall-clock tests.

use std::cmp::Reverse;

use dotcade_core::variant::Variant;
use dotcade_emulator::{
    MS,
    recipes::{game, rig},
};
use dotcade_flash::{
    Firmware, cartridge,
    rig::{Rig, presets},
};
use dotcade_share::{built_in, surprise};

use crate::twins::Twins;

/// The flash that the largest eight of `games` take, with every engine.
fn flash_for_eight(mut games: Vec<Variant>, rig: &Rig) -> usize {
    games.sort_by_key(|game| {
        Reverse(cartridge::write(std::slice::from_ref(game), rig).unwrap().len())
    });
    games.truncate(8);
    let has_engine = |game: &Variant| game.head.engine != games[0].head.engine;
    if !games.iter().any(has_engine) {
        let other = built_in::ALL.iter().map(|it| &it.variant).find(|game| has_engine(game));
        games[7] = other.unwrap().clone();
    }
    Firmware::new(&games, rig).unwrap().bytes().len()
}

#[test]
fn any_eight_built_in_games_fit_29_696_bytes_and_the_largest_that_can_be_made_fit_the_board() {
    for preset in presets().iter().filter(|preset| !preset.rig.board.is_small()) {
        let built_in = built_in::ALL.iter().map(|game| game.variant.clone()).collect();
        let [usual, most] = [built_in, (0..200).map(surprise::variant).collect()]
            .map(|games| flash_for_eight(games, &preset.rig));
        println!("{}: {usual} and {most} bytes", preset.name);
        assert!(usual <= 29_696 && most <= 30_720, "{}", preset.name);
    }
}

#[test]
fn game_time_never_slips_even_on_a_slow_board_with_a_busy_game_and_a_flood() {
    let busy = game(
        "deep-dive; step_ms = 50; fastest_ms = 50; lives = 9; gun = true; enemy_look = 'animated'",
    );
    for recipe in ["nokia-joystick", "i2c-joystick", "lcd-one-button"] {
        let mut twins = Twins::new(
            std::slice::from_ref(&busy),
            &rig(&format!("{recipe}; board = 'pro-mini-8mhz'")),
        );
        let start = twins.board.now();
        for _ in 0..100 {
            twins.send("f?w?s?\nxxxxxxxxxxxxxxxxx\n");
        }
        // The frames were equal all along, so no tick was lost; and the ticks kept true time.
        assert!((twins.board.now() - start).abs_diff(10_000 * MS) < MS / 10, "{recipe}");
        assert!(twins.frames > 30, "{recipe}: {} frames", twins.frames);
    }
}
