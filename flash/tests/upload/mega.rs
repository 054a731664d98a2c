//! The Mega's uploads, with the shipped images.

use dotcade_core::{cartridge::mega::ROOM, variant::Words};
use dotcade_flash::{
    Board, Firmware,
    cartridge::CartridgeError,
    hex,
    image::{self, Prebuilt},
    rig::{self, Rig},
    upload::UploadError,
};

use crate::{
    games,
    mega_model::{Build, Fault, Mega, PAGE},
};

const WRITE: u8 = 0x13;

fn on_mega(preset: &str) -> Rig {
    Rig { board: &Board::MEGA, ..rig::preset(preset).unwrap() }
}

fn firmware(names: &[&str]) -> Firmware {
    Firmware::new(&games(names), &on_mega("nokia-joystick")).unwrap()
}

fn rehearse(old: &Firmware, new: &Firmware) -> Mega {
    let mut board = Mega::holding(old.bytes());
    board.upload(new).unwrap();
    assert!(board.holds(new));
    board
}

#[test]
fn a_remix_writes_from_the_first_page_to_the_end_of_its_games_and_no_further() {
    let mut board = Mega::holding(firmware(&["snake"]).bytes());
    for names in [&["snake", "flappy-bat", "slalom"][..], &["dodger"], &["flappy-bat", "dodger"]] {
        let next = firmware(names);
        board.upload(&next).unwrap();
        assert!(board.holds(&next));
        let expected = (0..next.unused().start).step_by(PAGE).chain([0]);
        assert_eq!(std::mem::take(&mut board.pages_written), Vec::from_iter(expected), "{names:?}");
    }
}

#[test]
fn the_line_is_cut_at_every_page_of_a_whole_upload() {
    let old = Firmware::new(&games(&["dodger"]), &on_mega("i2c-joystick")).unwrap();
    let new = firmware(&["snake", "flappy-bat"]);
    let commands = rehearse(&old, &new).commands;
    let writes: Vec<_> = (0..commands.len()).filter(|&nth| commands[nth] == WRITE).collect();
    assert_eq!(writes.len(), new.bytes().len().div_ceil(PAGE) + 1);
    for (turn, nth) in writes.into_iter().enumerate() {
        let mut board = Mega::holding(old.bytes());
        board.faults.push((nth, Fault::Cut));
        assert_eq!(board.upload(&new), Err(UploadError::LostContact));
        assert!(board.holds(&old) || !board.starts(), "half an upload would run after {nth}");
        let (mut board, next) = (Mega::holding(&board.flash), [&old, &new][turn % 2]);
        assert!(board.upload(next).is_ok() && board.holds(next), "no recovery after {nth}");
    }
}

/// After a lost reply nobody knows how far the bootloader has counted, so no write may be repeated.
#[test]
fn any_command_of_a_remix_may_be_lost_or_go_unanswered_or_fail() {
    let (old, new) = (firmware(&["starship"]), firmware(&["starship-plus"]));
    for nth in 0..rehearse(&old, &new).commands.len() {
        for fault in [Fault::Lost, Fault::Noise(Vec::new()), Fault::Forged(vec![WRITE, 0xc0])] {
            let mut board = Mega::holding(old.bytes());
            board.faults.push((nth, fault));
            assert!(board.upload(&new).is_ok() && board.holds(&new), "{:?}", board.faults);
        }
    }
}

#[test]
fn older_and_mended_bootloaders_take_a_game_and_a_remix() {
    for build in [Build::From2010, Build::Mended] {
        let mut board = Mega::holding(&[]);
        board.build = build;
        for next in [firmware(&["snake"]), firmware(&["dodger"])] {
            assert!(board.upload(&next).is_ok() && board.holds(&next), "{build:?}");
        }
    }
}

#[test]
fn exclamation_marks_that_stop_the_oldest_bootloader_are_named_and_no_image_has_any() {
    let mut games = games(&["snake"]);
    games[0].set_words(Words::Title, "Snake!!!");
    let firmware = Firmware::new(&games, &on_mega("nokia-joystick")).unwrap();
    let mut board = Mega::holding(&[]);
    assert!(board.clone().upload(&firmware).is_ok());
    board.build = Build::From2010;
    assert_eq!(board.upload(&firmware), Err(UploadError::StuckOnMarks));
    for image in Prebuilt::ALL.iter().filter(|image| image.file.starts_with("atmega2560")) {
        assert!(!image.bytes().windows(3).any(|bytes| bytes == b"!!!"), "{}", image.file);
    }
}

#[test]
fn an_image_comes_back_from_hex_and_must_have_its_room_and_spare_the_bootloader() {
    let (games, rig) = (games(&["snake"]), on_mega("nokia-joystick"));
    let whole = Firmware::plan(&games, &rig).unwrap().0.bytes();
    assert_eq!(image::read("mine.hex", hex::write(whole).as_bytes()).unwrap(), whole);
    let refusal = |image: &[u8]| Firmware::with_image(image, &games, &rig).unwrap_err();
    assert!(refusal(&whole[ROOM.end..]).to_string().contains("build it again"));
    let too_long = [whole, &vec![0; rig.board.flash + 1 - whole.len()]].concat();
    assert!(matches!(refusal(&too_long), CartridgeError::TooLarge { .. }));
}

#[test]
fn only_a_mega_takes_both_kinds_or_more_than_eight_and_an_uno_says_so() {
    for names in [&["snake", "flappy-bat"][..], &["snake"; 9]] {
        let refusal = Firmware::plan(&games(names), &crate::rig()).unwrap_err();
        assert!(refusal.to_string().contains("Mega"), "{refusal}");
        assert_eq!(
            Firmware::plan(&games(names), firmware(names).rig()).unwrap().1,
            firmware(names).size()
        );
    }
    let too_many = Firmware::plan(&games(&["snake"; 41]), &on_mega("nokia-joystick"));
    assert_eq!(too_many.err(), Some(CartridgeError::GameCount(41)));
}
