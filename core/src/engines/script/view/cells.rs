//! Draws a script on a 16x2: as pixels first, which are then cut into cells.

use core::ops::Range;

use super::{
    super::{program::Code, stage::Axis},
    View,
};
use crate::{
    draw::{COLUMNS, Line},
    screen::CellFrame,
    variant::{Glyph, is_showable},
};

const CELLS: u8 = CellFrame::CELLS as u8;
const WIDTH: u8 = Glyph::WIDTH as u8;
/// In a cell that has no code yet.
const UNDECIDED: u8 = 0x80;

type Columns = [u8; Glyph::WIDTH];
/// The upper row of cells, and then the lower.
type Canvas = [u8; 2 * CellFrame::WIDTH];

/// Hands out the glyphs, first come, first served.
#[repr(C)]
struct Cutter<'a> {
    frame: &'a mut CellFrame,
    slots: u8,
    is_exact: bool,
    /// The cell that each slot was first given to.
    owners: [u8; CellFrame::SLOTS],
    canvas: &'a Canvas,
}

impl<C: Code> View<'_, C> {
    /// Tells whether there were glyphs enough.
    #[inline(never)]
    pub fn draw_cells(self, frame: &mut CellFrame) -> bool {
        frame.codes.as_flattened_mut().fill(UNDECIDED);
        self.put_texts(frame);
        let mut canvas = [0; _];
        self.draw_canvas(&mut canvas);
        let is_exact = self.cut(&canvas, frame);
        self.put_tally(frame);
        is_exact
    }

    #[inline(never)]
    fn draw_canvas(self, canvas: &mut Canvas) {
        let (upper, lower) = canvas.split_at_mut(CellFrame::WIDTH);
        // A board with a 16x2 has the least RAM to spare.
        self.draw_world::<1>(upper, 0);
        self.draw_world::<1>(lower, 8);
    }

    /// The cells of older actors come first.
    #[inline(never)]
    fn cut(self, canvas: &Canvas, frame: &mut CellFrame) -> bool {
        let mut cutter = Cutter { frame, slots: 0, is_exact: true, owners: [0; _], canvas };
        for actor in self.scene().actors() {
            if usize::from(cutter.slots) < CellFrame::SLOTS
                && let Some(actor) = self.scene().actor(actor)
            {
                self.count(|effort| effort.claims += 1);
                let (columns, rows) = (self.extent(actor, Axis::X), self.extent(actor, Axis::Y));
                if rows.start < 8 && rows.end > 0 {
                    cutter.decide_row(0, columns.clone());
                }
                if rows.start < 16 && rows.end > 8 {
                    cutter.decide_row(COLUMNS, columns);
                }
            }
        }
        (0..CELLS).for_each(|cell| cutter.decide(cell));
        let inked = (0..CELLS).filter(|&cell| *columns_of(canvas, cell) != [0; _]);
        self.count(|effort| effort.inked_cells += inked.count() as u32);
        cutter.is_exact
    }

    #[inline(never)]
    fn put_texts(self, frame: &mut CellFrame) {
        for text in self.texts() {
            let Some(row) = frame.codes.get_mut((text.y() >> 3) as usize) else {
                continue;
            };
            let letters = self.scene().objects.find(text.letters());
            let mut at = text.column().wrapping_neg() as u16;
            for code in row {
                if at < letters.length {
                    self.count(|effort| effort.letters += 1);
                    let letter = self.scene().objects.byte(letters, at);
                    *code = if is_showable(letter.into()) { letter } else { b'?' };
                }
                at = at.wrapping_add(1);
            }
        }
    }

    /// At the end of the top row, or else of the bottom one, while that hides nothing.
    #[inline(never)]
    fn put_tally(self, frame: &mut CellFrame) {
        let mut line = Line::EMPTY;
        self.write_tally(b'x', &mut line);
        for end in [COLUMNS, CELLS] {
            let start = end - line.length();
            // The space before it keeps it apart from the script's own words.
            if (start - 1..end).all(|cell| *frame.cell(cell) == b' ') {
                return frame.put_text(start, &line);
            }
        }
    }
}

impl Cutter<'_> {
    /// The cells that these `columns` of pixels fall in.
    #[inline(never)]
    fn decide_row(&mut self, first_cell: u8, columns: Range<i16>) {
        let mut left = 0;
        for cell in first_cell..first_cell + COLUMNS {
            let right = left + i16::from(WIDTH);
            if columns.start < right && columns.end > left {
                self.decide(cell);
            }
            left = right;
        }
    }

    #[inline(never)]
    fn decide(&mut self, cell: u8) {
        if *self.frame.cell(cell) == UNDECIDED {
            let code = self.code_for(cell);
            *self.frame.cell(cell) = code;
        }
    }

    #[inline(never)]
    fn code_for(&mut self, cell: u8) -> u8 {
        let columns = columns_of(self.canvas, cell);
        let [a, b, c, d, e] = *columns;
        let rows = a | b | c | d | e;
        if rows == 0 {
            return b' ';
        } else if a & b & c & d & e == 0xff {
            return CellFrame::BLOCK;
        }
        for slot in 0..CellFrame::SLOTS as u8 {
            let owner = &mut self.owners[usize::from(slot)];
            if slot == self.slots {
                (*owner, self.slots) = (cell, slot + 1);
                self.frame.put_glyph(cell, slot, &Glyph::drawing(*columns), b'*');
                return slot;
            }
            // Spelled out, since a call to `memcmp` takes longer than telling most cells apart.
            let other = columns_of(self.canvas, *owner);
            if other[0] == a && other[1] == b && other[2] == c && other[3] == d && other[4] == e {
                return slot;
            }
        }
        self.is_exact = false;
        likeness(rows)
    }
}

#[inline(always)]
fn columns_of(canvas: &Canvas, cell: u8) -> &Columns {
    &canvas.as_chunks().0[usize::from(cell % CELLS)]
}

/// A character that has its ink in about these rows.
fn likeness(rows: u8) -> u8 {
    match () {
        () if rows & 0b0001_1111 == 0 => b'_',
        () if rows & 0b1111_1000 == 0 => b'"',
        () if rows & 0b1100_0011 == 0 => b'-',
        () if rows & 0b0000_0011 == 0 => b'o',
        () => b'#',
    }
}
