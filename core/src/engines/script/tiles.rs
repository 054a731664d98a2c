//! Goes through a rectangle of the map.

use core::ops::Range;

use super::{
    machine::{floor_divide, times},
    program::Code,
    stage::{Axis, Scene, Shared},
};

/// The tiles that some pixels of the world fall in, and the one of them that was given last.
pub struct Tiles {
    pub column: i16,
    pub row: i16,
    /// Counted row by row over the whole map.
    pub number: i16,
    /// Along each [`Axis`].
    ranges: [Range<i16>; 2],
}

impl Tiles {
    /// To be given its pixels with [`Self::cover`], across and then down.
    pub const NONE: Self = Self { column: 0, row: 0, number: 0, ranges: [0..0, 0..0] };

    #[inline(never)]
    pub fn cover(&mut self, scene: Scene<impl Code>, axis: Axis, pixels: Range<i16>) {
        let size = scene.along(Shared::TileWidth, axis);
        let first = floor_divide(pixels.start.max(0), size).0;
        let last = floor_divide(pixels.end.wrapping_sub(1), size).0;
        // A size under one could make a stretch of any length.
        let count = if size > 0 { scene.along(Shared::MapColumns, axis) } else { i16::MIN };
        self.ranges[axis as usize] = first..last.wrapping_add(1).min(count);
        // It then stands at the end of the row before the first.
        (self.column, self.row) = (self.ranges[0].end, first.wrapping_sub(1));
    }

    /// The kind of the next that is not empty, row by row, or zero if there is none.
    #[inline(never)]
    pub fn next_kind(&mut self, scene: Scene<impl Code>) -> u8 {
        let map = scene.objects.memory.bytes(scene.get(Shared::Map));
        loop {
            (self.column, self.number) = (self.column.wrapping_add(1), self.number.wrapping_add(1));
            while self.column >= self.ranges[0].end {
                (self.column, self.row) = (self.ranges[0].start, self.row.wrapping_add(1));
                if self.row >= self.ranges[1].end {
                    return 0;
                }
                self.number =
                    times(self.row, scene.get(Shared::MapColumns)).wrapping_add(self.column);
            }
            let Some(&both) = map.get(self.number as u16 as usize / 2) else { return 0 };
            if let kind @ 1.. = if self.number & 1 == 0 { both & 15 } else { both >> 4 } {
                return kind;
            }
        }
    }
}
