//! Draws a script on a display of pixels.

use super::{super::program::Code, Text, View, times};
use crate::{
    draw::{Bank, Ink},
    rom::{Rom, rom},
    screen::{CellFrame, Display, Stage, font::Font},
    variant::Glyph,
};

/// Stands in a line for the heart before the lives.
const HEART_MARK: u8 = 1;
const HEART: Rom = rom!(&[0b00110, 0b01111, 0b11110, 0b01111, 0b00110]);
/// Small letters, and a clear row under them.
const TALLY_HEIGHT: u8 = 6;

/// The kinds of tile that are kept ready at once.
const STAMPS: usize = 2;

/// Where a 16x2's screen lies on the stage.
const CELLS_LEFT: u8 = (Stage::WIDTH - CellFrame::WIDTH) as u8 / 2;
const CELLS_TOP: u8 = (Stage::HEIGHT - CellFrame::HEIGHT) as u8 / 2;
const CELLS_BOTTOM: u8 = CELLS_TOP + CellFrame::HEIGHT as u8;

impl<C: Code> View<'_, C> {
    /// The bank is the stage's, or the display's for a script that is larger than the stage.
    #[inline(never)]
    pub fn draw_bank(self, bank: &mut Bank) {
        let top = bank.top;
        if !self.has_cells() {
            self.draw_world::<STAMPS>(&mut bank.columns[..self.width().into()], top);
            self.draw_tally(bank);
            self.draw_texts(bank);
        } else if top.wrapping_sub(CELLS_TOP) < CellFrame::HEIGHT as u8 {
            bank.top -= CELLS_TOP;
            self.draw_world::<STAMPS>(&mut bank.columns[..CellFrame::WIDTH], bank.top);
            self.draw_texts(bank);
            bank.top = top;
            bank.move_right(CellFrame::WIDTH as u8, CELLS_LEFT);
        } else {
            // A line on either side shows where the screen ends, and the tally hides none of it.
            let y = if top < CELLS_TOP { CELLS_TOP - 2 } else { CELLS_BOTTOM + 1 };
            bank.rectangle(CELLS_LEFT, y, CellFrame::WIDTH as u8, 1, Ink::Dark);
            self.draw_tally(bank);
        }
    }

    /// In the top right corner.
    #[inline(never)]
    fn draw_tally(self, bank: &mut Bank) {
        if bank.top != 0 {
            return;
        }
        self.write_tally(HEART_MARK, &mut bank.digits);
        let mut x = self.width();
        while let Some(character) = bank.digits.pop() {
            let (shape, width) = match character {
                HEART_MARK => (HEART, 6),
                _ => (Font::Small.columns(character), 4),
            };
            x -= width;
            bank.rectangle(x, 0, width, TALLY_HEIGHT, Ink::Light);
            bank.symbol(x + 1, 0, shape);
        }
    }

    #[inline(never)]
    fn draw_texts(self, bank: &mut Bank) {
        let objects = self.scene().objects;
        for text in self.texts() {
            let (mut x, y) = self.text_corner(text);
            if !(-7..8).contains(&y.wrapping_sub(bank.top.into())) {
                continue;
            }
            let letters = objects.find(text.letters());
            for at in 0..letters.length {
                if (-7..self.width().into()).contains(&x) {
                    self.draw_letter(bank, x as u8, y as u8, objects.byte(letters, at));
                }
                x = x.wrapping_add(self.pitch().into());
            }
        }
    }

    #[inline(never)]
    fn draw_letter(self, bank: &mut Bank, x: u8, y: u8, letter: u8) {
        self.count(|effort| effort.letters += 1);
        bank.rectangle(x, y, self.pitch(), 8, Ink::Light);
        if self.has_cells() {
            bank.character(x.wrapping_add(1), y + 1, Font::Small, letter);
        } else {
            bank.character(x, y, Font::Large, letter);
        }
    }

    fn text_corner(self, text: Text) -> (i16, i16) {
        let y = text.y();
        if self.has_cells() {
            (times(text.column(), Glyph::WIDTH as i16), y & !7)
        } else {
            (text.x(), y)
        }
    }

    /// The pixels from letter to letter.
    #[inline(never)]
    fn pitch(self) -> u8 {
        if self.has_cells() { Glyph::WIDTH as u8 } else { Font::Large.width(1) }
    }

    fn has_cells(self) -> bool {
        self.script.screen() == Display::Lcd
    }

    /// Of what its banks cover.
    #[inline(never)]
    fn width(self) -> u8 {
        if self.script.screen() == Display::Oled {
            Display::Oled.geometry().width
        } else {
            Stage::WIDTH as u8
        }
    }
}
