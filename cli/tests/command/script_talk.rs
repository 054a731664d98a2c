//! `pull` and `watch`, on a recording of a board that holds games in Python.

use std::{
    fs,
    io::{self, Write},
    net::TcpListener,
    thread,
};

use dotcade_core::{
    records::checksum,
    run::Action,
    serial::packet::{BEGAN, CHUNK, Topic, WAITED, code_of},
    variant::{Difficulty, Variant},
};
use dotcade_flash::{Firmware, image::Prebuilt, rig};
use dotcade_fuzz::recording::Recording;
use dotcade_share::{records, script};
use tempfile::TempDir;

use crate::{anywhere, dotcade, script_boards::wordy};

/// Scores the tenths of a second for which the button was held.
const HOLD: &str = "TITLE = 'Hold'\nstart = 0\ndef on_press(key):\n    global start\n    start = game.time\ndef on_release(key):\n    game.score = round(10 * (game.time - start))\n    game.win()\n";

/// That game, and then the same with a text that no board has room for.
fn games() -> [Variant; 2] {
    [HOLD.into(), format!("{HOLD}{}", wordy(12_000))].map(|text| script::open(&text).unwrap())
}

fn board() -> Recording {
    let rig = rig::preset("nokia-joystick").unwrap();
    let image = Prebuilt::find(&games(), &rig).unwrap().bytes();
    let firmware = Firmware::with_image(image, &games(), &rig).unwrap();
    Recording::after(&firmware.bytes()[firmware.image().len()..firmware.bytes().len() - 4])
}

fn talk(board: Recording, folder: &TempDir, arguments: &[&str]) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = format!("net:{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        let (mut host, _) = listener.accept().unwrap();
        host.write_all(&board.into_bytes()).unwrap();
        io::copy(&mut host, &mut io::sink())
    });
    dotcade(folder.path(), &[arguments, &["--port", &port]].concat()).unwrap()
}

#[test]
fn pull_saves_each_text_that_the_board_has_and_every_record() {
    let setup = rig::preset("nokia-joystick").unwrap().setup(Difficulty::Normal);
    let mut eeprom = Vec::new();
    for (game, score) in games().iter().zip([7u32, 9]) {
        let key = records::keys(game, &setup)[0];
        let entry = [key.to_le_bytes(), score.to_le_bytes(), *b"ADA\xd1"].concat();
        eeprom.extend(entry.iter().chain(&checksum(&entry).to_le_bytes()));
    }
    eeprom.resize(1024, 0xff);
    let (mut board, folder) = (board(), tempfile::tempdir().unwrap());
    for (count, chunk) in (0..).zip(eeprom.chunks(CHUNK)) {
        board.packet(&[&[Topic::Eeprom as u8, count], chunk].concat());
    }
    let listing = talk(board, &folder, &["pull", "-o", "."]);
    let end = "  Record: 7 by ADA\nWordy\n  The board had no room for its text, so it has no link or file.\n  Record: 9 by ADA\n";
    assert!(listing.starts_with("Hold\n  http") && listing.ends_with(end), "{listing}");
    assert_eq!(fs::read_to_string(folder.path().join("1-hold.py")).unwrap(), HOLD);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn watch_follows_a_held_key_and_links_only_a_game_that_has_its_text() {
    let watch = |slot| {
        let (press, release) = (code_of(Action::Fire) << 4, code_of(Action::ButtonReleased) << 4);
        let began = [Topic::Mirror as u8, 0, 0, BEGAN << 4, slot, 1, 0, 1, 2, 3, 4];
        let mut board = board();
        board.packet(&[&began[..], &[50, press, 200, WAITED << 4, 100, release]].concat());
        talk(board, &tempfile::tempdir().unwrap(), &["watch", "--runs", "1"])
    };
    let (whole, bare) = (watch(0), watch(1));
    let replayed = anywhere(&["replay", whole.lines().last().unwrap()]).unwrap();
    assert!(replayed.starts_with("Hold, won after 0.3 s\nScore 3\n"), "{replayed}");
    assert!(
        bare.ends_with("Score 3\nThere is no link: the board had no room for this game's text.\n")
    );
}
