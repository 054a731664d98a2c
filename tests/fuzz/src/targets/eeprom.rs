//! Records in an EEPROM that may hold anything.
//!
//! An input chooses a game, and when the power fails. The rest is the memory, in which an entry
//! whose checksum starts with an even byte gets the right checksum.

use dotcade_core::{
    Console,
    cartridge::Cartridge,
    records::{BoardRecords, Eeprom, Ledger, Record, checksum},
    variant::Variant,
};
use dotcade_flash::{rig::{MOST_CONTRAST, Rig}, talk::Snapshot};
use dotcade_share::records;

use super::cartridge;
use crate::{game, rig};

const ENTRY: usize = 16;
const FORMAT: u8 = 0xd1;
const RIG_CONTRAST: u8 = 60;
pub const CONTRAST_KEY: u32 = u32::from_le_bytes([RIG_CONTRAST, b'V', b'o', b'p']);

fn mended(bytes: &[u8]) -> Snapshot {
    let mut bytes = bytes.to_vec();
    bytes.resize(<Snapshot>::SIZE.into(), 0xff);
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
    Ledger::new(memory.clone()).record(key)
}

/// A whole memory, with one record.
pub fn holding(key: u32, record: Record) -> Vec<u8> {
    mended(&[&key.to_le_bytes()[..], &record.score.to_le_bytes(), &record.name, &[FORMAT, 0]].concat()).0
}

fn rig_of(choice: u8) -> Rig {
    let rigs: Vec<_> = rig::talking().collect();
    rigs[usize::from(choice) % rigs.len()].clone()
}

fn key_of(game: &Variant, choice: u8) -> u32 {
    records::keys(game, &rig_of(choice).setup(game.rules().difficulty()))[0]
}

pub fn seeds() -> Vec<Vec<u8>> {
    let entry = |key: u32, name: &[u8; 3]| {
        [&key.to_le_bytes()[..], &[1, 0, 0, 0], name, &[FORMAT, 0, 0, 0, 0]].concat()
    };
    let seed = |(choice, game)| {
        let ours = [entry(key_of(&game, choice), b"ADA"), entry(CONTRAST_KEY, b"2  ")];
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
    let bytes = cartridge::bytes(std::slice::from_ref(&game), &rig_of(choice));
    check_power_cut(&memory, &Cartridge(&bytes[..]), key, writes);
    check_console(memory, Cartridge(&bytes[..]), &rig_of(choice));
    best.is_some()
}

/// A save that stops after so many `writes` leaves the old record or the new, and harms no other.
fn check_power_cut(memory: &Snapshot, cartridge: &Cartridge<&[u8]>, key: u32, writes: u8) {
    let old = load(memory, key);
    let Some(score) = old.score.checked_add(1) else { return };
    let (new, mut ledger) = (Record { score, name: *b"BOB" }, Ledger::new(memory.clone()));
    ledger.save_record(key, new, cartridge);
    let is_finished = (0..writes).any(|_| !ledger.work());
    let (before, after) = (entries(memory), entries(&ledger.eeprom));
    let found = load(&ledger.eeprom, key);
    assert!(found == new || (found == old && !is_finished), "{old:?} became {found:?}");
    let lost = before.iter().filter(|entry| entry.0 != key && !after.contains(entry)).count();
    let is_full = before.len() * ENTRY == memory.0.len();
    assert!(lost <= is_full.into());
}

/// A console plays on it, shows its record, and never drives the glass too hard.
fn check_console(memory: Snapshot, cartridge: Cartridge<&[u8]>, rig: &Rig) {
    let records = BoardRecords { cartridge: cartridge.clone(), ledger: Ledger::new(memory) };
    let mut console = Console::new(cartridge, records);
    console.power_on(rig.screen.display(), rig.controls(), 0);
    console.frame();
    console.begin(*console.setup());
    for _ in 0..6 {
        console.advance(4000);
        console.frame();
    }
    let saved = console.records().ledger.contrast(RIG_CONTRAST);
    console.set_contrast(saved);
    assert!(console.contrast() <= MOST_CONTRAST);
}
