//! Draws a script's pictures and letters, eight rows at a time.

use super::super::{program::Code, stage::PICTURE_HEAD};
use crate::rom::{Rom, rom};

const ROWS_ABOVE: Rom = rom!(&[0, 1, 3, 7, 15, 31, 63, 127]);

/// One drawing of a picture.
#[derive(Clone, Copy)]
pub struct Picture {
    pub width: u8,
    pub height: u8,
    /// Where its columns start in the program, or zero for a solid block.
    pub drawing: u16,
    pub is_mirrored: bool,
}

impl Picture {
    pub const NONE: Self = Self::block(0, 0);

    pub const fn block(width: u8, height: u8) -> Self {
        Self { width, height, drawing: 0, is_mirrored: false }
    }

    /// The object at `address` in the program, as it looks after so many `frames`.
    #[inline(always)]
    pub fn at(code: impl Code, address: u16, frames: u16) -> Self {
        let [width, height] = code.word(address + 2).to_le_bytes();
        let [drawings, period] = code.word(address + 4).to_le_bytes();
        let mut drawing = address + 2 + PICTURE_HEAD;
        if drawings == 0 {
            drawing = 0;
        } else if drawings > 1 && period > 0 {
            let nth = frames / u16::from(period) % u16::from(drawings);
            let strips = times(nth as i16, (height.wrapping_add(7) / 8).into());
            drawing = drawing.wrapping_add_signed(times(strips, width.into()));
        }
        Self { width, height, drawing, is_mirrored: false }
    }
}

/// Eight rows of a script's screen. Everything is clipped to it.
pub struct Strip<'a> {
    /// The y of its top row, a multiple of eight.
    pub top: u8,
    /// From x = 0, with the top pixel in bit 0.
    pub columns: &'a mut [u8],
}

impl Strip<'_> {
    /// Whether any of `height` rows from `y` down is in it.
    #[inline(always)]
    pub fn meets(&self, y: i16, height: u8) -> bool {
        (i16::from(self.top).wrapping_sub(y).wrapping_add(7) as u16) < u16::from(height) + 7
    }

    /// Darkens the picture's pixels.
    #[inline(never)]
    pub fn draw(&mut self, code: impl Code, x: i16, y: i16, picture: &Picture) {
        let (start, end) = (x.max(0) as u16, x.wrapping_add(picture.width.into()).max(0) as u16);
        let end = usize::from(end).min(self.columns.len());
        if !self.meets(y, picture.height) || usize::from(start) >= end {
            return;
        }
        let (columns, below) = (&mut self.columns[start.into()..end], y - i16::from(self.top));
        let rows = rows_above(below + i16::from(picture.height)) & !rows_above(below);
        if picture.drawing == 0 {
            return columns.iter_mut().for_each(|column| *column |= rows);
        }
        let cut_off = (start as u8).wrapping_sub(x as u8);
        let first = if picture.is_mirrored { picture.width - 1 - cut_off } else { cut_off };
        let strip = (7 - below) as u16 / 8;
        let at = picture.drawing.wrapping_add(times(strip as i16, picture.width.into()) as u16);
        paint(
            code,
            at.wrapping_add(first.into()),
            columns,
            picture,
            rows,
            rows_above(below & 7) + 1,
        );
    }
}

/// From the picture's strip at `at`, which starts in these `rows`, and the one above, which spills over.
///
/// An AVR shifts one bit at a time but multiplies at once, so columns move down by a `factor`.
#[inline(never)]
fn paint(
    code: impl Code,
    mut at: u16,
    columns: &mut [u8],
    picture: &Picture,
    rows: u8,
    factor: u8,
) {
    let step = if picture.is_mirrored { -1 } else { 1 };
    for column in columns {
        let above = code.byte(at.wrapping_sub(picture.width.into()));
        let spilt = ((u16::from(above) * u16::from(factor)) >> 8) as u8;
        *column |= rows & (spilt | code.byte(at).wrapping_mul(factor));
        at = at.wrapping_add_signed(step);
    }
}

/// An AVR takes 36 B for each product of two words, so there is only this one.
#[inline(never)]
pub fn times(first: i16, second: i16) -> i16 {
    first.wrapping_mul(second)
}

/// The bits of a column above `row`, which may lie outside it.
#[inline(never)]
fn rows_above(row: i16) -> u8 {
    if row < 0 { 0 } else { ROWS_ABOVE.get(row as usize).unwrap_or(u8::MAX) }
}
