//! Finds what may have changed on a display of pixels, for a board with no RAM for a copy of it.
//!
//! The display is cut into pieces. A piece is as it was if as many unchanged things lie on it now as
//! lay on it before, and no changed one. So a change is never missed.

use crate::rom::{Rom, rom};

/// The columns in a piece, which is one bank high.
pub const PIECE: u8 = 8;
const BANKS: usize = 8;
/// Byte `n` has all bits from `n` up.
const BITS_FROM: Rom = rom!(&[0xff, 0xfe, 0xfc, 0xf8, 0xf0, 0xe0, 0xc0, 0x80]);

/// A bit for each piece of a bank, with the leftmost in bit 0.
pub type Pieces = u16;

/// The pieces of one bank under at least one thing, two things, and three.
#[derive(Clone, Copy)]
struct Depth([Pieces; 3]);

impl Depth {
    const NONE: Self = Self([0; _]);

    #[inline(never)]
    fn add(&mut self, pieces: Pieces) {
        let [once, twice, thrice] = &mut self.0;
        *thrice |= *twice & pieces;
        *twice |= *once & pieces;
        *once |= pieces;
    }
}

/// What a display's driver keeps from picture to picture.
pub struct Changes {
    /// For each bank, the pieces to send. The driver clears those that it has sent.
    pub stale: [Pieces; BANKS],
    /// Whether the last picture was of a run in play, and so was counted.
    pub(crate) is_counted: bool,
    counted: [Depth; BANKS],
}

/// A count of the things in one picture.
pub struct Survey<'a> {
    /// Where on the display the next thing's x and y count from.
    pub origin: (u8, u8),
    stale: &'a mut [Pieces; BANKS],
    all: &'a mut [Depth; BANKS],
    unchanged: [Depth; BANKS],
}

impl Changes {
    /// All zeros.
    pub const NONE: Self = Self { stale: [0; _], is_counted: false, counted: [Depth::NONE; _] };

    /// Makes every piece stale.
    #[inline(never)]
    pub fn mark_all(&mut self) {
        self.stale.fill(Pieces::MAX);
    }

    /// `count` adds each thing in the picture.
    pub(crate) fn survey(&mut self, origin: (u8, u8), count: impl FnOnce(&mut Survey)) {
        let before = core::mem::replace(&mut self.counted, [Depth::NONE; _]);
        let (stale, all) = (&mut self.stale, &mut self.counted);
        let survey = &mut Survey { origin, stale, all, unchanged: [Depth::NONE; _] };
        count(survey);
        for ((stale, Depth(before)), Depth(kept)) in
            survey.stale.iter_mut().zip(&before).zip(&survey.unchanged)
        {
            *stale |= before[0] & !kept[0] | before[1] & !kept[1] | before[2];
        }
    }
}

impl Survey<'_> {
    /// Counts a thing. One that is not changed was in the last picture too, just as it is now.
    #[inline(never)]
    pub fn add(&mut self, x: i16, y: i16, (width, height): (u8, u8), is_changed: bool) {
        let (first, end) = eighths(x, self.origin.0, width);
        let pieces = pieces_from(first) & !pieces_from(end);
        let (first, end) = eighths(y, self.origin.1, height);
        for bank in usize::from(first)..usize::from(end).min(BANKS) {
            self.all[bank].add(pieces);
            if is_changed {
                self.stale[bank] |= pieces;
            } else {
                self.unchanged[bank].add(pieces);
            }
        }
    }
}

/// The first piece or bank that `size` pixels reach into, and the one after their last.
#[inline(never)]
fn eighths(start: i16, origin: u8, size: u8) -> (u8, u8) {
    let start = start.wrapping_add(origin.into());
    let eighth = |pixel: i16| pixel.clamp(0, u8::MAX.into()) as u8 / 8;
    (eighth(start), eighth(start.wrapping_add(i16::from(size) + 7)))
}

#[inline(never)]
fn pieces_from(first: u8) -> Pieces {
    let byte = |first: u8| BITS_FROM.get(first.into()).unwrap_or(0);
    Pieces::from_le_bytes([byte(first), byte(first.saturating_sub(8))])
}
