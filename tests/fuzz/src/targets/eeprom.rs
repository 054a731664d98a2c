//! Records in an EEPROM that may hold anything.
//!
//! An input chooses a game, and when the power fails. The rest is the memory, in which an entry
//! whose checksum starts with an even byte gets the right checksum.

use dotcade_core::{
    Console, contrast_key,
    records::{self, Eeprom, Ledger, Record, Records, checksum},
    variant::Variant,
};
use dotcade_flash::{rig::MOST_CONTRAST, talk::Snapshot};

use crate::game;

const ENTRY: usize = 16;
const FORMAT: u8 = 0xd1;
const RIG_CONTRAST: u8 = 60;

fn mended(bytes: &[u8]) -> Snapshot {
    let mut bytes = bytes.to_vec();
    bytes.resize(Snapshot::SIZE.into(), 0xff);
    for entry in bytes.chunks_mut(ENTRY).filter(|entry| entry[12].is_multiple_of(2)) {
        let sum = checksum(&entry[..12]);
        entry[12..].copy_from_slice(&sum.to_le_bytes());
    }
    Snapshot(bytes)
}

/// The key and score of each whole entry, read as `docs/formats.md` says.
fn entries(memory: &Snapshot) -> Vec<(u32, u32)> {
    let entries = memory.0.chunks(ENTRY).filter(|entry| entry[11] == FORMAT);
    let word = |entry: &[u8], at: usize| u32::from_le_bytes(entry.as_chunks().0[at]);
    let whole = entries.filter(|entry| word(entry, 3) == checksum(&entry[..12]));
    whole.map(|entry| (word(entry, 0), word(entry, 1))).collect()
}

fn load(memory: &Snapshot, key: u32) -> Record {
    Ledger::new(memory.clone()).load(key)
}

/// A whole memory, with one record.
pub fn holding(key: u32, record: Record) -> Vec<u8> {
    let mut ledger = Ledger::new(mended(&[]));
    ledger.save(key, record);
    while ledger.work() {}
    ledger.eeprom.0
}

fn key_of(game: &Variant, choice: u8) -> u32 {
    records::key(&game.game(), &game::setup(choice.into()))
}

pub fn seeds() -> Vec<Vec<u8>> {
    let entry = |key: u32, name: &[u8; 3]| {
        [&key.to_le_bytes()[..], &[1, 0, 0, 0], name, &[FORMAT, 0, 0, 0, 0]].concat()
    };
    let seed = |(choice, game)| {
        let ours = [entry(key_of(&game, choice), b"ADA"), entry(contrast_key(RIG_CONTRAST), b"2  ")];
        let others = (0..u32::from(choice).pow(2).min(62)).flat_map(|key| entry(key, b"---"));
        [choice, choice + 3].into_iter().chain(ours.concat()).chain(others).collect()
    };
    (0..).zip(game::all()).map(seed).collect()
}

pub fn check(input: &[u8]) -> bool {
    let Some((&[choice, writes], bytes)) = input.split_first_chunk() else { return false };
    let (memory, game) = (mended(bytes), game::all().nth(usize::from(choice % 16)).unwrap());
    let (key, entries) = (key_of(&game, choice), entries(&memory));
    let best = entries.iter().filter(|entry| entry.0 == key).map(|entry| entry.1).max();
    assert_eq!(load(&memory, key).score, best.unwrap_or(0));
    check_power_cut(&memory, key, writes);
    check_console(memory, &game, choice);
    best.is_some()
}

/// A save that stops after so many `writes` leaves the old record or the new, and harms no other.
fn check_power_cut(memory: &Snapshot, key: u32, writes: u8) {
    let old = load(memory, key);
    let Some(score) = old.score.checked_add(1) else { return };
    let (new, mut ledger) = (Record { score, name: *b"BOB" }, Ledger::new(memory.clone()));
    ledger.save(key, new);
    let is_finished = (0..writes).any(|_| !ledger.work());
    let (before, after) = (entries(memory), entries(&ledger.eeprom));
    let found = load(&ledger.eeprom, key);
    assert!(found == new || (found == old && !is_finished), "{old:?} became {found:?}");
    let lost = before.iter().filter(|entry| entry.0 != key && !after.contains(entry)).count();
    let is_full = before.len() * ENTRY == memory.0.len();
    assert!(lost <= is_full.into());
}

/// A console plays on it, shows its record, and never drives the glass too hard.
fn check_console(memory: Snapshot, game: &Variant, choice: u8) {
    let (mut console, setup) = (Console::new(game, Ledger::new(memory)), game::setup(choice.into()));
    console.power_on(setup.display, setup.controls, 0);
    console.frame();
    console.begin(setup);
    for _ in 0..6 {
        console.advance(4000);
        console.frame();
    }
    console.load_contrast(RIG_CONTRAST);
    assert!(console.contrast() <= MOST_CONTRAST);
}
