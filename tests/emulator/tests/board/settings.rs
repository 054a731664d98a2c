//! A control held at power-on: setting the contrast blind, and clearing the records.

use dotcade_core::input::{Key, Keys};
use dotcade_emulator::{
    Board,
    recipes::{game, rig},
};
use dotcade_flash::{Firmware, rig::Wire};

fn switch_on(recipe: &str, eeprom: &[u8], held: Keys) -> Board {
    let mut board = Board::with_games(&[game("dodger; name_entry = false")], &rig(recipe));
    board.eeprom().copy_from_slice(eeprom);
    board.set_keys(held);
    board.run(200);
    board
}

fn set_keys(board: &mut Board, keys: Keys, ms: u64) {
    board.set_keys(keys);
    board.run(ms);
}

fn lower_row(board: &Board) -> String {
    board.frame().unwrap().to_string().lines().last().unwrap().trim().into()
}

/// Answers the question on show by holding a control, and then follows the prompts.
fn choose(board: &mut Board, key: Key) {
    set_keys(board, key.into(), 800);
    for (rest_ms, hold_ms) in [(1000, 2000), (3000, 4000)] {
        set_keys(board, Keys::NONE, rest_ms);
        set_keys(board, key.into(), hold_ms);
    }
    set_keys(board, Keys::NONE, 5200);
}

#[test]
fn a_stick_alone_sets_the_contrast_which_outlives_the_power_and_cleared_records() {
    let mut board = switch_on("nokia-joystick", &[0xff; 1024], Key::Left.into());
    assert_eq!(board.contrast(), Some(60));
    board.run(2700);
    set_keys(&mut board, Keys::NONE, 1200);
    assert_eq!(board.contrast(), Some(70));
    choose(&mut board, Key::Down);
    assert_eq!(switch_on("nokia-joystick", board.eeprom(), Keys::NONE).contrast(), Some(70));

    let mut board = switch_on("nokia-joystick", board.eeprom(), Key::Left.into());
    for (keys, ms) in [(Keys::NONE, 1200), (Key::Down.into(), 100), (Keys::NONE, 100)] {
        set_keys(&mut board, keys, ms);
    }
    choose(&mut board, Key::Down);
    assert_eq!(switch_on("nokia-joystick", board.eeprom(), Keys::NONE).contrast(), Some(70));
    assert_eq!(
        switch_on("nokia-joystick; contrast = 45", board.eeprom(), Keys::NONE).contrast(),
        Some(45)
    );
}

#[test]
fn a_button_that_is_wired_the_wrong_way_round_writes_nothing() {
    let firmware =
        Firmware::new(&[game("dodger")], &rig("nokia-bluetooth; button = 'D8'")).unwrap();
    let desk = rig("nokia-bluetooth; button = 'D8'; pressed = 'high'");
    let taps = [(1500, 100), (200, 100), (1000, 1100), (300, 100), (900, 900), (3000, 0)];
    let holds = [(1200, 1200), (300, 100), (1000, 2200), (1600, 0)];
    for presses in [&taps[..], &holds] {
        let mut board = Board::new(firmware.bytes(), &desk);
        board.eeprom().copy_from_slice(include_bytes!("first-release/eeprom.bin"));
        for &(pause, press) in presses {
            set_keys(&mut board, Keys::NONE, pause);
            set_keys(&mut board, Key::Button.into(), press);
        }
        assert_eq!(board.eeprom_writes, 0);
    }
}

#[test]
fn an_axis_that_drops_out_three_times_writes_nothing() {
    let mut board = switch_on("nokia-joystick", &[0xff; 1024], Key::Up.into());
    for (out_ms, back_ms) in [(1500, 1500), (150, 300), (1000, 20_000)] {
        set_keys(&mut board, Key::Up.into(), out_ms);
        set_keys(&mut board, Keys::NONE, back_ms);
    }
    assert_eq!((board.eeprom_writes, board.contrast()), (0, Some(60)));
}

#[test]
fn a_stick_with_no_supply_at_power_on_saves_nothing_and_steers_once_it_has_one() {
    for (recipe, starts_on_title) in
        [("nokia-joystick", true), ("nokia-joystick; stick_x = 'none'", false)]
    {
        let mut board = Board::with_games(&[game("dodger")], &rig(recipe));
        let title = switch_on(recipe, &[0xff; 1024], Keys::NONE).frame();
        [Wire::StickX, Wire::StickY].into_iter().for_each(|wire| board.set_analog(wire, 10));
        board.run(7100);
        assert_eq!(board.frame() == title, starts_on_title);
        set_keys(&mut board, Keys::NONE, 10_000);
        assert_eq!(board.eeprom_writes, 0);
        let before = board.frame();
        set_keys(&mut board, Key::Down.into(), 100);
        set_keys(&mut board, Keys::NONE, 100);
        assert_ne!(board.frame(), before);
    }
}

#[test]
fn one_button_clears_the_records() {
    let play = |board: &mut Board| {
        board.send(b'f');
        board.run(30_000);
        lower_row(board)
    };
    let mut board = switch_on("lcd-one-button", &[0xff; 1024], Keys::NONE);
    assert_eq!(play(&mut board), "New record!");
    assert!(play(&mut switch_on("lcd-one-button", board.eeprom(), Keys::NONE)).starts_with("Best"));

    let mut board = switch_on("lcd-one-button", board.eeprom(), Key::Button.into());
    for (ms, row) in [(0, "Keep records"), (100, "Clear records")] {
        set_keys(&mut board, Key::Button.into(), ms);
        set_keys(&mut board, Keys::NONE, 1200);
        assert_eq!(lower_row(&board), row);
    }
    choose(&mut board, Key::Button);
    assert!(lower_row(&board).contains("Push to play"));
    assert_eq!(play(&mut switch_on("lcd-one-button", board.eeprom(), Keys::NONE)), "New record!");
}
