//! One strip of the Nokia's screen. Every drawing is clipped to it, so a board needs RAM for one
//! strip and not for a second frame.

use crate::{
    rom::{Rom, rom},
    screen::{NokiaFrame, font::Font},
    variant::{Glyph, Sprite},
};

pub const WIDTH: u8 = NokiaFrame::WIDTH as u8;

/// What a rectangle does to the pixels under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Dark,
    Light,
    Invert,
}

/// An x or y just off the left or top wraps round to nearly 256, and is clipped like any other.
#[repr(C)]
pub struct Bank {
    /// The y of its top row.
    pub top: u8,
    pub columns: [u8; NokiaFrame::WIDTH],
}

/// An AVR shifts one bit at a time but multiplies at once, so columns move down by multiplying.
#[derive(Clone, Copy)]
struct Shift {
    factor: u8,
    /// How many strips above this one the columns start.
    bytes_above: u8,
}

impl Bank {
    /// Whether any of `height` rows from `y` down is in this strip.
    pub fn meets(&self, y: u8, height: u8) -> bool {
        self.top.wrapping_sub(y).wrapping_add(7) < height + 7
    }

    /// How columns that start at `y` fall in this strip, which they must meet.
    #[inline(never)]
    fn shift(&self, y: u8) -> Shift {
        let below = y.wrapping_sub(self.top);
        let factor = rom!(&[1, 2, 4, 8, 16, 32, 64, 128]).get((below % 8).into()).unwrap_or(0);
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

    /// When `shrunk`, four pairs of rows and four of columns each become one: 11 x 11 in all.
    #[inline(never)]
    pub fn sprite(&mut self, mut x: u8, y: u8, sprite: &Sprite, shrunk: bool) {
        let shift = self.shift(y);
        let mut merges: u16 = if shrunk { 0b001_0010_0001_0010 } else { 0 };
        for &column in &sprite.0 {
            let bits = u16::from_le_bytes(column);
            if bits != 0 {
                self.column(x, shift, if shrunk { shrink(bits) } else { bits });
            }
            x = x.wrapping_add(u8::from(merges & 1 == 0));
            merges >>= 1;
        }
    }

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

    #[inline(never)]
    pub fn symbol(&mut self, x: u8, y: u8, columns: Rom) {
        if self.meets(y, Glyph::HEIGHT as u8) {
            let mut glyph = Glyph::default();
            columns.read_piece(0, &mut glyph.columns);
            self.glyph(x, y, &glyph);
        }
    }

    #[inline(never)]
    pub fn text(&mut self, mut x: u8, y: u8, font: Font, text: &[u8]) {
        if !self.meets(y, font as u8 + 2) {
            return;
        }
        let shift = self.shift(y);
        for &character in text {
            for column in font.columns(character).bytes() {
                self.column(x, shift, column.into());
                x += 1;
            }
            x += 1;
        }
    }

    #[inline(never)]
    pub fn centred_text(&mut self, y: u8, font: Font, text: &[u8]) {
        let margin = (WIDTH + 1).saturating_sub(font.width(text.len() as u8)) / 2;
        self.text(margin, y, font, text);
    }
}

/// Merges rows 1 and 2, 4 and 5, 9 and 10, and 12 and 13.
fn shrink(bits: u16) -> u16 {
    bits & 0x003 | bits >> 1 & 0x00e | bits >> 2 & 0x0f8 | bits >> 3 & 0x380 | bits >> 4 & 0x600
}
