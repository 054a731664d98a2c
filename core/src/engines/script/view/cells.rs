//! Draws a script on a 16x2: as pixels first, which are then cut into cells.

use super::{
    super::{program::Code, stage::Axis},
    Strip, View, WORDS, Y,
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

/// Hands out the glyphs, first come, first served.
#[repr(C)]
struct Cutter<'a> {
    frame: &'a mut CellFrame,
    slots: u8,
    is_exact: bool,
    /// The cell that each slot was first given to.
    owners: [u8; CellFrame::SLOTS],
    canvas: &'a [Columns],
}

impl<C: Code> View<'_, C> {
    /// Tells whether there were glyphs enough.
    #[inline(never)]
    pub fn draw_cells(self, frame: &mut CellFrame) -> bool {
        frame.codes.as_flattened_mut().fill(UNDECIDED);
        self.put_texts(frame);
        let mut canvas = [0; 2 * CellFrame::WIDTH];
        self.draw_canvas(&mut canvas);
        self.cut(&mut Cutter {
            frame,
            slots: 0,
            is_exact: true,
            owners: [0; _],
            canvas: canvas.as_chunks().0,
        })
    }

    #[inline(never)]
    fn draw_canvas(self, canvas: &mut [u8; 2 * CellFrame::WIDTH]) {
        let (upper, lower) = canvas.split_at_mut(CellFrame::WIDTH);
        self.draw_world(&mut Strip { top: 0, columns: upper });
        self.draw_world(&mut Strip { top: 8, columns: lower });
    }

    /// The cells of older actors come first.
    #[inline(never)]
    fn cut(self, cutter: &mut Cutter) -> bool {
        for actor in self.scene().actors() {
            if usize::from(cutter.slots) == CellFrame::SLOTS {
                break;
            }
            let (columns, rows) = (self.extent(actor, Axis::X), self.extent(actor, Axis::Y));
            let clip = |x: i16| x.clamp(0, CellFrame::WIDTH as i16) as u8;
            for column in clip(columns.start) / WIDTH..clip(columns.end).div_ceil(WIDTH) {
                if rows.start < 8 && rows.end > 0 {
                    cutter.decide(column);
                }
                if rows.start < 16 && rows.end > 8 {
                    cutter.decide(COLUMNS + column);
                }
            }
        }
        (0..CELLS).for_each(|cell| cutter.decide(cell));
        self.put_tally(cutter.frame);
        cutter.is_exact
    }

    #[inline(never)]
    fn put_texts(self, frame: &mut CellFrame) {
        for text in self.texts() {
            let Some(row) = frame.codes.get_mut((self.text_word(text, Y) >> 3) as usize) else {
                continue;
            };
            let letters = self.scene().objects.find(self.text_word(text, WORDS));
            let mut at = self.text_column(text).wrapping_neg() as u16;
            for code in row {
                if at < letters.length {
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
    #[inline(never)]
    fn decide(&mut self, cell: u8) {
        if *self.frame.cell(cell) != UNDECIDED {
            return;
        }
        let columns = self.columns(cell);
        let [a, b, c, d, e] = *columns;
        let code = if a | b | c | d | e == 0 {
            b' '
        } else if a & b & c & d & e == 0xff {
            CellFrame::BLOCK
        } else if let Some(slot) = (0..self.slots).find(|&slot| self.holds(slot, columns)) {
            slot
        } else if let Some(owner) = self.owners.get_mut(usize::from(self.slots)) {
            *owner = cell;
            self.frame.put_glyph(cell, self.slots, &Glyph::drawing([a, b, c, d, e]), b'*');
            self.slots += 1;
            return;
        } else {
            self.is_exact = false;
            likeness(a | b | c | d | e)
        };
        *self.frame.cell(cell) = code;
    }

    fn columns(&self, cell: u8) -> &Columns {
        &self.canvas[usize::from(cell % CELLS)]
    }

    fn holds(&self, slot: u8, columns: &Columns) -> bool {
        let owned = self.columns(self.owners[usize::from(slot) % CellFrame::SLOTS]);
        owned.iter().zip(columns).all(|(owned, column)| owned == column)
    }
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
