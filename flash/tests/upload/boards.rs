//! Telling what is at the end of the cable, before anything is written to it.

use std::time::Duration;

use dotcade_flash::{
    port::{Port, UsbId},
    upload::UploadError,
};

use crate::{
    firmware,
    model::{Fault, LGT_BOOTLOADER, Model},
};

/// The refusal, which must leave the board as it was.
fn refusal(mut board: Model) -> String {
    let before = board.flash.clone();
    let error = board.upload(&firmware(&["snake"; 8])).unwrap_err();
    assert!(board.flash == before && board.now() < Duration::from_secs(3), "{error}");
    error.to_string()
}

#[test]
fn an_lgt8f328p_is_refused_by_name_at_either_speed() {
    for baud in [115_200, 57_600] {
        let mut board = Model::lgt();
        board.baud = baud;
        assert!(refusal(board).contains("an LGT8F328P clone"));
    }
}

#[test]
fn no_wrong_byte_gets_an_lgt8f328p_written_to() {
    let firmware = firmware(&["snake"; 8]);
    for (at, bit) in (0..80).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
        let mut board = Model::lgt();
        board.fault = Some((at, Fault::Flip(1 << bit)));
        assert!(board.upload(&firmware).is_err());
        assert!(board.pages_written.is_empty() && !board.flash[LGT_BOOTLOADER].contains(&0xff));
    }
}

#[test]
fn a_real_optiboot_of_the_same_version_is_not_taken_for_it() {
    let mut board = Model::holding(&[0x11; 0x7e00]);
    board.version = [0, 5];
    board.flash[0x7ffe..].copy_from_slice(&[0, 5]);
    assert!(board.upload(&firmware(&["snake"])).is_ok());
}

#[test]
fn other_chips_are_named() {
    for (signature, name) in [
        ([0x1e, 0x93, 0x07], "chip is an ATmega8, but"),
        ([0x1e, 0x94, 0x06], "a board with an ATmega168."),
        ([0x1e, 0x91, 0x0a], "unknown chip (signature [1E, 91, 0A])"),
    ] {
        let mut board = Model::holding(&[]);
        board.signature = signature;
        assert!(refusal(board).contains(name), "{name}");
    }
}

#[test]
fn boards_that_name_themselves_on_usb_are_refused_at_once() {
    for (product, name) in [(0x8036, "Leonardo"), (0x1002, "Uno R4 WiFi")] {
        let mut board = Model::holding(&[]);
        board.usb_id = Some(UsbId { vendor: 0x2341, product });
        let mut other_makers = board.clone();
        assert!(refusal(board).starts_with(&format!("this is an Arduino {name}.")));
        other_makers.usb_id = Some(UsbId { vendor: 0x1a86, product });
        assert!(other_makers.upload(&firmware(&["snake"])).is_ok());
    }
}

#[test]
fn another_speed_is_found_and_mentioned() {
    for baud in [57_600, 19_200] {
        let mut board = Model::holding(&[]);
        board.baud = baud;
        let report = board.upload(&firmware(&["snake"])).unwrap();
        assert!(report.to_string().contains(&format!("answered at {baud} baud")));
    }
}

#[test]
fn the_reset_lines_stay_asserted_unless_they_hold_the_board_in_reset() {
    let mut board = Model::holding(&[]);
    let mut direct = board.clone();
    board.upload(&firmware(&["snake"])).unwrap();
    assert_eq!(board.reset_lines, [false, true]);
    direct.has_no_capacitor = true;
    assert!(direct.upload(&firmware(&["snake"])).is_ok());
}

#[test]
fn a_board_with_no_reset_wire_is_given_time_for_its_button() {
    for (seconds, outcome) in [(8, Ok(())), (60, Err(UploadError::NoAnswer))] {
        let mut board = Model::holding(&[]);
        (board.pressed_at, board.chatters) = (Some(Duration::from_secs(seconds)), true);
        assert_eq!(board.upload(&firmware(&["snake"])).map(drop), outcome);
    }
}
