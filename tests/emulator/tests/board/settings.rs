//! A control held at power-on: setting the contrast blind, and clearing the records.

use dotcade_core::input::{Key, Keys};
use dotcade_emulator::{
    Board,
    recipes::{game, rig},
};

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

#[test]
fn a_stick_alone_sets_the_contrast_which_outlives_the_power_and_cleared_records() {
    let mut board = switch_on("nokia-joystick", &[0xff; 1024], Key::Left.into());
    assert_eq!(board.contrast(), Some(60));
    board.run(2700);
    set_keys(&mut board, Keys::NONE, 1000);
    assert_eq!(board.contrast(), Some(70));
    assert_eq!(switch_on("nokia-joystick", board.eeprom(), Keys::NONE).contrast(), Some(70));

    for ms in [100, 800] {
        set_keys(&mut board, Key::Down.into(), ms);
        set_keys(&mut board, Keys::NONE, 400);
    }
    assert_eq!(switch_on("nokia-joystick", board.eeprom(), Keys::NONE).contrast(), Some(70));
    assert_eq!(
        switch_on("nokia-joystick; contrast = 45", board.eeprom(), Keys::NONE).contrast(),
        Some(45)
    );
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
    for (ms, row) in [(0, "Keep records"), (100, "Clear records"), (800, "Push to play")] {
        set_keys(&mut board, Key::Button.into(), ms);
        set_keys(&mut board, Keys::NONE, 400);
        assert!(lower_row(&board).contains(row), "{}", lower_row(&board));
    }
    assert_eq!(play(&mut switch_on("lcd-one-button", board.eeprom(), Keys::NONE)), "New record!");
}
