//! Puts text and glyphs in character cells.

use super::Line;
use crate::{screen::CellFrame, variant::Glyph};

/// Cells across.
pub const COLUMNS: u8 = CellFrame::COLUMNS as u8;
/// Kept for the player, then for the explosion and the wipe that take the player's place.
pub const PLAYER_SLOT: u8 = 0;

/// Cells are numbered from 0 along the top row, and from 16 along the bottom one.
impl CellFrame {
    /// Makes every cell a space, and frees every slot.
    pub fn clear(&mut self) {
        self.codes.as_flattened_mut().fill(b' ');
        self.glyphs.as_flattened_mut().fill(0);
        self.stand_ins.fill(0);
    }

    /// The code in a cell.
    pub fn cell(&mut self, cell: u8) -> &mut u8 {
        &mut self.codes.as_flattened_mut()[usize::from(cell) % Self::CELLS]
    }

    /// Writes `line` from `first_cell` on.
    #[inline(never)]
    pub fn put_text(&mut self, first_cell: u8, line: &Line) {
        for (cell, &character) in (first_cell..).zip(line.text()) {
            *self.cell(cell) = character;
        }
    }

    /// Shows `glyph` in `cell`, by way of `slot` unless it is a built-in character.
    /// A slot that already has this `stand_in` is taken to hold the glyph.
    #[inline(never)]
    pub fn put_glyph(&mut self, cell: u8, slot: u8, glyph: &Glyph, stand_in: u8) {
        let is_drawn = glyph.character == 0;
        *self.cell(cell) = if is_drawn { slot } else { glyph.character };
        if !is_drawn
            || core::mem::replace(&mut self.stand_ins[usize::from(slot)], stand_in) == stand_in
        {
            return;
        }
        // Spelled out, so that the five columns stay in registers.
        let [mut a, mut b, mut c, mut d, mut e] = glyph.columns;
        for row in &mut self.glyphs[usize::from(slot)] {
            *row = (((a & 1) << 1 | b & 1) << 1 | c & 1) << 2 | (d & 1) << 1 | e & 1;
            [a, b, c, d, e] = [a >> 1, b >> 1, c >> 1, d >> 1, e >> 1];
        }
    }
}
