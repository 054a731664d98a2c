//! All of a script's RAM: slots from the bottom up, and objects from the top down.
//!
//! Objects lie in the order of their numbers with no gaps, so each costs one word beyond its bytes:
//! its start, in a table that is itself object 0. Growing one moves all those below it.

use core::ops::Range;

use super::Cause;

/// Bytes in all: 800 for the script, and the slots that it shares with the stage.
pub const SIZE: u16 = 840;
/// The high byte of a reference to an object here. The low one is its number.
const TAG: u8 = 0x81;

// The bits of a table's entry.
const START: u16 = 0x0fff;
const IS_FREE: u16 = 0x8000;
const IS_REACHED: u16 = 0x4000;
const IS_SEARCHED: u16 = 0x2000;
/// Since the scene was last shown.
const IS_WRITTEN: u16 = 0x1000;

/// A collection leaves this many entries free if it can, so that the next is as many objects away.
const SPARE_ENTRIES: u8 = 6;

/// Whatever is written into it, no access leaves it.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Memory {
    /// The lowest byte of any object.
    pub(super) bottom: u16,
    objects: u8,
    /// The bytes that were moved or searched since it was last asked.
    pub(super) effort: u16,
    bytes: [u8; SIZE as usize],
}

/// How the slots stand when an object needs room.
#[derive(Clone, Copy)]
pub struct Stack {
    /// The bytes that hold values.
    pub in_use: u16,
    /// The bytes that the running function may come to use.
    pub reserved: u16,
}

impl Memory {
    pub(super) const ZEROED: Self = Self { bottom: 0, objects: 0, effort: 0, bytes: [0; _] };

    /// Makes zeroed memory ready for use.
    pub(super) fn prepare(&mut self) {
        (self.bottom, self.objects) = (SIZE - 2, 1);
        self.set_entry(0, SIZE - 2);
    }

    /// A slot, counted from the first global.
    #[inline(always)]
    pub fn slot(&self, slot: u8) -> i16 {
        i16::from_le_bytes(self.bytes.as_chunks().0[usize::from(slot)])
    }

    #[inline(always)]
    pub(crate) fn set_slot(&mut self, slot: u8, value: i16) {
        self.bytes.as_chunks_mut().0[usize::from(slot)] = value.to_le_bytes();
    }

    /// Zero if there is none at `at`.
    pub fn byte(&self, at: u16) -> u8 {
        self.bytes.get(usize::from(at)).copied().unwrap_or(0)
    }

    pub(super) fn set_byte(&mut self, at: u16, value: u8) {
        if let Some(byte) = self.bytes.get_mut(usize::from(at)) {
            *byte = value;
        }
    }

    /// Zero if there is none at `at`.
    #[inline(always)]
    pub fn word(&self, at: u16) -> i16 {
        let at = usize::from(at);
        if at < SIZE as usize - 1 {
            i16::from_le_bytes([self.bytes[at], self.bytes[at + 1]])
        } else {
            0
        }
    }

    #[inline(always)]
    pub(crate) fn set_word(&mut self, at: u16, value: i16) {
        let at = usize::from(at);
        if at < SIZE as usize - 1 {
            [self.bytes[at], self.bytes[at + 1]] = value.to_le_bytes();
        }
    }

    /// The bytes of the object that `reference` names, if it names one here.
    #[inline(always)]
    pub fn find(&self, reference: i16) -> Option<Range<u16>> {
        self.number_of(reference).map(|number| self.span(number))
    }

    #[inline(always)]
    fn number_of(&self, reference: i16) -> Option<u8> {
        let [number, tag] = reference.to_le_bytes();
        (tag == TAG && number != 0 && number < self.objects).then_some(number)
    }

    #[inline(always)]
    fn span(&self, number: u8) -> Range<u16> {
        let start = |number| self.word(entry_at(number)) as u16 & START;
        start(number)..start(number - 1)
    }

    #[inline(never)]
    fn entry(&self, number: u8) -> u16 {
        self.word(entry_at(number)) as u16
    }

    #[inline(never)]
    fn set_entry(&mut self, number: u8, entry: u16) {
        self.set_word(entry_at(number), entry as i16);
    }

    /// `reference` names an object here.
    #[inline(always)]
    pub(super) fn note_write(&mut self, reference: i16) {
        self.bytes[usize::from(entry_at(reference as u8)) + 1] |= IS_WRITTEN.to_le_bytes()[1];
    }

    pub(crate) fn is_written(&self, reference: i16) -> bool {
        self.number_of(reference).is_some_and(|number| self.entry(number) & IS_WRITTEN != 0)
    }

    pub(crate) fn forget_writes(&mut self) {
        for number in 1..self.objects {
            self.bytes[usize::from(entry_at(number)) + 1] &= !IS_WRITTEN.to_le_bytes()[1];
        }
    }

