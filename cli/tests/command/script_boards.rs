//! Games in Python on their way to a board.

use std::fs;

use dotcade_core::{
    Random,
    cartridge::{Label, MAGIC},
    engines::EngineKind,
    variant::Variant,
};
use dotcade_flash::{Firmware, cartridge, hex, image::Prebuilt, rig};
use dotcade_share::{lacks_text, script};

use crate::scripts::{all_of, folder_with, with_script};

/// A script with so many letters of comment, which deflate cannot shorten much.
pub fn wordy(letters: usize) -> String {
    let mut random = Random::new(1);
    let comment =
        String::from_iter((0..letters).map(|_| char::from(b'!' + random.below(90) as u8)));
    format!("TITLE = 'Wordy'\nprint(1)  # {comment}\n")
}

/// The games in the HEX file for `text` and a short script, behind an image that leaves `room`. And the notes.
fn flashed(text: &str, room: usize) -> Result<(Vec<Variant>, String), String> {
    let rig = rig::preset("nokia-joystick").unwrap();
    let nokia = Prebuilt::ALL.iter().find(|it| it.file.contains("328p-nokia")).unwrap().label;
    let label = Label { engines: 1 << EngineKind::Script as u8, ..nokia };
    let mut image = [&[0xc0; 2], bytemuck::bytes_of(&label)].concat();
    image.resize(rig.board.flash - room, 0xc0);

    let folder = folder_with(text);
    fs::write(folder.path().join("image.bin"), image).unwrap();
    fs::write(folder.path().join("short.py"), "print(2)").unwrap();
    let line = "hex mine.py short.py --rig nokia-joystick --image image.bin -o -";
    let (status, file, notes) = all_of(&folder, line);
    if status != 0 {
        return Err(notes);
    }
    let bytes = hex::read(&file).unwrap();
    assert!(bytes.len() <= rig.board.flash);
    let start = bytes.windows(MAGIC.len()).position(|it| it == MAGIC).unwrap();
    Ok((cartridge::read(&bytes[start..]).unwrap().1, notes))
}

#[test]
fn the_text_goes_along_whenever_there_is_room() {
    let (games, notes) = flashed(&wordy(2000), 4096).unwrap();
    assert_eq!(games, [wordy(2000), "print(2)".into()].map(|it| script::open(&it).unwrap()));
    assert!(!notes.contains("no room"), "{notes}");
}

#[test]
fn with_less_room_the_longest_text_stays_behind_and_a_note_says_so() {
    let (games, notes) = flashed(&wordy(6000), 4096).unwrap();
    assert!(lacks_text(&games[0]) && games[1].text == "print(2)\n");
    assert_eq!(games[0].body(), script::open(&wordy(6000)).unwrap().body());
    assert!(notes.contains("note: The board has no room for the text of Wordy."), "{notes}");
}

#[test]
fn with_no_room_for_the_programs_it_is_refused() {
    assert!(flashed(&wordy(0), 128).unwrap_err().contains("and the board has"));
}

#[test]
fn what_no_board_can_play_is_refused_with_the_reason() {
    for (games, rig, reason) in [
        ("mine.py snake", "nokia-joystick", "either classic games or games in Python"),
        ("mine.py", "atmega8-two-buttons", "an ATmega8 has no room for games in Python"),
        ("mine.py", "i2c-joystick", "the 16x2 (80 x 16) is too small"),
        ("snake", "mine.py", "mine.py is a game, and a rig goes here"),
    ] {
        let error = with_script("print(1)", &format!("hex {games} --rig {rig} -o -")).unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_key_that_the_rig_lacks_is_noted() {
    let game = [script::open("SCREEN = '16x2'\nheld(UP)\nheld(BUTTON)").unwrap()];
    let notes = |name| Firmware::notes(0, &game, &rig::preset(name).unwrap());
    assert_eq!(notes("lcd-one-button"), ["Untitled uses up, which this rig lacks."]);
    assert!(notes("i2c-joystick").is_empty());
}
