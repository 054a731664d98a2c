//! Reads the map, and answers the instructions that ask about it.

use core::ops::Range;

use super::{
    machine::{MEMORY_SIZE, cycles, floor_divide, times},
    program::Code,
    stage::{Axis, Scene, Shared},
};

/// The kinds of the tiles, row by row, two to a byte with the first in the low half.
#[derive(Clone, Copy)]
pub struct Map<'a>(&'a [u8]);

impl Map<'_> {
    /// Outside the map it is zero, which is the empty kind.
    #[inline(never)]
    pub fn kind(self, number: i16) -> u8 {
        let both = self.0.get(number as u16 as usize / 2).copied().unwrap_or(0);
        if number as u8 & 1 == 0 { both & 15 } else { both >> 4 }
    }
}

impl<'a, C: Code> Scene<'a, C> {
    #[inline(always)]
    pub(super) fn map(self) -> Map<'a> {
        Map(self.objects.memory.bytes(self.get(Shared::Map)))
    }

    /// The columns or rows of the map that these pixels fall in.
    #[inline(never)]
    pub(super) fn tiles(self, pixels: Range<i16>, axis: Axis) -> Range<i16> {
        let size = self.along(Shared::TileWidth, axis);
        let first = floor_divide(pixels.start.max(0), size).0;
        let last = floor_divide(pixels.end.wrapping_sub(1), size).0;
        // A size under one could make a stretch of any length.
        let count = if size > 0 { self.along(Shared::MapColumns, axis) } else { i16::MIN };
        first..last.wrapping_add(1).min(count)
    }

    /// The number of the first tile under an actor whose kind has its bit in `kinds`, or -1.
    #[inline(never)]
    pub(super) fn tile_under(self, actor: i16, kinds: i16) -> i16 {
        let Some(actor) = self.actor(actor) else { return -1 };
        let columns = self.tiles(self.extent(actor, Axis::X), Axis::X);
        let Range { start: mut row, end } = self.tiles(self.extent(actor, Axis::Y), Axis::Y);
        while row < end {
            let first = times(row, self.get(Shared::MapColumns));
            let numbers = first.wrapping_add(columns.start)..first.wrapping_add(columns.end);
            if let found @ 0.. = self.find_tile(numbers, kinds) {
                return found;
            }
            row += 1;
        }
        -1
    }

    /// The same among the tiles from the number `first` on.
    #[inline(always)]
    pub(super) fn next_tile(self, first: i16, kinds: i16) -> i16 {
        let count = times(self.get(Shared::MapColumns), self.get(Shared::MapRows));
        self.find_tile(first..count, kinds)
    }

    #[inline(never)]
    fn find_tile(self, Range { start: mut number, end }: Range<i16>, kinds: i16) -> i16 {
        let map = self.map();
        // No map in the memory is larger, and damaged code must not search for long.
        while number < end && (number as u16) < 2 * MEMORY_SIZE {
            self.objects.memory.spend(cycles::TO_SEE_TILE);
            if (kinds >> map.kind(number)) as u8 & 1 != 0 {
                return number;
            }
            number += 1;
        }
        -1
    }
}
