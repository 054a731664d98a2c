//! What each release stored still opens. The files in `first-release/` and `second-release/` never change.

use dotcade_core::variant::Variant;
use dotcade_emulator::{Board, recipes::script};
use dotcade_flash::{
    cartridge,
    rig::{self, Rig},
};
use dotcade_share::file;

fn rig_and_games() -> (Rig, Vec<Variant>) {
    let games =
        [include_str!("first-release/lanes.toml"), include_str!("first-release/snake.toml")];
    let rig = rig::file::read(include_str!("first-release/rig.toml")).unwrap();
    (rig, games.map(|text| file::read(text).unwrap()).into())
}

#[test]
fn its_files_give_the_rig_and_the_games_in_its_cartridge() {
    assert_eq!(cartridge::read(include_bytes!("first-release/cartridge.bin")), Ok(rig_and_games()));
}

#[test]
fn its_record_outlasts_an_upload() {
    let (rig, games) = rig_and_games();
    let mut board = Board::with_games(&games[..1], &rig);
    board.eeprom().copy_from_slice(include_bytes!("first-release/eeprom.bin"));
    // Past the title and the choice of difficulty, into a run that nobody steers.
    for key in *b"ff" {
        board.run(200);
        board.send(key);
    }
    board.run(60_000);
    let screen = board.frame().unwrap().to_string();
    assert!(screen.ends_with("Best ADA    1234\n"), "{screen}");
}

fn second_rig_and_games() -> (Rig, Vec<Variant>) {
    let rig = rig::file::read(include_str!("second-release/rig.toml")).unwrap();
    let classic = file::read(include_str!("second-release/lanes.toml")).unwrap();
    (rig, vec![script(include_str!("second-release/script.py")), classic])
}

#[test]
fn the_second_releases_files_give_the_rig_and_the_games_in_its_cartridge() {
    let cartridge = include_bytes!("second-release/cartridge.bin");
    assert_eq!(cartridge::read(cartridge), Ok(second_rig_and_games()));
}
