//! Draws a script's pictures and letters, eight rows at a time.

use core::ops::Range;

use super::super::{
    machine::times,
    program::{Code, FIRST_OBJECT},
    stage::PICTURE_HEAD,
};
use crate::rom::{Rom, rom};

const ROWS_ABOVE: Rom = rom!(&[0, 1, 3, 7, 15, 31, 63, 127]);

/// One drawing of a picture.
#[derive(Clone, Copy)]
pub struct Picture {
    pub width: u8,
    pub height: u8,
    /// Where its columns start in the program, or zero for a solid block.
    pub drawing: u16,
}

impl Picture {
    pub const fn block(width: u8, height: u8) -> Self {
        Self { width, height, drawing: 0 }
    }

    /// The one in the program that `reference` names, as it looks after so many `frames`.
    #[inline(never)]
    pub fn of(code: impl Code, reference: i16, frames: u16) -> Self {
        let head = (reference as u16).wrapping_sub(FIRST_OBJECT - 2);
        let [width, height, drawings, period] = code.instruction(head).unwrap_or_default();
        let mut drawing = head.wrapping_add(PICTURE_HEAD);
        if drawings == 0 {
            drawing = 0;
        } else if drawings > 1 && period > 0 {
            let nth = frames / u16::from(period) % u16::from(drawings);
            let strips = times(nth as i16, (height.wrapping_add(7) / 8).into());
            drawing = drawing.wrapping_add_signed(times(strips, width.into()));
        }
        Self { width, height, drawing }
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
    /// Whether any of these rows is in it.
    #[inline(always)]
    pub fn meets(&self, rows: Range<i16>) -> bool {
        rows.start < i16::from(self.top) + 8 && rows.end > self.top.into()
    }

    /// Darkens the picture's pixels.
    #[inline(never)]
    pub fn draw(&mut self, code: impl Code, x: i16, y: i16, picture: Picture, is_mirrored: bool) {
        let below = y.wrapping_sub(self.top.into());
        let rows = rows_above(below.wrapping_add(picture.height.into())) & !rows_above(below);
        let end = (x.wrapping_add(picture.width.into()).max(0) as usize).min(self.columns.len());
        let start = x.max(0);
        let Some(columns) = self.columns.get_mut(start as usize..end) else { return };
        if picture.drawing == 0 {
            return columns.iter_mut().for_each(|column| *column |= rows);
        }
        let cut_off = (start as u8).wrapping_sub(x as u8);
        let first = if is_mirrored { picture.width.wrapping_add(!cut_off) } else { cut_off };
        // One of the picture's strips starts in these rows, and the one above it spills over.
        let strip = times((7_i16.wrapping_sub(below)) >> 3, picture.width.into());
        let at = picture.drawing.wrapping_add_signed(strip).wrapping_add(first.into());
        let (down, step) = (below as u8 & 7, if is_mirrored { -1 } else { 1 });
        let spilt = rows_above(down.into());
        paint(code, at, step, columns, rows & !spilt, down);
        paint(code, at.wrapping_sub(picture.width.into()), step, columns, rows & spilt, down);
    }
}

/// From the picture's columns at `at`, turned `down` so that their lowest rows come in at the top.
#[inline(never)]
fn paint(code: impl Code, mut at: u16, step: i8, columns: &mut [u8], rows: u8, down: u8) {
    if rows != 0 {
        for column in columns {
            *column |= rows & code.byte(at).rotate_left(down.into());
            at = at.wrapping_add_signed(step.into());
        }
    }
}

/// The bits of a column above `row`, which may lie outside it.
#[inline(never)]
fn rows_above(row: i16) -> u8 {
    if row < 0 { 0 } else { ROWS_ABOVE.get(row as usize).unwrap_or(u8::MAX) }
}
