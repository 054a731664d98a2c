//! The Nokia 5110's memory.

use super::AsText;

/// Six banks of 84 columns. A byte is eight pixels down, with bit 0 on top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NokiaFrame(pub [[u8; Self::WIDTH]; Self::BANKS]);

impl NokiaFrame {
    /// Pixels across.
    pub const WIDTH: usize = 84;
    /// Pixels down.
    pub const HEIGHT: usize = 48;
    /// Strips of eight rows.
    pub const BANKS: usize = Self::HEIGHT / 8;
    /// No pixel is dark.
    pub const BLANK: Self = Self([[0; _]; _]);

    /// Whether the pixel is dark.
    pub fn pixel(&self, x: usize, y: usize) -> bool {
        self.0[y / 8][x] >> (y % 8) & 1 != 0
    }
}

/// A character for each two pixels, one above the other.
impl AsText for NokiaFrame {
    fn character(&self, column: u8, row: u8) -> Option<u8> {
        let pair = self.0.get(usize::from(row / 4))?.get(usize::from(column))? >> (row % 4 * 2);
        Some(match (pair & 1 != 0, pair & 2 != 0) {
            (false, false) => b' ',
            (true, false) => b'"',
            (false, true) => b'.',
            (true, true) => b'#',
        })
    }
}
