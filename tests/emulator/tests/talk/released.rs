//! A board that an earlier release flashed is read and mirrored. Their files never change.

use dotcade_core::cartridge::ALIGNMENT;
use dotcade_emulator::recipes::rig;
use dotcade_flash::{
    cartridge,
    talk::{Mirror, Talk, View},
};
use pollster::block_on;

use crate::shared::Shared;

const IMAGE: &[u8] = include_bytes!("../board/first-release/image.bin");
const CARTRIDGE: &[u8] = include_bytes!("../board/first-release/cartridge.bin");

fn board() -> Shared {
    let mut flash = IMAGE.to_vec();
    flash.resize(IMAGE.len().next_multiple_of(ALIGNMENT), 0xff);
    flash.extend(CARTRIDGE);
    let port = Shared::holding(&flash, &cartridge::read(CARTRIDGE).unwrap().0);
    port.board().eeprom().copy_from_slice(include_bytes!("../board/first-release/eeprom.bin"));
    port
}

#[test]
fn its_games_rig_and_record_are_pulled() {
    let contents = block_on(async { Talk::greet(&mut board()).await?.contents().await }).unwrap();
    let games: Vec<_> = contents.games.iter().map(|game| game.variant.clone()).collect();
    assert_eq!(Ok((contents.rig.clone(), games)), cartridge::read(CARTRIDGE));
    let records: Vec<_> = contents.games[0].record_lines().collect();
    assert!(records.len() == 1 && records[0].ends_with(": 1234 by ADA"), "{records:?}");
}

#[test]
fn its_run_is_mirrored_to_the_score_that_it_shows() {
    let mut port = board();
    let desk = port.clone();
    let score = block_on(async {
        let mut talk = Talk::greet(&mut port).await.unwrap();
        let mut mirror = Mirror::start(&mut talk).await.unwrap();
        // Past the menu, the title and the choice of difficulty, and then a move.
        talk.send(b"fffs").await.unwrap();
        loop {
            if let View::Ended { score, .. } = mirror.next(&mut talk).await.unwrap() {
                return score;
            }
        }
    });
    desk.board().run(12_000);
    let screen = desk.board().frame().unwrap().to_string();
    assert!(score > 0 && screen.contains(&format!(" {score}\n")), "{score}\n{screen}");
}

fn second_board() -> Shared {
    let port =
        Shared::holding(include_bytes!("../board/second-release/uno.bin"), &rig("oled-joystick"));
    port.board().eeprom().copy_from_slice(include_bytes!("../board/second-release/eeprom.bin"));
    port
}

#[test]
fn the_second_releases_script_and_record_are_pulled() {
    let pulled = block_on(async { Talk::greet(&mut second_board()).await?.contents().await });
    let game = &pulled.unwrap().games[0];
    assert_eq!(game.variant.text, include_str!("../board/second-release/script.py"));
    let records: Vec<_> = game.record_lines().collect();
    assert!(records.len() == 1 && records[0].contains(": 123"), "{records:?}");
}
