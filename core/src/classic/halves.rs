//! Four rows of half cells, within the 16x2's eight glyphs.

use super::Piece;
use crate::{
    draw::{COLUMNS, PLAYER_SLOT},
    screen::CellFrame,
    variant::Glyph,
};

const CELLS: usize = CellFrame::CELLS;

/// The upper and the lower half of a cell.
type Pair = [Piece; 2];
const EMPTY: Pair = [Piece::Nothing; 2];

#[repr(C)]
pub struct Halves {
    /// What each slot's glyph shows.
    slots: [Pair; CellFrame::SLOTS],
    /// What each piece looks like, in the top four rows.
    looks: [[u8; Glyph::WIDTH]; Piece::COUNT],
    cells: [Pair; CELLS],
}

impl Halves {
    pub const EMPTY: Self = Self { slots: [EMPTY; _], looks: [[0; _]; _], cells: [EMPTY; _] };

    /// Each two rows of the glyph become one.
    #[inline(never)]
    pub fn set_look(&mut self, piece: Piece, glyph: &Glyph) {
        for (half, &column) in self.looks[piece as usize].iter_mut().zip(&glyph.columns) {
            let pairs = (column | column >> 1) & 0x55;
            let fours = (pairs | pairs >> 1) & 0x33;
            *half = (fours | fours >> 2) & 0x0f;
        }
    }

    #[inline(never)]
    pub fn place(&mut self, piece: Piece, column: u8, row: u8) {
        let place = &mut self.cells[usize::from(row / 2 * COLUMNS + column)][usize::from(row % 2)];
        *place = piece.max(*place);
    }

    /// First all that matters to survival, then pickups and bullets in whatever slots are left.
    #[inline(never)]
    pub fn draw(&mut self, frame: &mut CellFrame) {
        self.draw_pieces(frame, Piece::Boss);
        self.draw_pieces(frame, Piece::Nothing);
    }

    #[inline(never)]
    fn draw_pieces(&mut self, frame: &mut CellFrame, least: Piece) {
        let counted = |piece: Piece| if piece >= least { piece } else { Piece::Nothing };
        for cell in 0..CELLS as u8 {
            let [upper, lower] = self.cells[usize::from(cell)];
            let (upper, lower) = (counted(upper), counted(lower));
            if upper != Piece::Nothing || lower != Piece::Nothing {
                self.draw_cell(frame, cell, upper, lower);
            }
        }
    }

    #[inline(never)]
    fn draw_cell(&mut self, frame: &mut CellFrame, cell: u8, upper: Piece, lower: Piece) {
        let stand_in = upper.max(lower).stand_in();
        let Some(slot) = self.slot_for(upper, lower) else {
            if *frame.cell(cell) == b' ' {
                *frame.cell(cell) = stand_in;
            }
            return;
        };
        if self.holds(slot, upper, lower) {
            *frame.cell(cell) = slot;
            return;
        }
        self.slots[usize::from(slot)] = [upper, lower];
        frame.stand_ins[usize::from(slot)] = 0;
        let mut glyph = Glyph::default();
        for (x, column) in glyph.columns.iter_mut().enumerate() {
            *column = self.looks[upper as usize][x] | self.looks[lower as usize][x] << 4;
        }
        frame.put_glyph(cell, slot, &glyph, stand_in);
    }

    /// The same pieces get the same slot from frame to frame, since a new glyph is slow to send.
    #[inline(never)]
    fn slot_for(&self, upper: Piece, lower: Piece) -> Option<u8> {
        const SHARED: u8 = CellFrame::SLOTS as u8 - 1;
        if upper.max(lower) == Piece::Player {
            return Some(PLAYER_SLOT);
        }
        let mut slot = (upper as u8 + 2 * lower as u8) % SHARED;
        for _ in 0..SHARED {
            slot = if slot == SHARED { 1 } else { slot + 1 };
            if self.holds(slot, upper, lower) || self.holds(slot, Piece::Nothing, Piece::Nothing) {
                return Some(slot);
            }
        }
        None
    }

    #[inline(never)]
    fn holds(&self, slot: u8, upper: Piece, lower: Piece) -> bool {
        let held = &self.slots[usize::from(slot)];
        held[0] == upper && held[1] == lower
    }
}
