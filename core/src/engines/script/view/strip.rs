//! Draws a picture in a strip: eight rows of a script's screen, as a byte for each column.

use super::super::{machine::times, picture::Picture, program::Code};
use crate::rom::{Rom, rom};

const ROWS_ABOVE: Rom = rom!(&[0, 1, 3, 7, 15, 31, 63, 127]);

/// Darkens those of its pixels that fall in the strip, and gives how many columns it had to read.
///
/// `y` counts from the strip's top row, which is bit 0.
#[inline(never)]
pub fn draw(
    code: impl Code,
    strip: &mut [u8],
    x: i16,
    y: i16,
    picture: Picture,
    is_mirrored: bool,
) -> usize {
    let (width, height) = (picture.size.width(), picture.size.height());
    let rows = rows_above(y.wrapping_add(height.into())) & !rows_above(y);
    let end = (x.wrapping_add(width.into()).max(0) as usize).min(strip.len());
    let start = x.max(0);
    let Some(columns) = strip.get_mut(start as usize..end) else { return 0 };
    if picture.drawing == 0 {
        columns.iter_mut().for_each(|column| *column |= rows);
        return 0;
    }
    let cut_off = (start as u8).wrapping_sub(x as u8);
    let first = if is_mirrored { width.wrapping_add(!cut_off) } else { cut_off };
    // One of the picture's strips starts in these rows, and the one above it spills over.
    let above = times((7_i16.wrapping_sub(y)) >> 3, width.into());
    let at = picture.drawing.wrapping_add_signed(above).wrapping_add(first.into());
    let (down, step) = (y as u8 & 7, if is_mirrored { -1 } else { 1 });
    let spilt = rows_above(down.into());
    paint(code, at, step, columns, rows & !spilt, down);
    paint(code, at.wrapping_sub(width.into()), step, columns, rows & spilt, down);
    columns.len()
}

/// From the picture's columns at `at`, turned `down` so that their lowest rows come in at the top.
#[inline(never)]
fn paint(code: impl Code, mut at: u16, step: i8, columns: &mut [u8], rows: u8, down: u8) {
    if rows != 0 {
        for column in columns {
            // An AVR turns a byte by any other number of bits in a slow loop.
            let turn =
                |byte: u8, by: u8| if down & by == 0 { byte } else { byte.rotate_left(by.into()) };
            *column |= rows & turn(turn(turn(code.byte(at), 4), 2), 1);
            at = at.wrapping_add_signed(step.into());
        }
    }
}

/// The bits of a column above `row`, which may lie outside it.
#[inline(never)]
fn rows_above(row: i16) -> u8 {
    if row < 0 { 0 } else { ROWS_ABOVE.get(row as usize).unwrap_or(u8::MAX) }
}
