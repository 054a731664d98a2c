//! Records in an EEPROM.
//!
//! The memory is a ring of entries. A save writes a free entry and only then strikes out the old
//! one, so a power cut at any byte leaves one or the other, and the wear moves round the ring.

use super::{Record, Records, checksum};

/// Key, score, name, format and a checksum of those twelve bytes.
type Entry = [u8; ENTRY_SIZE as usize];
const ENTRY_SIZE: u8 = 16;
const FORMAT_AT: usize = 11;
const FORMAT: u8 = 0xd1;

/// A memory whose writes go on in the background.
pub trait Eeprom {
    /// Its bytes: a multiple of 16, up to 2,048.
    const SIZE: u16;

    /// Waits for any write to finish first.
    fn read(&mut self, address: u16) -> u8;

    /// Whether a write is going on.
    fn is_busy(&mut self) -> bool;

    /// Starts a write. None may be going on.
    fn write(&mut self, address: u16, byte: u8);
}

/// [`Records`] that outlive the power. Call [`Ledger::work`] often.
#[derive(Clone, Debug)]
pub struct Ledger<E> {
    /// Bytes of `pending` still to write, plus one for striking out `replaced`.
    writes_left: u8,
    slot: u8,
    replaced: Option<u8>,
    pending: Entry,
    /// The memory itself.
    pub eeprom: E,
}

impl<E: Eeprom> Ledger<E> {
    const SLOTS: u8 = (E::SIZE / ENTRY_SIZE as u16) as u8;

    /// Whatever `eeprom` holds that is not an entry counts as free.
    pub const fn new(eeprom: E) -> Self {
        Self { writes_left: 0, slot: 0, replaced: None, pending: [0; _], eeprom }
    }

    /// Starts the next write if the memory is ready for it, and tells whether any are left.
    #[inline(never)]
    pub fn work(&mut self) -> bool {
        if self.writes_left > 0 && !self.eeprom.is_busy() {
            self.writes_left -= 1;
            if self.writes_left > 0 {
                // The format byte goes last, or it would revive the entry that was struck out here.
                let at = (FORMAT_AT as u8 + self.writes_left - 1) % ENTRY_SIZE;
                self.update(self.slot, at, self.pending[usize::from(at)]);
            } else if let Some(replaced) = self.replaced {
                self.update(replaced, FORMAT_AT as u8, 0);
            }
        }
        self.writes_left > 0
    }

    #[inline(never)]
    fn update(&mut self, slot: u8, at: u8, byte: u8) {
        if self.eeprom.read(address(slot, at)) != byte {
            self.eeprom.write(address(slot, at), byte);
        }
    }

    #[inline(never)]
    fn read(&mut self, slot: u8, entry: &mut Entry) {
        for (at, byte) in (0..).zip(entry) {
            *byte = self.eeprom.read(address(slot, at));
        }
    }

    /// The best entry under `key`. There are two if the power failed before one was struck out.
    #[inline(never)]
    fn find(&mut self, key: u32) -> (Record, Option<u8>) {
        let mut best = (Record::NONE, None);
        let mut entry = [0; _];
        for slot in 0..Self::SLOTS {
            // One byte rules out nearly every entry, which keeps the search under a millisecond.
            if self.eeprom.read(address(slot, 0)) == key as u8 {
                self.read(slot, &mut entry);
                if key_of(&entry) == key && is_whole(&entry) && is_better(&entry, &best.0) {
                    best = (record_of(&entry), Some(slot));
                }
            }
        }
        best
    }

    /// The first free entry after `slot`. If there is none, the very next one is given up.
    fn free_after(&mut self, mut slot: u8) -> u8 {
        let mut entry = [0; _];
        for _ in 0..=Self::SLOTS {
            slot = (slot + 1) % Self::SLOTS;
            self.read(slot, &mut entry);
            if !is_whole(&entry) {
                break;
            }
        }
        slot
    }
}

impl<E: Eeprom> Records for Ledger<E> {
    #[inline(never)]
    fn load(&mut self, key: u32) -> Record {
        if self.writes_left > 0 && key_of(&self.pending) == key {
            return record_of(&self.pending);
        }
        self.find(key).0
    }

    #[inline(never)]
    fn save(&mut self, key: u32, record: Record) {
        while self.work() {}
        self.replaced = self.find(key).1;
        self.slot = self.free_after(self.replaced.unwrap_or(key as u8 % Self::SLOTS));
        let entry = &mut self.pending;
        entry[..4].copy_from_slice(&key.to_le_bytes());
        entry[4..8].copy_from_slice(&record.score.to_le_bytes());
        entry[8..FORMAT_AT].copy_from_slice(&record.name);
        entry[FORMAT_AT] = FORMAT;
        let sum = checksum(&entry[..=FORMAT_AT]);
        entry[FORMAT_AT + 1..].copy_from_slice(&sum.to_le_bytes());
        self.writes_left = ENTRY_SIZE + 1;
    }

    /// Takes up to a quarter of a second.
    #[inline(never)]
    fn clear(&mut self) {
        self.writes_left = 0;
        for slot in 0..Self::SLOTS {
            self.update(slot, FORMAT_AT as u8, 0);
        }
    }
}

fn address(slot: u8, at: u8) -> u16 {
    u16::from(slot) * u16::from(ENTRY_SIZE) + u16::from(at)
}

fn word(entry: &Entry, index: usize) -> u32 {
    u32::from_le_bytes(entry.as_chunks().0[index])
}

fn key_of(entry: &Entry) -> u32 {
    word(entry, 0)
}

fn record_of(entry: &Entry) -> Record {
    Record { score: word(entry, 1), name: [entry[8], entry[9], entry[10]] }
}

/// Of two with one score, one has just been given its name, and letters come after `-`.
fn is_better(entry: &Entry, than: &Record) -> bool {
    let record = record_of(entry);
    record.score > than.score || (record.score == than.score && record.name[0] >= than.name[0])
}

#[inline(never)]
fn is_whole(entry: &Entry) -> bool {
    entry[FORMAT_AT] == FORMAT && word(entry, 3) == checksum(&entry[..=FORMAT_AT])
}
