//! The part of a pixel display that games are drawn on.

use super::{AsText, Geometry};

/// Six banks of 84 columns, which a larger display shows in its middle.
///
/// A byte is eight pixels down, with bit 0 on top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage(pub [[u8; Self::WIDTH]; Self::BANKS]);

impl Stage {
    /// Pixels across.
    pub const WIDTH: usize = 84;
    /// Pixels down.
    pub const HEIGHT: usize = 48;
    /// Strips of eight rows.
    pub const BANKS: usize = Self::HEIGHT / 8;
    /// The rows of text that a bank is read out as.
    pub const ROWS_PER_BANK: u8 = 4;
    /// No pixel is dark.
    pub const BLANK: Self = Self([[0; _]; _]);

    /// The column and the bank at which it starts on a display of this shape.
    pub const fn corner(geometry: Geometry) -> (u8, u8) {
        ((geometry.width - Self::WIDTH as u8) / 2, (geometry.height - Self::HEIGHT as u8) / 16)
    }

    /// A column of the display that is otherwise empty. Two dotted lines show where the stage ends.
    pub fn border(geometry: Geometry, bank: u8, x: u8) -> u8 {
        let (left, top) = Self::corner(geometry);
        let is_beside = bank.wrapping_sub(top) < Self::BANKS as u8;
        let [first, second] = Self::border_columns(geometry);
        let is_line = left >= 3 && (x == first || x == second);
        if is_beside && is_line { 0x55 } else { 0 }
    }

    /// Where those lines are, on a display that has room for them.
    pub const fn border_columns(geometry: Geometry) -> [u8; 2] {
        let left = Self::corner(geometry).0;
        [left.wrapping_sub(3), left + Self::WIDTH as u8 + 2]
    }
}

impl AsText for Stage {
    fn character(&self, column: u8, row: u8) -> Option<u8> {
        Some(character(
            *self.0.get(usize::from(row / Self::ROWS_PER_BANK))?.get(usize::from(column))?,
            row,
        ))
    }
}

/// The stage's columns in one bank. It stands for the stage while that bank's rows are read.
pub type StageBank = [u8; Stage::WIDTH];

impl AsText for StageBank {
    fn character(&self, column: u8, row: u8) -> Option<u8> {
        let is_on_stage = usize::from(row / Stage::ROWS_PER_BANK) < Stage::BANKS;
        self.get(usize::from(column)).filter(|_| is_on_stage).map(|&bits| character(bits, row))
    }
}

/// A character for two pixels of a column, one above the other.
pub(super) fn character(column: u8, row: u8) -> u8 {
    let pair = column >> (row % Stage::ROWS_PER_BANK * 2);
    match (pair & 1 != 0, pair & 2 != 0) {
        (false, false) => b' ',
        (true, false) => b'"',
        (false, true) => b'.',
        (true, true) => b'#',
    }
}
