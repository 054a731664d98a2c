//! Makes, grows and frees objects.

use core::ops::Range;

use super::{super::cycles, IS_FREE, IS_REACHED, IS_SEARCHED, Memory, SIZE, START, TAG};

/// A collection leaves this many entries free if it can, so that the next is as many objects away.
const SPARE_ENTRIES: u8 = 6;

impl Memory {
    /// A new object with no bytes, or zero if there is no room.
    pub(crate) fn create(&mut self) -> i16 {
        let mut number = self.first_free();
        if number == 0 {
            for _ in self.collect()..SPARE_ENTRIES {
                if self.objects < u8::MAX && self.bottom >= self.stack.reserved + 2 {
                    self.shift(0, self.entry(0) & START, 2);
                    self.set_entry(self.objects, self.bottom | IS_FREE);
                    self.objects += 1;
                }
            }
            number = self.first_free();
            if number == 0 {
                return 0;
            }
        }
        self.set_entry(number, self.entry(number) & START);
        i16::from_le_bytes([number, TAG])
    }

    /// Zero if there is none.
    #[inline(never)]
    fn first_free(&mut self) -> u8 {
        for number in 1..self.objects {
            self.spend(cycles::TO_SEE_ENTRY);
            if self.entry(number) & IS_FREE != 0 {
                return number;
            }
        }
        0
    }

    /// Puts `change` bytes of zero in at `address`, or takes that many out from there on. That is in
    /// the object `reference`, and there is room.
    #[inline(never)]
    pub(crate) fn resize(&mut self, reference: i16, address: u16, change: i16) {
        self.shift(reference as u8, address, change);
        let start = address.wrapping_sub(change as u16);
        if let Some(gap) = self.bytes.get_mut(start.into()..address.into()) {
            gap.fill(0);
            self.spend((change as u16).wrapping_mul(cycles::TO_MOVE_BYTE));
        }
    }

    /// Sees to it that `bytes` are free above what the stack has reserved, and tells whether they are.
    #[inline(never)]
    pub(crate) fn make_room(&mut self, bytes: u16) -> bool {
        let needed = self.stack.reserved + bytes;
        if self.bottom < needed {
            self.collect();
        }
        self.bottom >= needed
    }

    /// Moves all that lies under `address` down by `distance`. It is in the object `first`.
    #[inline(never)]
    fn shift(&mut self, first: u8, address: u16, distance: i16) {
        let bottom = self.bottom;
        self.bottom = bottom.wrapping_sub(distance as u16);
        self.slide(bottom..address, self.bottom);
        for number in first..self.objects {
            self.set_entry(number, self.entry(number).wrapping_sub(distance as u16));
            self.spend(cycles::TO_MOVE_ENTRY);
        }
    }

    #[inline(never)]
    fn slide(&mut self, from: Range<u16>, to: u16) {
        if from.start < from.end && from.end <= SIZE && to <= SIZE - (from.end - from.start) {
            self.spend(cycles::TO_SLIDE + (from.end - from.start) * cycles::TO_MOVE_BYTE);
            self.bytes.copy_within(usize::from(from.start)..from.end.into(), to.into());
        }
    }

    /// Frees what the slots in use do not lead to, and gives the free entries.
    ///
    /// Any word that looks like a reference counts as one, so the machine needs no types.
    #[inline(never)]
    fn collect(&mut self) -> u8 {
        self.reach_from(0..self.stack.in_use);
        let mut number = 1;
        while number < self.objects {
            let entry = self.entry(number);
            let mut next = number + 1;
            if entry & (IS_REACHED | IS_SEARCHED) == IS_REACHED {
                self.set_entry(number, entry | IS_SEARCHED);
                next = next.min(self.reach_from(self.find(i16::from_le_bytes([number, TAG]))));
            }
            self.spend(cycles::TO_SEE_ENTRY);
            number = next;
        }

        let (mut old_end, mut free) = (self.entry(0) & START, 0);
        self.bottom = old_end;
        for number in 1..self.objects {
            let entry = self.entry(number);
            let (start, mut flags) = (entry & START, IS_FREE);
            if entry & (IS_REACHED | IS_FREE) == IS_REACHED {
                flags = 0;
                self.bottom = self.bottom.wrapping_sub(old_end.wrapping_sub(start)) & START;
                if self.bottom != start {
                    self.slide(start..old_end, self.bottom);
                }
            } else {
                free += 1;
            }
            self.set_entry(number, self.bottom | flags);
            old_end = start;
            self.spend(cycles::TO_SWEEP_ENTRY);
        }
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
            self.spend(cycles::TO_SEARCH_WORD);
        }
        lowest
    }

    /// The bytes of all objects that the first `in_use` bytes lead to, with their table.
    #[cfg(feature = "host")]
    pub(crate) fn kept_bytes(&self, in_use: u16) -> u16 {
        let mut copy = self.clone();
        copy.stack.in_use = in_use;
        let free = copy.collect();
        SIZE.saturating_sub(copy.bottom + 2 * u16::from(free))
    }
}
