//! Records and settings in an EEPROM.
//!
//! The memory is a ring of entries. A save writes a free entry and only then strikes out the old
//! one, so a power cut at any byte leaves one or the other, and the wear moves round the ring.

use core::{cmp::Ordering, mem::offset_of};

use bytemuck::{Pod, Zeroable, bytes_of, bytes_of_mut};

use super::{Record, checksum};
use crate::cartridge::{Cartridge, Flash};

const ENTRY_SIZE: u8 = size_of::<Entry>() as u8;
const FORMAT_AT: u8 = offset_of!(Entry, format) as u8;
const FORMAT: u8 = 0xd1;
/// What follows the rig's own contrast in the key of the one that was chosen in its place.
const CONTRAST: [u8; 3] = *b"Vop";

/// Numbers are low byte first.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    key: [u8; 4],
    /// Of two entries with one key, the higher counts: a score, or how often a setting was saved.
    rank: [u8; 4],
    /// A name, or a setting's value.
    data: [u8; 3],
    format: u8,
    /// Of all the above.
    checksum: [u8; 4],
}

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

/// The entries of an EEPROM. Call [`Self::work`] often.
#[derive(Clone, Debug)]
pub struct Ledger<E> {
    /// Bytes of `entry` still to write, plus one for striking out `found`.
    writes_left: u8,
    slot: u8,
    found: Option<u8>,
    /// The one that is looked for, and then the one that is written.
    entry: Entry,
    /// The one that was read last.
    seen: Entry,
    /// The memory itself.
    pub eeprom: E,
}

impl<E: Eeprom> Ledger<E> {
    const SLOTS: u8 = (E::SIZE / ENTRY_SIZE as u16) as u8;

    /// Whatever `eeprom` holds that is not an entry counts as free.
    pub const fn new(eeprom: E) -> Self {
        let (entry, seen) = (Entry::EMPTY, Entry::EMPTY);
        Self { writes_left: 0, slot: 0, found: None, entry, seen, eeprom }
    }

    /// The record under `key`, or [`Record::NONE`].
    pub fn record(&mut self, key: u32) -> Record {
        self.find(key);
        Record { score: self.entry.rank(), name: self.entry.data }
    }

    /// Keeps a record that is greater than the one under its key.
    pub fn save_record(&mut self, key: u32, record: Record, cartridge: &Cartridge<impl Flash>) {
        self.find(key);
        (self.entry.rank, self.entry.data) = (record.score.to_le_bytes(), record.name);
        self.save(cartridge);
    }

    /// Takes up to a quarter of a second.
    pub fn clear_records(&mut self) {
        while self.work() {}
        for slot in 0..Self::SLOTS {
            self.read(slot);
            if !self.seen.is_setting() {
                self.update(slot, FORMAT_AT, 0);
            }
        }
    }

    /// The contrast that was chosen on the board, or else the rig's. Uploading another takes effect.
    #[inline(never)]
    pub fn contrast(&mut self, rig_contrast: u8) -> u8 {
        let [first, second, third] = CONTRAST;
        self.find(u32::from_le_bytes([rig_contrast, first, second, third]));
        if self.found.is_some() { self.entry.data[0] } else { rig_contrast }
    }

    /// Keeps a contrast in place of the rig's.
    pub fn save_contrast(
        &mut self,
        rig_contrast: u8,
        contrast: u8,
        cartridge: &Cartridge<impl Flash>,
    ) {
        self.contrast(rig_contrast);
        self.entry.rank = self.entry.rank().wrapping_add(1).to_le_bytes();
        self.entry.data[0] = contrast;
        self.save(cartridge);
    }

