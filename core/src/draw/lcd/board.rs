//! Fits a game's pieces into the 16x2's cells and eight glyphs, with one or two pieces to a cell.

use super::{COLUMNS, PLAYER_SLOT};
use crate::{rom::rom, screen::LcdFrame, variant::Glyph};

const CELLS: usize = LcdFrame::COLUMNS * LcdFrame::ROWS;

/// What can stand on the board. Where two fall on one place, the later in this list is seen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    Nothing,
    Pickup,
    Bullet,
    Boss,
    Enemy,
    OtherEnemy,
    Shot,
    Player,
}

impl Piece {
    /// Whether the game is still fair without it.
    fn is_extra(self) -> bool {
        self < Self::Boss
    }

    /// The built-in character that can stand for it.
    fn stand_in(self) -> u8 {
        rom!(b" +-B@@o>").get(self as usize).unwrap_or(b'?')
    }
}

#[repr(C)]
pub struct Board {
    /// Whether there are four rows of half cells, and not two of whole ones.
    halved: bool,
    /// What each slot's glyph shows.
    slots: [[Piece; 2]; LcdFrame::SLOTS],
    /// What each piece looks like. When `halved`, only the top four rows count.
    looks: [Glyph; 8],
    /// The upper and lower half of each cell.
    cells: [[Piece; 2]; CELLS],
}

impl Board {
    pub fn new(halved: bool) -> Self {
        let nothing = [Piece::Nothing; 2];
        Self { halved, slots: [nothing; _], looks: [Glyph::default(); _], cells: [nothing; _] }
    }

    /// On half cells, each two rows of the glyph become one.
    #[inline(never)]
    pub fn set_look(&mut self, piece: Piece, glyph: &Glyph) {
        let look = &mut self.looks[piece as usize];
        *look = *glyph;
        if self.halved {
            look.character = 0;
            for column in &mut look.columns {
                let pairs = (*column | *column >> 1) & 0x55;
                let fours = (pairs | pairs >> 1) & 0x33;
                *column = (fours | fours >> 2) & 0x0f;
            }
        }
    }

    /// Gives the cell that the piece is in.
    #[inline(never)]
    pub fn place(&mut self, piece: Piece, column: u8, row: u8) -> u8 {
        let (row, half) = if self.halved { (row / 2, row % 2) } else { (row, 0) };
        let cell = row * COLUMNS + column;
        let place = &mut self.cells[usize::from(cell)][usize::from(half)];
        *place = piece.max(*place);
        cell
    }

    /// First all that matters to survival, then pickups and bullets in whatever slots are left.
    #[inline(never)]
    pub fn draw(&mut self, frame: &mut LcdFrame) {
        for with_extras in [false, true] {
            for cell in 0..CELLS as u8 {
                let all = self.cells[usize::from(cell)];
                let needed = all.map(|piece| if piece.is_extra() { Piece::Nothing } else { piece });
                if with_extras && all != needed {
                    self.draw_cell(frame, cell, all);
                } else if !with_extras && needed != [Piece::Nothing; 2] {
                    self.draw_cell(frame, cell, needed);
                }
            }
        }
    }

    #[inline(never)]
    fn draw_cell(&mut self, frame: &mut LcdFrame, cell: u8, pieces: [Piece; 2]) {
        let [upper, lower] = pieces;
        let stand_in = upper.max(lower).stand_in();
        let Some(slot) = self.slot_for(pieces) else {
            if *frame.cell(cell) == b' ' {
                *frame.cell(cell) = stand_in;
            }
            return;
        };
        let known = &mut self.slots[usize::from(slot)];
        let mut glyph = self.looks[upper as usize];
        if *known == pieces && glyph.character == 0 {
            *frame.cell(cell) = slot;
            return;
        }
        *known = pieces;
        for (column, below) in glyph.columns.iter_mut().zip(self.looks[lower as usize].columns) {
            *column |= below << 4;
        }
        frame.put_glyph(cell, slot, &glyph, stand_in);
    }

    /// The same pieces get the same slot from frame to frame, since a new glyph is slow to send.
    fn slot_for(&self, pieces @ [upper, lower]: [Piece; 2]) -> Option<u8> {
        if pieces.contains(&Piece::Player) {
            return Some(PLAYER_SLOT);
        }
        const SHARED: u8 = LcdFrame::SLOTS as u8 - 1;
        let mut slot = (upper as u8 + 2 * lower as u8) % SHARED;
        for _ in 0..SHARED {
            slot = if slot == SHARED { 1 } else { slot + 1 };
            let known = self.slots[usize::from(slot)];
            if known == pieces || known == [Piece::Nothing; 2] {
                return Some(slot);
            }
        }
        None
    }
}
