//! One strip of a pixel display's stage. Every drawing is clipped to it, so a board needs RAM for one
//! strip and not for a second frame.

use super::Line;
use crate::{
    features::SCRIPT,
    rom::{Rom, rom},
    screen::{Display, Stage, font::Font},
    variant::{Glyph, Sprite},
};

/// Pixels across the stage.
pub const WIDTH: u8 = Stage::WIDTH as u8;

/// A script can have all of an OLED. What the others draw beyond the stage is never shown.
const MOST_COLUMNS: usize =
    if SCRIPT { Display::Oled.geometry().width as usize } else { Stage::WIDTH };

const BITS: Rom = rom!(&[1, 2, 4, 8, 16, 32, 64, 128]);

/// What a rectangle does to the pixels under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    /// Darkens them.
    Dark,
    /// Clears them.
    Light,
    /// Flips them.
    Invert,
}

/// An x or y just off the left or top wraps round to nearly 256, and is clipped like any other.
#[repr(C)]
pub struct Bank {
    /// The y of its top row.
    pub top: u8,
    /// Room to spell a number in, for [`Self::number`].
    pub digits: Line,
    /// Eight pixels each, with the top one in bit 0.
    pub columns: [u8; MOST_COLUMNS],
}

/// An AVR shifts one bit at a time but multiplies at once, so columns move down by multiplying.
#[derive(Clone, Copy)]
struct Shift {
    factor: u8,
    /// How many strips above this one the columns start.
    bytes_above: u8,
}

impl Bank {
    /// The top one, with nothing in it.
    pub const BLANK: Self = Self { top: 0, digits: Line::EMPTY, columns: [0; _] };

    /// The columns that are on the stage.
    pub fn stage(&self) -> &[u8; Stage::WIDTH] {
        self.columns.first_chunk().expect("a bank is as wide as the stage")
    }

    /// Whether any of `height` rows from `y` down is in this strip.
    pub fn meets(&self, y: u8, height: u8) -> bool {
        self.top.wrapping_sub(y).wrapping_add(7) < height + 7
    }

    /// The bit of this strip's columns that is row `y`, or none if that lies outside it.
    #[inline(never)]
    pub fn row_bit(&self, y: u8) -> u8 {
        BITS.get(y.wrapping_sub(self.top).into()).unwrap_or(0)
    }

    /// How columns that start at `y` fall in this strip, which they must meet.
    #[inline(never)]
    fn shift(&self, y: u8) -> Shift {
        let below = y.wrapping_sub(self.top);
        let factor = BITS.get((below % 8).into()).unwrap_or(0);
        Shift { factor, bytes_above: (below / 8).wrapping_neg() % 4 }
    }

    /// Darkens the pixels of `bits` in column `x`.
    #[inline(always)]
    fn column(&mut self, x: u8, Shift { factor, bytes_above }: Shift, bits: u16) {
        let Some(column) = self.columns.get_mut(usize::from(x)) else { return };
        let [upper, lower] = bits.to_le_bytes();
        let spill = |byte: u8| (u16::from(byte) * u16::from(factor)).to_le_bytes()[1];
        *column |= match bytes_above {
            0 => upper.wrapping_mul(factor),
            1 => spill(upper) | lower.wrapping_mul(factor),
            _ => spill(lower),
        };
    }

    /// Moves its first `width` columns by `distance`, and clears all the others.
    #[inline(never)]
    pub fn move_right(&mut self, width: u8, distance: u8) {
        let (start, end) = (usize::from(distance), usize::from(distance + width));
        self.columns.copy_within(..usize::from(width), start);
        self.columns[..start].fill(0);
        self.columns[end..].fill(0);
    }

    /// Fills a rectangle.
    #[inline(never)]
    pub fn rectangle(&mut self, x: u8, y: u8, width: u8, height: u8, ink: Ink) {
        if !self.meets(y, height) {
            return;
        }
        // The rows of this strip from a given one down.
        let from = |y: u8| {
            rom!(&[0xff, 0xfe, 0xfc, 0xf8, 0xf0, 0xe0, 0xc0, 0x80])
                .get((y.wrapping_sub(self.top) as i8).max(0) as usize)
                .unwrap_or(0)
        };
        let rows = from(y) & !from(y.wrapping_add(height));
        let keep = if ink == Ink::Invert { 0xff } else { !rows };
        let flip = if ink == Ink::Light { 0 } else { rows };
        for offset in 0..width {
            if let Some(column) = self.columns.get_mut(usize::from(x.wrapping_add(offset))) {
                *column = *column & keep ^ flip;
            }
        }
    }

    /// Draws a sprite, which must meet the bank.
    #[inline(never)]
    pub fn sprite(&mut self, mut x: u8, y: u8, sprite: &Sprite) {
        let shift = self.shift(y);
        for &column in &sprite.0 {
            let bits = u16::from_le_bytes(column);
            if bits != 0 {
                self.column(x, shift, bits);
            }
            x = x.wrapping_add(1);
        }
    }

    /// Draws a glyph.
    #[inline(never)]
    pub fn glyph(&mut self, mut x: u8, y: u8, glyph: &Glyph) {
        if self.meets(y, Glyph::HEIGHT as u8) {
            let shift = self.shift(y);
            for &column in &glyph.columns {
                self.column(x, shift, column.into());
                x = x.wrapping_add(1);
            }
        }
    }

    /// Draws columns of up to eight pixels.
    #[inline(never)]
    pub(crate) fn symbol(&mut self, mut x: u8, y: u8, columns: Rom) {
        if self.meets(y, Glyph::HEIGHT as u8) {
            let shift = self.shift(y);
            for column in columns.bytes() {
                self.column(x, shift, column.into());
                x = x.wrapping_add(1);
            }
        }
    }

    #[inline(never)]
    pub(crate) fn character(&mut self, x: u8, y: u8, font: Font, character: u8) {
        self.symbol(x, y, font.columns(character));
    }

    /// Writes a few words in small print.
    pub(crate) fn label(&mut self, mut x: u8, y: u8, text: Rom) {
        for character in text.bytes() {
            self.character(x, y, Font::Small, character);
            x += Font::Small.width(1);
        }
    }

    /// Writes a line in the middle of its row.
    #[inline(always)]
    pub fn centred_text(&mut self, y: u8, font: Font, text: &[u8]) {
        self.centred_text_in(WIDTH, y, font, text);
    }

    /// The same, in a row of any width.
    #[inline(never)]
    pub fn centred_text_in(&mut self, width: u8, y: u8, font: Font, text: &[u8]) {
        if self.meets(y, font.height()) {
            let mut x = (width + 1).saturating_sub(font.width(text.len() as u8)) / 2;
            for &character in text {
                self.character(x, y, font, character);
                x += font.width(1);
            }
        }
    }

    /// Writes [`Self::digits`] so that their last gap ends before `x`, and gives the x where they start.
    #[inline(never)]
    pub fn number(&mut self, mut x: u8, y: u8, font: Font) -> u8 {
        while let Some(digit) = self.digits.pop() {
            x = x.wrapping_sub(font.width(1));
            self.character(x, y, font, digit);
        }
        x
    }
}