    /// Starts the next write if the memory is ready for it, and tells whether any are left.
    #[inline(never)]
    pub fn work(&mut self) -> bool {
        if self.writes_left > 0 && !self.eeprom.is_busy() {
            self.writes_left -= 1;
            if self.writes_left > 0 {
                // The format byte goes last, or it would revive the entry that was struck out here.
                let at = (FORMAT_AT + self.writes_left - 1) % ENTRY_SIZE;
                self.update(self.slot, at, bytes_of(&self.entry)[usize::from(at)]);
            } else if let Some(replaced) = self.found.filter(|&found| found != self.slot) {
                self.update(replaced, FORMAT_AT, 0);
            }
        }
        self.writes_left > 0
    }

    /// Makes `entry` the best under `key`. There are two if the power failed before one was struck out.
    #[inline(never)]
    fn find(&mut self, key: u32) {
        while self.work() {}
        (self.entry.key, self.found) = (key.to_le_bytes(), None);
        (self.entry.rank, self.entry.data) = ([0; _], [0; _]);
        for slot in 0..Self::SLOTS {
            // One byte rules out nearly every entry, which keeps the search under a millisecond.
            if self.byte(slot, 0) == self.entry.key[0]
                && self.read(slot)
                && self.seen.replaces(&self.entry)
            {
                (self.entry, self.found) = (self.seen, Some(slot));
            }
        }
    }

    /// Starts writing `entry`: to a free slot, or else over a record that no game here could have.
    #[inline(never)]
    fn save(&mut self, cartridge: &Cartridge<impl Flash>) {
        let mut slot = self.found.unwrap_or(self.entry.key[0]);
        for _ in 0..Self::SLOTS {
            slot = slot.wrapping_add(1) % Self::SLOTS;
            if !self.read(slot) {
                self.slot = slot;
                break;
            }
            if !self.seen.is_setting()
                && !cartridge.has_record_key(u32::from_le_bytes(self.seen.key))
            {
                self.slot = slot;
            }
        }
        self.entry.format = FORMAT;
        self.entry.checksum = self.entry.sum().to_le_bytes();
        self.writes_left = ENTRY_SIZE + 1;
    }

    /// Fills in `seen`, and tells whether it is whole.
    #[inline(never)]
    fn read(&mut self, slot: u8) -> bool {
        for at in 0..ENTRY_SIZE {
            bytes_of_mut(&mut self.seen)[usize::from(at)] = self.byte(slot, at);
        }
        self.seen.format == FORMAT && u32::from_le_bytes(self.seen.checksum) == self.seen.sum()
    }

    #[inline(never)]
    fn byte(&mut self, slot: u8, at: u8) -> u8 {
        self.eeprom.read(address(slot, at))
    }

    #[inline(never)]
    fn update(&mut self, slot: u8, at: u8, byte: u8) {
        if self.byte(slot, at) != byte {
            self.eeprom.write(address(slot, at), byte);
        }
    }
}

fn address(slot: u8, at: u8) -> u16 {
    u16::from(slot) * u16::from(ENTRY_SIZE) + u16::from(at)
}

impl Entry {
    const EMPTY: Self =
        Self { key: [0; _], rank: [0; _], data: [0; _], format: 0, checksum: [0; _] };

    fn rank(&self) -> u32 {
        u32::from_le_bytes(self.rank)
    }

    fn sum(&self) -> u32 {
        checksum(&bytes_of(self)[..=FORMAT_AT.into()])
    }

    #[inline(never)]
    fn is_setting(&self) -> bool {
        let [_, name @ ..] = self.key;
        name == CONTRAST
    }

    /// Of two with one score, one has just been given its name, and letters come after `-`.
    fn replaces(&self, other: &Self) -> bool {
        order(&self.key, &other.key).is_eq()
            && match order(&self.rank, &other.rank) {
                Ordering::Equal => self.data[0] >= other.data[0],
                by_rank => by_rank.is_gt(),
            }
    }
}

/// Of two numbers. An AVR takes 50 B for each such comparison, so there is only this one.
#[inline(never)]
fn order(first: &[u8; 4], second: &[u8; 4]) -> Ordering {
    for (first, second) in first.iter().zip(second).rev() {
        if first != second {
            return if first < second { Ordering::Less } else { Ordering::Greater };
        }
    }
    Ordering::Equal
}