    /// A new object with no bytes.
    pub(super) fn create(&mut self, stack: Stack) -> Result<i16, Cause> {
        if self.first_free().is_none() {
            for _ in self.collect(stack.in_use)..SPARE_ENTRIES {
                if self.objects < u8::MAX && self.bottom >= stack.reserved + 2 {
                    self.shift(0, self.entry(0) & START, 2);
                    self.set_entry(self.objects, self.bottom | IS_FREE);
                    self.objects += 1;
                }
            }
        }
        let number = self.first_free().ok_or(Cause::OutOfMemory)?;
        self.set_entry(number, self.entry(number) & START);
        Ok(i16::from_le_bytes([number, TAG]))
    }

    #[inline(never)]
    fn first_free(&mut self) -> Option<u8> {
        self.effort = self.effort.saturating_add(4 * u16::from(self.objects));
        (1..self.objects).find(|&number| self.entry(number) & IS_FREE != 0)
    }

    /// Puts `change` bytes of zero in at an object's byte `at`, or takes that many out from there on.
    #[inline(never)]
    pub(super) fn resize(
        &mut self,
        reference: i16,
        at: u16,
        change: i16,
        stack: Stack,
    ) -> Result<(), Cause> {
        self.make_room(stack, change.max(0) as u16)?;
        let number = self.number_of(reference).ok_or(Cause::IsNone)?;
        let span = self.span(number);
        let address = span.start.saturating_add(at);
        if address.saturating_add(change.min(0).unsigned_abs()) > span.end {
            return Err(Cause::NoSuchItem);
        }
        self.shift(number, address, change);
        self.note_write(reference);
        for zeroed in address.saturating_sub(change.max(0) as u16)..address {
            self.set_byte(zeroed, 0);
        }
        Ok(())
    }

    /// Sees to it that `bytes` are free above what the stack has reserved.
    #[inline(never)]
    pub(super) fn make_room(&mut self, stack: Stack, bytes: u16) -> Result<(), Cause> {
        let needed = stack.reserved + bytes;
        if self.bottom < needed {
            self.collect(stack.in_use);
        }
        if self.bottom < needed { Err(Cause::OutOfMemory) } else { Ok(()) }
    }

    /// Moves all that lies under `address` down by `distance`. It is in the object `first`.
    #[inline(never)]
    fn shift(&mut self, first: u8, address: u16, distance: i16) {
        let bottom = self.bottom.wrapping_sub(distance as u16);
        self.slide(self.bottom..address, bottom);
        self.bottom = bottom;
        for number in first..self.objects {
            self.set_entry(number, self.entry(number).wrapping_sub(distance as u16));
            self.effort = self.effort.saturating_add(8);
        }
    }

    #[inline(never)]
    fn slide(&mut self, from: Range<u16>, to: u16) {
        if from.start < from.end && from.end <= SIZE && to <= SIZE - (from.end - from.start) {
            self.bytes.copy_within(usize::from(from.start)..from.end.into(), to.into());
            self.effort = self.effort.saturating_add(from.end - from.start);
        }
    }

    /// Frees what the first `in_use` bytes do not lead to, and gives the free entries.
    ///
    /// Any word that looks like a reference counts as one, so the machine needs no types.
    #[inline(never)]
    fn collect(&mut self, in_use: u16) -> u8 {
        self.reach_from(0..in_use);
        let mut number = 1;
        while number < self.objects {
            let entry = self.entry(number);
            number += 1;
            if entry & (IS_REACHED | IS_SEARCHED) == IS_REACHED {
                self.set_entry(number - 1, entry | IS_SEARCHED);
                number = number.min(self.reach_from(self.span(number - 1)));
            }
        }

        let mut old_end = self.entry(0) & START;
        let (mut bottom, mut free) = (old_end, 0);
        for number in 1..self.objects {
            let entry = self.entry(number);
            let is_kept = entry & (IS_REACHED | IS_FREE) == IS_REACHED;
            let start = entry & START;
            if is_kept {
                bottom = bottom.wrapping_sub(old_end.wrapping_sub(start)) & START;
                if bottom != start {
                    self.slide(start..old_end, bottom);
                }
            }
            self.set_entry(number, bottom | if is_kept { entry & IS_WRITTEN } else { IS_FREE });
            free += u8::from(!is_kept);
            old_end = start;
            self.effort = self.effort.saturating_add(24);
        }
        self.bottom = bottom;
        free
    }

    /// Marks the objects that the words in `span` name, and gives the lowest that is news.
    #[inline(never)]
    fn reach_from(&mut self, Range { start: mut at, end }: Range<u16>) -> u8 {
        let mut lowest = u8::MAX;
        while at + 1 < end {
            if let Some(number) = self.number_of(self.word(at))
                && let entry = self.entry(number)
                && entry & IS_REACHED == 0
            {
                self.set_entry(number, entry | IS_REACHED);
                lowest = lowest.min(number);
            }
            at += 2;
            self.effort = self.effort.saturating_add(4);
        }
        lowest
    }

    /// The bytes of all objects that the first `in_use` bytes lead to, with their table.
    #[cfg(feature = "host")]
    pub(super) fn kept_bytes(&self, in_use: u16) -> u16 {
        let mut copy = self.clone();
        let free = copy.collect(in_use);
        SIZE.saturating_sub(copy.bottom + 2 * u16::from(free))
    }
}

#[inline(always)]
fn entry_at(number: u8) -> u16 {
    SIZE - 2 - 2 * u16::from(number)
}
