//! Flash and time. Emulated cycles repeat exactly, so these are not wall-clock tests.

use std::cmp::Reverse;

use dotcade_core::{Random, variant::Variant};
use dotcade_emulator::{
    MS,
    recipes::{game, rig},
};
use dotcade_flash::{
    Firmware, cartridge,
    rig::{Rig, Screen, presets},
};
use dotcade_share::{built_in, surprise};

use crate::twins::Twins;

fn rigs_for_eight() -> impl Iterator<Item = Rig> {
    presets().into_iter().map(|preset| preset.rig).filter(|rig| !rig.board.is_small())
}

#[test]
fn eight_built_in_games_spare_a_clones_bootloader_on_every_display() {
    let mut random = Random::new(1);
    for _ in 0..30 {
        let mut games: Vec<_> = built_in::ALL.iter().map(|game| game.variant.clone()).collect();
        games.sort_by_cached_key(|_| random.bits());
        for rig in rigs_for_eight() {
            let size = Firmware::new(&games[..8], &rig).unwrap().bytes().len();
            assert!(size <= 29_696, "{size} bytes on {:?}", rig.screen);
        }
    }
}

#[test]
fn eight_of_the_largest_games_fit_the_board_and_six_with_an_oled() {
    for rig in rigs_for_eight() {
        let size =
            |game: &Variant| cartridge::write(std::slice::from_ref(game), &rig).unwrap().len();
        let mut games: Vec<_> = (0..200).map(surprise::variant).collect();
        games.sort_by_cached_key(|game| Reverse(size(game)));
        // The last is for another engine, so that the image is the largest too.
        let other = games.iter().find(|game| game.head.engine != games[0].head.engine).cloned();
        games.truncate(if rig.screen == Screen::Oled { 5 } else { 7 });
        games.extend(other);
        assert_eq!(Firmware::new(&games, &rig).err(), None);
    }
}

#[test]
fn game_time_never_slips_even_on_a_slow_board_with_a_busy_game_and_a_flood() {
    let busy = game(
        "deep-dive; step_ms = 50; fastest_ms = 50; lives = 9; gun = true; enemy_look = 'animated'",
    );
    for recipe in ["nokia-joystick", "i2c-joystick", "lcd-one-button", "oled-joystick"] {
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
