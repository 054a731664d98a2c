//! What it takes a board to draw a script's pictures and to send them to its screen.
//!
//! The figures are fitted to the shipped images on an emulator, whose tests hold them to it.

use dotcade_core::{
    Game, Games,
    engines::script::{Effort, Script},
    screen::{CellFrame, Display},
};

/// Drawing pixels takes a host longer than playing, so only one such picture in so many is looked at.
/// Few things move at a pace that is a multiple of this.
const LOOKS_AT_ONE_IN: u32 = 7;
/// An OLED is sent what has changed in pieces of this many bytes.
const OLED_PIECE: usize = 16;

/// A share of a board's time. That on a bus is the same whatever the clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load {
    pub cycles: u64,
    /// The bytes of a 16x2 that changed.
    pub cell_bytes: u64,
    /// The pieces of an OLED that changed.
    pub oled_pieces: u64,
}

impl Load {
    pub fn us(self, mhz: u8, has_backpack: bool) -> u64 {
        let us_per_cell_byte = if has_backpack { 512 } else { 134 };
        self.cycles / u64::from(mhz) + us_per_cell_byte * self.cell_bytes + 385 * self.oled_pieces
    }

    pub fn joined(self, other: Self, join: fn(u64, u64) -> u64) -> Self {
        Self {
            cycles: join(self.cycles, other.cycles),
            cell_bytes: join(self.cell_bytes, other.cell_bytes),
            oled_pieces: join(self.oled_pieces, other.oled_pieces),
        }
    }
}

/// Follows the pictures of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Painter {
    pictures: u32,
    shown: Vec<u8>,
    latest: Load,
}

impl Painter {
    /// The load of the picture now, on `display`.
    pub fn paint(&mut self, game: &Game<impl Games>, script: &Script, display: Display) -> Load {
        let turn = if display == Display::Lcd { 1 } else { self.pictures % LOOKS_AT_ONE_IN };
        self.pictures += 1;
        if turn == 0 {
            self.shown = script.effort(game).1;
        } else if turn == 1 {
            let (effort, bytes) = script.effort(game);
            let changed = |size| {
                bytes
                    .chunks(size)
                    .zip(self.shown.chunks(size))
                    .filter(|(new, old)| new != old)
                    .count()
            };
            self.latest = Load {
                cycles: cycles(effort, display, &bytes).into(),
                cell_bytes: if display == Display::Lcd { changed(1) as u64 } else { 0 },
                oled_pieces: if display == Display::Oled { changed(OLED_PIECE) as u64 } else { 0 },
            };
            self.shown = bytes;
        }
        self.latest
    }
}

fn cycles(effort: Effort, display: Display, bytes: &[u8]) -> u32 {
    // A 16x2 has letters of its own, but its pictures must be cut into glyphs.
    let (empty, picture, letter) = match display {
        Display::Nokia => (74_500, 640, 1700),
        Display::Oled => (54_000, 640, 1700),
        Display::Lcd => {
            let glyphs = bytes[CellFrame::CELLS..].chunks(8).filter(|it| it != &[0; 8]);
            (9_500 + 1900 * glyphs.count() as u32, 1400, 50)
        }
    };
    empty
        + 275 * effort.actors
        + picture * effort.pictures
        + 12 * effort.columns
        + 104 * effort.tiles
        + 117 * effort.tile_columns
        + letter * effort.letters
}
