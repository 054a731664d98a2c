//! The memory of a display of character cells.

use super::{AsText, font::Font};
use crate::{features::SCRIPT, variant::Glyph};

/// 32 character codes, and the eight glyphs that codes 0 to 7 stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C)] // Glyphs and stand-ins are then cleared in one go.
pub struct CellFrame {
    /// The top row, then the bottom one.
    pub codes: [[u8; Self::COLUMNS]; Self::ROWS],
    /// Rows from the top, with the leftmost pixel in bit 4. A glyph that no code uses is blank.
    pub glyphs: [[u8; Glyph::HEIGHT]; Self::SLOTS],
    /// What each glyph is printed as in text, or zero if no code uses it.
    pub stand_ins: [u8; Self::SLOTS],
}

impl CellFrame {
    /// Characters across.
    pub const COLUMNS: usize = 16;
    /// Characters down.
    pub const ROWS: usize = 2;
    /// Characters in all.
    pub const CELLS: usize = Self::COLUMNS * Self::ROWS;
    /// Glyphs that the controller can hold.
    pub const SLOTS: usize = 8;
    /// Pixels across.
    pub const WIDTH: usize = Self::COLUMNS * Glyph::WIDTH;
    /// Pixels down.
    pub const HEIGHT: usize = Self::ROWS * Glyph::HEIGHT;
    /// The code of a cell that is all dark, in the usual ROM. The rarer one has a letter there.
    pub const BLOCK: u8 = 0xff;
    /// Every byte is zero, which is no picture that the console draws.
    pub const ZEROED: Self = Self { codes: [[0; _]; _], glyphs: [[0; _]; _], stand_ins: [0; _] };

    /// Whether the pixel is dark.
    pub fn pixel(&self, x: usize, y: usize) -> bool {
        let code = self.codes[y / Glyph::HEIGHT][x / Glyph::WIDTH];
        let (x, y) = (x % Glyph::WIDTH, y % Glyph::HEIGHT);
        match self.glyphs.get(usize::from(code)) {
            Some(glyph) => glyph[y] << x & 0x10 != 0,
            None if SCRIPT && code == Self::BLOCK => true,
            None => Font::Large.column(code, x as u8) >> y & 1 != 0,
        }
    }
}

impl AsText for CellFrame {
    fn character(&self, column: u8, row: u8) -> Option<u8> {
        let code = self.codes.get(usize::from(row))?.get(usize::from(column))?;
        if SCRIPT && *code == Self::BLOCK {
            return Some(b'#');
        }
        Some(*self.stand_ins.get(usize::from(*code)).unwrap_or(code))
    }
}
