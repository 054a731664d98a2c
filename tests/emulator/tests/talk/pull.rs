use std::time::Duration;

use dotcade_core::{
    cartridge::Cartridge,
    input::{Key, Keys},
    records::{Ledger, Record},
    variant::Difficulty,
};
use dotcade_emulator::{
    Fault,
    recipes::{game, rig, script},
};
use dotcade_flash::talk::{Contents, Snapshot, Talk};
use dotcade_share::{records, surprise};
use pollster::block_on;

use crate::shared::Shared;

fn pull(port: &mut Shared) -> Contents {
    block_on(async { Talk::greet(port).await?.contents().await }).unwrap()
}

#[test]
fn eight_games_and_the_rig_come_back_whole() {
    let games: Vec<_> = (0..8).map(surprise::variant).collect();
    for recipe in [
        "nokia-joystick; buzzer = 'D9'; invert_x = true",
        "i2c-joystick; backpack = 'mjkdz'; board = 'pro-mini-8mhz'",
    ] {
        let contents = pull(&mut Shared::new(&games, &rig(recipe)));
        assert_eq!(contents.rig, rig(recipe));
        assert!(contents.games.iter().map(|game| &game.variant).eq(&games));
        assert!(contents.games.iter().all(|game| game.records.is_empty()));
    }
}

#[test]
fn a_mega_gives_back_classics_and_scripts_with_a_record_from_its_second_kilobyte() {
    let games: Vec<_> = [script("print(1)")].into_iter().chain(vec![game("snake"); 10]).collect();
    let rig = rig("oled-joystick; board = 'mega'; stick_x = 'A15'; buzzer = 'D53'");
    let key = records::keys(&games[1], &rig.setup(Difficulty::Normal))[0];
    let mut ledger = Ledger::new(Snapshot::<16>(vec![0xff; 16]));
    ledger.save_record(key, Record { score: 7, name: *b"ADA" }, &Cartridge(&[][..]));
    while ledger.work() {}
    let mut port = Shared::new(&games, &rig);
    port.board().eeprom()[2032..2048].copy_from_slice(&ledger.eeprom.0);
    let contents = pull(&mut port);
    assert_eq!(contents.rig, rig);
    assert!(contents.games.iter().map(|game| &game.variant).eq(&games));
    assert!(contents.games[10].record_lines().eq(["Record on normal: 7 by ADA"]));
}

#[test]
fn so_do_the_records_and_the_contrast_that_was_set_on_the_board() {
    let wall = game(
        "starship; spawner = 'course'; course = ['#', '#']; gun = false; difficulty = 'hard'; stride = 12",
    );
    let port = Shared::new(&[game("snake"), wall], &rig("nokia-joystick"));
    port.board().set_keys(Key::Left.into());
    let mut port = port.running();
    port.board().set_keys(Keys::NONE);
    port.drop_bytes_for(1100);
    port.board().send(b'f');
    for (prompt, ms) in [1000, 2000, 3000, 4000, 5000].into_iter().enumerate() {
        port.board().set_keys(if prompt % 2 == 0 { Keys::NONE } else { Key::Left.into() });
        port.drop_bytes_for(ms);
    }
    let contrast = port.board().contrast().unwrap();
    assert!(contrast > 60);
    for (keys, then_ms) in [("sff", 5000), ("fsffwf", 0)] {
        for key in keys.bytes() {
            port.board().send(key);
            port.drop_bytes_for(30);
        }
        port.drop_bytes_for(then_ms);
    }
    let contents = pull(&mut port);
    assert_eq!(contents.rig.contrast, contrast);
    let records: Vec<Vec<_>> =
        contents.games.iter().map(|game| game.record_lines().collect()).collect();
    // The wall enters after one step and arrives six later, at 150 ms each.
    assert_eq!(records, [vec![], vec!["Record on hard: 1050 by BAZ"]]);
}

#[test]
fn a_lost_or_changed_byte_anywhere_is_made_good() {
    let (games, rig) = ([surprise::variant(1)], rig("lcd-one-button"));
    let mut port = Shared::new(&games, &rig).running();
    let before = port.cable().bytes_passed;
    let whole = pull(&mut port);
    let length = port.cable().bytes_passed - before;
    for (at, fault) in (0..length)
        .step_by(401)
        .zip([Fault::Drop, Fault::Flip(1), Fault::Flip(0x30)].into_iter().cycle())
    {
        let at = port.cable().bytes_passed + at;
        port.cable().fault = Some((at, fault));
        assert_eq!(pull(&mut port), whole);
    }
}

#[test]
fn so_is_one_in_the_first_packet_of_a_cartridge_whose_count_wraps_round() {
    let games: Vec<_> = (0..8).map(surprise::variant).collect();
    let mut port = Shared::new(&games, &rig("lcd-one-button")).running();
    let read = block_on(async {
        let cable = port.clone();
        let mut talk = Talk::greet(&mut port).await?;
        // Let the screen that the greeting asked for go by.
        while talk.hear(Duration::from_millis(100)).await?.is_some() {}
        let at = cable.cable().bytes_passed + 12;
        cable.cable().fault = Some((at, Fault::Drop));
        talk.cartridge().await
    });
    assert_eq!(read.unwrap().1, games);
}
