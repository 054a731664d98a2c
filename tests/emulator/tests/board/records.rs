//! Records in the EEPROM.

use dotcade_core::{Phase, input::Key};
use dotcade_emulator::{
    Board,
    recipes::{game, rig},
};

use crate::twins::Twins;

/// A wall in the top row, so that a run lasts until the ship goes back up.
const GAME: &str = "starship; spawner = 'course'; course = ['#', '.']";

/// The record that a board with this EEPROM shows after a run that scores 3200, the least possible.
fn record_in(eeprom: &[u8], cartridge: &[&str]) -> String {
    let games: Vec<_> = cartridge.iter().copied().map(game).collect();
    let mut board = Board::with_games(&games, &rig("i2c-joystick"));
    board.eeprom().copy_from_slice(eeprom);
    for _ in 0..games.len().min(2) {
        board.run(300);
        board.send(b'f');
    }
    board.run(6500);
    board.frame().unwrap().to_string().lines().last().unwrap().into()
}

/// Plays on until it has scored at least `ms`.
fn score(twins: &mut Twins, ms: u32) -> u32 {
    twins
        .press(Key::Button, 0)
        .press(Key::Down, 0)
        .wait(ms)
        .set_keys(Key::Up.into())
        .wait_for(Phase::Ending { picture: 0 });
    twins.set_keys(Default::default()).host.run().score()
}

#[test]
fn blank_zeroed_or_foreign_memory_is_no_record() {
    for eeprom in [vec![0xff; 1024], vec![0; 1024], (0..1024).map(|at| (at * 37) as u8).collect()] {
        assert_eq!(record_in(&eeprom, &[GAME]), "  New record!   ");
    }
}

#[test]
fn a_record_and_its_name_outlive_the_power_and_a_new_upload_but_stay_with_their_rules() {
    let mut twins = Twins::new(&[game(GAME)], &rig("i2c-joystick"));
    let score = score(&mut twins, 5000);
    twins.wait_for(Phase::Over).send("fsfwff\n").wait(200);
    let eeprom = twins.board.eeprom();
    assert_eq!(record_in(eeprom, &[GAME]), format!("Best BZA    {score}"));
    assert_eq!(
        record_in(eeprom, &[&format!("{GAME}; title = 'Mine'"), "snake"]),
        format!("Best BZA    {score}")
    );
    assert_eq!(record_in(eeprom, &[&format!("{GAME}; bullet_ms = 50")]), "  New record!   ");
}

#[test]
fn a_power_cut_at_every_write_leaves_the_old_record_or_the_new() {
    let mut twins =
        Twins::new(&[game(&format!("{GAME}; name_entry = false"))], &rig("i2c-joystick"));
    let old = score(&mut twins, 4000);
    twins.wait_for(Phase::Over);
    let (mut before, mut writes) = (twins.board.eeprom().to_vec(), twins.board.eeprom_writes);
    let new = score(&mut twins, 5000);

    let mut seen = Vec::new();
    for _ in 0..200 {
        if std::mem::replace(&mut writes, twins.board.eeprom_writes) != writes {
            let after = twins.board.eeprom().to_vec();
            let torn: Vec<u8> = before
                .iter()
                .zip(&after)
                .map(|(old, &new)| if *old == new { new } else { 0x5a })
                .collect();
            seen.extend([record_in(&torn, &[GAME]), record_in(&after, &[GAME])]);
            before = after;
        }
        twins.wait(1);
    }
    assert!(seen.len() > 30);
    seen.dedup();
    assert_eq!(seen, [old, new].map(|score| format!("Best        {score}")));
}

#[test]
fn seventy_remixes_of_one_game_leave_the_record_of_another_on_the_cartridge() {
    let mut twins = Twins::new(&[game(GAME)], &rig("i2c-joystick"));
    let best = format!("Best        {}", score(&mut twins, 5000));
    let mut eeprom = twins.wait(200).board.eeprom().to_vec();
    for remix in 0..70 {
        let wall = format!(
            "starship; course = ['#', '#']; spawner = 'course'; gun = false; ship_column = 6; step_ms = {}",
            20 + remix
        );
        let mut board = Board::with_games(&[game(&wall), game(GAME)], &rig("i2c-joystick"));
        board.eeprom().copy_from_slice(&eeprom);
        board.run(100);
        b"ffs\n".iter().for_each(|&key| board.send(key));
        board.run(1100);
        assert_ne!(eeprom, board.eeprom(), "remix {remix} set no record");
        eeprom = board.eeprom().to_vec();
    }
    assert_eq!(record_in(&eeprom, &[GAME]), best);
    assert_eq!(record_in(&eeprom, &[&format!("{GAME}; wrap = true; stride = 3")]), best);
}
