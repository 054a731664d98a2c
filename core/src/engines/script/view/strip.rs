//! Draws a script's pictures and letters, eight rows at a time.

use super::super::{program::Code, stage::PICTURE_HEAD};
use crate::rom::{Rom, rom};

const BITS: Rom = rom!(&[1, 2, 4, 8, 16, 32, 64, 128]);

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
    #[inline(never)]
    pub fn at(code: impl Code, address: u16, frames: u16) -> Self {
        let head = address.wrapping_add(2);
        let [width, height, drawings, period] = code.instruction(head);
        let mut drawing = head.wrapping_add(PICTURE_HEAD);
        if drawings == 0 {
            drawing = 0;
        } else if drawings > 1 {
            let nth = frames / u16::from(period.max(1)) % u16::from(drawings);
            let size = u16::from(width) * u16::from(height.div_ceil(8));
            drawing = drawing.wrapping_add(nth.wrapping_mul(size));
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
        if !self.meets(y, picture.height) {
            return;
        }
        let (rows, factor) = (self.rows(y, picture.height), factor(y));
        // The picture's strip that starts in this one. The one above it spills over.
        let strip = (i16::from(self.top) - y + 7) as u16 / 8;
        let (hidden, columns) = self.span(x, picture.width);
        if picture.drawing == 0 {
            return columns.iter_mut().for_each(|column| *column |= rows);
        }
        let width = u16::from(picture.width);
        let (first, step) = match picture.is_mirrored {
            true => (picture.width.wrapping_sub(hidden).wrapping_sub(1), -1),
            false => (hidden, 1),
        };
        let mut at = picture.drawing.wrapping_add(strip * width).wrapping_add(first.into());
        for column in columns {
            let spilt = u16::from(code.byte(at.wrapping_sub(width))) * u16::from(factor);
            *column |= (code.byte(at).wrapping_mul(factor) | spilt.to_le_bytes()[1]) & rows;
            at = at.wrapping_add_signed(step);
        }
    }

    /// Writes a letter on a clear ground of `size`.
    #[inline(never)]
    pub fn letter(&mut self, x: i16, y: i16, size: (u8, u8), shape: Rom) {
        if !self.meets(y, size.1) {
            return;
        }
        let (rows, factor) = (self.rows(y, size.1), factor(y));
        let starts_above = y < self.top.into();
        let (hidden, columns) = self.span(x, size.0);
        for (at, column) in (usize::from(hidden)..).zip(columns) {
            let moved = u16::from(shape.get(at).unwrap_or(0)) * u16::from(factor);
            let [own, spilt] = moved.to_le_bytes();
            *column = *column & !rows | if starts_above { spilt } else { own };
        }
    }

    /// The bits of `height` rows from `y` down, which must meet it.
    #[inline(never)]
    fn rows(&self, y: i16, height: u8) -> u8 {
        let above = |y: i16| {
            let row = (y - i16::from(self.top)).max(0);
            BITS.get(row as usize).unwrap_or(0).wrapping_sub(1)
        };
        above(y + i16::from(height)) & !above(y)
    }

    /// How many of `width` columns from `x` on lie off the left edge, and those that are in it.
    #[inline(always)]
    fn span(&mut self, x: i16, width: u8) -> (u8, &mut [u8]) {
        let start = x.max(0) as usize;
        let end = (x.saturating_add(width.into()).max(0) as usize).min(self.columns.len());
        let columns = self.columns.get_mut(start..end).unwrap_or_default();
        ((start as u8).wrapping_sub(x as u8), columns)
    }
}

/// An AVR shifts one bit at a time but multiplies at once, so columns move down by multiplying.
fn factor(y: i16) -> u8 {
    BITS.get(usize::from(y as u8 % 8)).unwrap_or(0)
}
