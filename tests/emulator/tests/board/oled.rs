//! One image on both of the OLED's controllers.

use dotcade_core::{Phase, input::Key};
use dotcade_emulator::{
    Board, Controller,
    recipes::{game, rig},
};

use crate::twins::Twins;

const MODULES: [(Controller, u8); 4] = [
    (Controller::Ssd1306, 0x3c),
    (Controller::Sh1106, 0x3c),
    (Controller::Ssd1306, 0x3d),
    (Controller::Sh1106, 0x3d),
];

fn plug(board: &mut Board, (controller, address): (Controller, u8)) {
    board.oled = controller;
    board.plug_i2c(Some(address));
}

fn twins_on(module: (Controller, u8), recipe: &str) -> Twins {
    let (games, rig) = ([game(recipe)], rig("oled-joystick"));
    let mut board = Board::with_games(&games, &rig);
    plug(&mut board, module);
    Twins::on(board, &games, &rig)
}

#[test]
fn either_controller_at_either_address_shows_the_hosts_picture_and_never_blinks() {
    for (seed, module) in (0..).zip(MODULES) {
        let mut twins = twins_on(module, "moon-guard");
        twins.play(seed, 15_000);
        assert!(twins.frames > 50, "{module:?}: only {} frames", twins.frames);
        assert_eq!(twins.board.blankings(), 0);
    }
}

#[test]
fn play_goes_on_without_it_and_any_module_is_picked_up_when_it_comes() {
    let mut twins = twins_on(MODULES[0], "starship; lives = 9");
    twins.press(Key::Button, 0).wait(2000).said();
    for module in MODULES.into_iter().rev() {
        twins.watches_glass = false;
        twins.board.plug_i2c(None);
        assert!(twins.wait(1000).said().contains("SCORE"));
        plug(&mut twins.board, module);
        let frames = twins.wait(200).frames;
        twins.watches_glass = true;
        assert!(twins.wait(800).frames > frames, "{module:?}");
    }
}

#[test]
fn one_that_loses_power_for_an_instant_is_set_up_again_even_on_a_still_screen() {
    for module in MODULES {
        let mut twins = twins_on(module, "starship");
        twins.watches_glass = false;
        plug(&mut twins.board, module);
        twins.wait(500).watches_glass = true;
        assert_eq!(twins.wait(5).frames, 1, "{module:?}");
    }
}

#[test]
fn play_goes_on_while_a_line_is_held_low() {
    let mut twins = twins_on(MODULES[1], "starship; lives = 9");
    twins.press(Key::Button, 0).wait(2000).said();
    twins.watches_glass = false;
    twins.board.hold_i2c(true);
    assert_eq!(twins.wait(2000).said(), "SCORE 2000\r\nSCORE 3000\r\n");
    twins.board.hold_i2c(false);
    let frames = twins.wait(200).frames;
    twins.watches_glass = true;
    assert!(twins.wait(800).frames > frames);
}

#[test]
fn a_picture_that_stands_for_half_a_minute_is_dimmed_until_the_next() {
    let mut twins = twins_on(MODULES[0], "snake; wrap = true");
    let bright = twins.board.contrast().unwrap();
    assert_eq!(twins.wait(29_000).board.contrast(), Some(bright));
    assert!(twins.wait(2000).board.contrast().unwrap() < bright / 10);
    assert_eq!(twins.press(Key::Right, 0).wait(50).board.contrast(), Some(bright));
    // Nobody steers, but the picture moves.
    twins.press(Key::Right, 0).wait(35_000);
    assert_eq!((twins.host.phase(), twins.board.contrast()), (Phase::Playing, Some(bright)));
}
