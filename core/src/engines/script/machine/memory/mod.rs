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
        Some(self.span(self.number_of(reference)?))
    }

    #[inline(always)]
    fn number_of(&self, reference: i16) -> Option<u8> {
        let [number, tag] = reference.to_le_bytes();
        (tag == TAG && number != 0 && number < self.objects).then_some(number)
    }

    #[inline(always)]
    fn span(&self, number: u8) -> Range<u16> {
        // The object before it has the next entry. Object 0 has none before it, and no span.
        let at = entry_at(number.wrapping_sub(1));
        let start = |at| self.word_here(at) as u16 & START;
        start(at - 2)..start(at)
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
