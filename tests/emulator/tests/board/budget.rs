//! Flash and time. Emulated cycles repeat exactly, so these are not wall-clock tests.

use dotcade_emulator::{
    MS,
    recipes::{game, rig},
};
use dotcade_flash::{cartridge, rig::presets};
use dotcade_share::built_in;

use crate::twins::Twins;

#[test]
fn the_five_presets_fit_28_672_bytes_and_eight_games_fit_every_board() {
    let games: Vec<_> = built_in::ALL.iter().map(|game| game.variant.clone()).collect();
    for preset in presets().iter().filter(|preset| !preset.rig.board.is_small()) {
        assert!(
            cartridge::firmware(&games[..5], &preset.rig).unwrap().len() <= 28_672,
            "{}",
            preset.name
        );
        assert!(
            cartridge::firmware(&games[..8], &preset.rig).unwrap().len() <= 30_720,
            "{}",
            preset.name
        );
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
            twins.send("f?w?s?xxxxxxxxxxxxxxxxxxx");
        }
        // The frames were equal all along, so no tick was lost; and the ticks kept true time.
        assert!((twins.board.now() - start).abs_diff(10_000 * MS) < MS / 10, "{recipe}");
        assert!(twins.frames > 30, "{recipe}: {} frames", twins.frames);
    }
}
