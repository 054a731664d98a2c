//! Uploads to the real Optiboot, ATmegaBOOT and the Mega's bootloader.

mod command;
mod confirm;
mod faults;
mod manual;
mod mega;
mod speed;

use std::ops::ControlFlow;

use dotcade_core::variant::{Variant, Words};
use dotcade_emulator::Cable;
use dotcade_flash::{
    Board, Firmware,
    port::Port,
    rig::{self, Rig},
    upload::{self, Report, UploadError},
};
use dotcade_share::built_in;

fn game(name: &str) -> Variant {
    built_in::find(name).unwrap().variant.clone()
}

/// A game that no image could have come with.
fn remix() -> Variant {
    let mut game = game("dodger");
    game.set_words(Words::Title, "My own game");
    game
}

/// That board with a Nokia, or with what an ATmega8 can have.
fn rig_on(board: &str) -> Rig {
    let board = Board::ALL.iter().find(|it| it.key == board).unwrap();
    let name = if board.is_small() { "atmega8-two-buttons" } else { "nokia-joystick" };
    Rig { board, ..rig::preset(name).unwrap() }
}

fn upload(cable: &mut impl Port, firmware: &Firmware) -> Result<Report, UploadError> {
    pollster::block_on(upload::upload(cable, firmware, |_| ControlFlow::Continue(())))
}

#[test]
fn every_board_takes_a_game_and_then_a_remix_and_plays_it() {
    for board in Board::ALL {
        let rig = rig_on(board.key);
        let mut cable = Cable::new(&[], &rig);
        let first = upload(&mut cable, &Firmware::new(&[game("dodger")], &rig).unwrap()).unwrap();
        assert_eq!((first.written, first.baud), (first.pages, board.baud), "{}", board.key);
        let second = upload(&mut cable, &Firmware::new(&[remix()], &rig).unwrap()).unwrap();
        let most = if *board == Board::MEGA { 1024 } else { 512 };
        assert!(second.written * board.chip.page <= most, "{}: {second}", board.key);
        assert!(cable.plays(&[remix()]), "{}", board.key);
    }
}

#[test]
fn an_old_nano_that_was_taken_for_a_new_one_is_found() {
    let old = Firmware::new(&[game("dodger")], &rig_on("nano")).unwrap();
    let mut cable = Cable::new(old.bytes(), &rig_on("nano-old"));
    let report = upload(&mut cable, &Firmware::new(&[remix()], &rig_on("nano")).unwrap()).unwrap();
    assert_eq!(report.baud, 57_600);
    assert!(!cable.plays(&[game("dodger")]));
}
