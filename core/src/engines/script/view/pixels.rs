//! Draws a script on a display of pixels.

use super::{super::program::Code, Strip, Text, View};
use crate::{
    draw::{Bank, Line},
    rom::{Rom, rom},
    screen::{Display, Stage, font::Font},
    variant::Glyph,
};

/// Stands in a line for the heart before the lives.
const HEART_MARK: u8 = 1;
const HEART: Rom = rom!(&[0b00110, 0b01111, 0b11110, 0b01111, 0b00110]);
/// Small letters, and a clear row under them.
const TALLY_HEIGHT: u8 = 6;

/// Where a 16x2's screen lies on the stage.
pub const CELLS_LEFT: u8 = (Stage::WIDTH as u8 - Display::Lcd.geometry().width) / 2;
pub const CELLS_TOP: u8 = (Stage::HEIGHT as u8 - Display::Lcd.geometry().height) / 2;

impl<C: Code> View<'_, C> {
    /// The bank is the stage's, or the display's for a script that is larger than the stage.
    #[inline(never)]
    pub fn draw_bank(&self, bank: &mut Bank) {
        let Bank { top, digits, columns } = bank;
        let geometry = self.screen.geometry();
        if self.screen == Display::Lcd {
            self.draw_tally(&mut Strip { top: *top, columns }, digits);
        }
        let (left, top) = match self.screen {
            Display::Lcd => (CELLS_LEFT, top.wrapping_sub(CELLS_TOP)),
            _ => (0, *top),
        };
        let columns = &mut columns[left.into()..][..geometry.width.into()];
        if top == geometry.height || top == 8u8.wrapping_neg() {
            // A dotted line on either side shows where a 16x2's screen ends.
            let dot = if top == geometry.height { 1 << 1 } else { 1 << 6 };
            columns.iter_mut().step_by(2).for_each(|column| *column = dot);
        } else if top < geometry.height {
            let strip = &mut Strip { top, columns };
            self.draw_world(strip);
            if self.screen != Display::Lcd {
                self.draw_tally(strip, digits);
            }
            for text in (0..).map_while(|nth| self.text(nth)) {
                self.draw_text(strip, &text);
            }
        }
    }

    /// In the top right corner.
    #[inline(never)]
    fn draw_tally(&self, strip: &mut Strip, line: &mut Line) {
        if strip.top != 0 {
            return;
        }
        self.write_tally(HEART_MARK, line);
        let mut x = i16::from(self.width()) + 1;
        while let Some(character) = line.pop() {
            let (shape, width) = match character {
                HEART_MARK => (HEART, 6),
                _ => (Font::Small.columns(character), 4),
            };
            x -= i16::from(width);
            strip.letter(x, 0, (width, TALLY_HEIGHT), shape);
            strip.letter(x - 1, 0, (1, TALLY_HEIGHT), Font::Small.columns(b' '));
        }
    }

    #[inline(never)]
    fn draw_text(&self, strip: &mut Strip, text: &Text) {
        let (mut x, y, pitch) = self.place(text);
        // Small letters stand in the middle of their cells.
        let (font, inset) =
            if self.screen == Display::Lcd { (Font::Small, 1) } else { (Font::Large, 0) };
        if !strip.meets(y, 8) {
            return;
        }
        for at in 0..text.letters.length {
            if x >= self.width().into() {
                break;
            }
            let shape = font.columns(self.scene.objects.byte(&text.letters, at));
            strip.letter(x, y, (pitch, 8), font.columns(b' '));
            strip.letter(x + inset, y + inset, (font as u8, 8 - inset as u8), shape);
            x += i16::from(pitch);
        }
    }

    /// The corner of its first letter, and the pixels from letter to letter.
    pub(super) fn place(&self, text: &Text) -> (i16, i16, u8) {
        if self.screen == Display::Lcd {
            let x = text.column().saturating_mul(Glyph::WIDTH as i16);
            (x, text.y & !7, Glyph::WIDTH as u8)
        } else {
            (text.x, text.y, Font::Large.width(1))
        }
    }

    /// Of what its banks cover.
    pub(super) fn width(&self) -> u8 {
        self.screen.geometry().width.max(Stage::WIDTH as u8)
    }
}
