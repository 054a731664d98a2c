//! All of a script's RAM: slots from the bottom up, and objects from the top down.
//!
//! Objects lie in the order of their numbers with no gaps, so each costs one word beyond its bytes:
//! its start, in a table that is itself object 0. Growing one moves all those below it.

mod heap;

use core::ops::Range;

/// Bytes in all: 800 for the script, and the slots that it shares with the stage.
pub const SIZE: u16 = 840;
/// The high byte of a reference to an object here. The low one is its number.
const TAG: u8 = 0x81;

// The bits of a table's entry.
const START: u16 = 0x0fff;
const IS_FREE: u16 = 0x8000;
const IS_REACHED: u16 = 0x4000;
const IS_SEARCHED: u16 = 0x2000;

/// Objects lie at any address, so their words are pairs of bytes, the low one first.
pub type Word = [u8; 2];

/// Whatever is written into it, no access leaves it.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Memory {
    /// The lowest byte of any object.
    pub(super) bottom: u16,
    objects: u8,
    /// The cycles that a board would have spent on the run so far.
    #[cfg(feature = "host")]
    pub(crate) cycles: core::cell::Cell<u64>,
    /// How the slots stand, for when an object needs room.
    pub(super) stack: Stack,
    bytes: [u8; SIZE as usize],
}

#[derive(Clone, Copy, Debug)]
pub struct Stack {
    /// The bytes that hold values.
    pub in_use: u16,
    /// The bytes that the running function may come to use.
    pub reserved: u16,
}

impl Memory {
    pub(super) const ZEROED: Self = Self {
        bottom: 0,
        objects: 0,
        #[cfg(feature = "host")]
        cycles: core::cell::Cell::new(0),
        stack: Stack { in_use: 0, reserved: 0 },
        bytes: [0; _],
    };

    /// Makes zeroed memory ready for use.
    pub(super) fn prepare(&mut self) {
        (self.bottom, self.objects) = (SIZE - 2, 1);
        self.set_entry(0, SIZE - 2);
    }

    /// Only a host keeps count.
    #[inline(always)]
    pub(crate) fn spend(&self, _cycles: u16) {
        #[cfg(feature = "host")]
        self.cycles.update(|spent| spent + u64::from(_cycles));
    }

    /// A slot, counted from the first global.
    #[inline(always)]
    pub fn slot(&self, slot: u8) -> i16 {
        self.word_here(2 * u16::from(slot))
    }

    #[inline(always)]
    pub(crate) fn set_slot(&mut self, slot: u8, value: i16) {
        self.set_word_here(2 * u16::from(slot), value);
    }

    /// Zero if there is none at `at`.
    #[inline(never)]
    pub fn word(&self, at: u16) -> i16 {
        self.word_here(at)
    }

    #[inline(never)]
    pub(crate) fn set_word(&mut self, at: u16, value: i16) {
        self.set_word_here(at, value);
    }

    /// As [`Self::word`], without the call.
    #[inline(always)]
    pub(super) fn word_here(&self, at: u16) -> i16 {
        let at = usize::from(at);
        if at < SIZE as usize - 1 {
            i16::from_le(bytemuck::pod_read_unaligned(&self.bytes[at..at + 2]))
        } else {
            0
        }
    }

    #[inline(always)]
    pub(super) fn set_word_here(&mut self, at: u16, value: i16) {
        let at = usize::from(at);
        if at < SIZE as usize - 1 {
            self.bytes[at..at + 2].copy_from_slice(&value.to_le_bytes());
        }
    }

    #[inline(never)]
    pub(super) fn set_byte(&mut self, at: u16, value: u8) {
        if let Some(byte) = self.bytes.get_mut(usize::from(at)) {
            *byte = value;
        }
    }

    /// The bytes of the object that `reference` names, or `0..0` if it names none here.
    #[inline(never)]
    pub fn find(&self, reference: i16) -> Range<u16> {
        self.span_of(reference).unwrap_or(0..0)
    }

    /// As [`Self::find`], without the call.
    #[inline(always)]
    pub(super) fn span_of(&self, reference: i16) -> Option<Range<u16>> {
        // An object ends where the one before it starts, which has the next entry.
        let at = entry_at(1) - 2 * u16::from(self.others_before(reference)?);
        let entries = self.bytes.get(usize::from(at)..)?.first_chunk::<4>()?;
        let [start, end]: [u16; 2] = bytemuck::pod_read_unaligned(entries);
        Some(u16::from_le(start) & START..u16::from_le(end) & START)
    }

    /// The object that `reference` names, which is empty if it names none here.
    #[inline(never)]
    pub fn bytes(&self, reference: i16) -> &[u8] {
        let Range { start, end } = self.find(reference);
        self.bytes.get(start.into()..end.into()).unwrap_or_default()
    }

    /// The same, in pieces of so many `WORDS`.
    #[inline(always)]
    pub fn items<const WORDS: usize>(
        &self,
        reference: i16,
    ) -> impl Iterator<Item = &[Word; WORDS]> {
        // Cutting it up at once would take a division.
        let mut rest = self.bytes(reference);
        core::iter::from_fn(move || rest.split_off(..2 * WORDS)?.as_chunks().0.first_chunk())
    }

    #[inline(always)]
    fn number_of(&self, reference: i16) -> Option<u8> {
        Some(self.others_before(reference)? + 1)
    }

    /// How many objects but the table come before the one that `reference` names.
    #[inline(always)]
    fn others_before(&self, reference: i16) -> Option<u8> {
        let others = reference.wrapping_sub(i16::from_le_bytes([1, TAG])) as u16;
        (others < self.objects.wrapping_sub(1).into()).then_some(others as u8)
    }

    #[inline(never)]
    fn entry(&self, number: u8) -> u16 {
        self.word_here(entry_at(number)) as u16
    }

    #[inline(never)]
    fn set_entry(&mut self, number: u8, entry: u16) {
        self.set_word_here(entry_at(number), entry as i16);
    }
}

#[inline(always)]
fn entry_at(number: u8) -> u16 {
    SIZE - 2 - 2 * u16::from(number)
}
