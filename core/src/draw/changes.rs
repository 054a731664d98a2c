//! Finds what may have changed on a display of pixels, for a board with no RAM for a copy of it.
//!
//! The display is cut into pieces. A piece is as it was if as many unchanged things lie on it now as
//! lay on it before, and no changed one. So a change is never missed.

use core::ops::Range;

use crate::rom::{Rom, rom};

/// The columns in a piece, which is one bank high.
pub const PIECE: u8 = 8;
const BANKS: usize = 8;
/// Byte `n` has all bits from `n` up.
const BITS_FROM: Rom = rom!(&[0xff, 0xfe, 0xfc, 0xf8, 0xf0, 0xe0, 0xc0, 0x80]);

/// A bit for each piece of a bank, with the leftmost in bit 0.
pub type Pieces = u16;

/// The pieces of one bank under at least one thing, two things, and three.
type Depth = [Pieces; 3];

#[derive(Clone, Copy)]
struct Count {
    /// Of the last picture, less the things that are found again as they were.
    gone: Depth,
    now: Depth,
}

/// What a display's driver keeps from picture to picture.
#[repr(C)]
pub struct Changes {
    /// Whether the last picture was of a run in play, and so was counted.
    pub(crate) is_counted: bool,
    /// Where on the display the x and y of a thing count from.
    pub(crate) origin: (u8, u8),
    /// For each bank, the pieces to send. The driver clears those that it has sent.
    pub stale: [Pieces; BANKS],
    counts: [Count; BANKS],
}

impl Changes {
    /// All zeros.
    pub const NONE: Self = Self {
        is_counted: false,
        origin: (0, 0),
        stale: [0; _],
        counts: [Count { gone: [0; _], now: [0; _] }; _],
    };

    /// Makes every piece stale.
    #[inline(never)]
    pub fn mark_all(&mut self) {
        self.stale.fill(Pieces::MAX);
    }

    /// Counts a thing. One that is not changed was in the last picture too, just as it is now.
    #[inline(never)]
    pub fn add(&mut self, columns: Range<i16>, rows: Range<i16>, is_changed: bool) {
        let (left, top) = self.origin;
        let pieces =
            pieces_from(eighth(columns.start, left)) & !pieces_from(eighth(columns.end, left + 7));
        for bank in eighth(rows.start, top)..eighth(rows.end, top + 7) {
            self.add_to_bank(bank, pieces, is_changed);
        }
    }

    #[inline(never)]
    fn add_to_bank(&mut self, bank: u8, pieces: Pieces, is_changed: bool) {
        let Some(Count { gone, now }) = self.counts.get_mut(usize::from(bank)) else { return };
        now[2] |= now[1] & pieces;
        now[1] |= now[0] & pieces;
        now[0] |= pieces;
        if is_changed {
            self.stale[usize::from(bank)] |= pieces;
        } else {
            // Three may have been more, so they stay three.
            gone[0] &= gone[1] | !pieces;
            gone[1] &= gone[2] | !pieces;
        }
    }

    /// After the last thing of a picture.
    pub fn finish(&mut self) {
        for (stale, count) in self.stale.iter_mut().zip(&mut self.counts) {
            *stale |= count.gone[0];
            count.gone = core::mem::take(&mut count.now);
        }
    }
}

/// The piece or bank that a pixel is in, or the first for one before that.
#[inline(never)]
fn eighth(pixel: i16, origin: u8) -> u8 {
    pixel.wrapping_add(origin.into()).clamp(0, u8::MAX.into()) as u8 / 8
}

#[inline(never)]
fn pieces_from(first: u8) -> Pieces {
    let byte = |first: u8| BITS_FROM.get(first.into()).unwrap_or(0);
    Pieces::from_le_bytes([byte(first), byte(first.saturating_sub(8))])
}
