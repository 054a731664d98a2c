//! What it takes a board to draw a script's pictures and to send them to its screen.
//!
//! The figures are fitted to the shipped images on an emulator, whose tests hold them to it.

use dotcade_core::{
    Game, Games,
    engines::script::{Drawing, Script},
    screen::{CellFrame, Display},
};

/// Drawing pixels takes a host longer than playing, so only one such picture in so many is looked at.
/// Few things move at a pace that is a multiple of this.
const LOOKS_AT_ONE_IN: u32 = 7;

/// A share of a board's time. That on a bus is the same whatever the clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load {
    pub cycles: u64,
    /// The wait for an OLED, or for a 16x2 on six wires.
    pub bus_us: u64,
    /// The same for a 16x2 behind a backpack.
    pub backpack_us: u64,
}

impl Load {
    pub fn us(self, mhz: u8, has_backpack: bool) -> u64 {
        self.cycles / u64::from(mhz) + if has_backpack { self.backpack_us } else { self.bus_us }
    }

    pub fn joined(self, other: Self, join: fn(u64, u64) -> u64) -> Self {
        Self {
            cycles: join(self.cycles, other.cycles),
            bus_us: join(self.bus_us, other.bus_us),
            backpack_us: join(self.backpack_us, other.backpack_us),
        }
    }
}

/// Follows the pictures of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Painter {
    pictures: u32,
    shown: Drawing,
    latest: Load,
}

impl Painter {
    /// The load of the picture now, on `display`.
    pub fn paint(&mut self, game: &Game<impl Games>, script: &Script, display: Display) -> Load {
        let has_cells = script.screen() == Display::Lcd;
        let turn = if has_cells { 1 } else { self.pictures % LOOKS_AT_ONE_IN };
        self.pictures += 1;
        if turn == 0 {
            self.shown = script.drawing(game);
        } else if turn == 1 {
            let before = std::mem::replace(&mut self.shown, script.drawing(game));
            self.latest = sending(&before, &self.shown, display);
            self.latest.cycles += u64::from(drawing(&self.shown, display));
        }
        self.latest
    }

    /// Whether the last picture needed more glyphs than a 16x2 has.
    pub fn lacks_glyphs(&self) -> bool {
        self.shown.lacks_glyphs
    }
}

/// What has changed goes in pieces, and each run of them starts with an address.
fn sending(before: &Drawing, now: &Drawing, display: Display) -> Load {
    let size = if display == Display::Lcd { 1 } else { display.piece().into() };
    let (mut pieces, mut runs) = (0, 0);
    for (old, new) in before.bytes.chunks(Drawing::BANK).zip(now.bytes.chunks(Drawing::BANK)) {
        let mut is_in_run = false;
        for has_changed in old.chunks(size).zip(new.chunks(size)).map(|(old, new)| old != new) {
            pieces += u64::from(has_changed);
            runs += u64::from(has_changed && !is_in_run);
            is_in_run = has_changed;
        }
    }
    let (time, none) = (|piece, run| piece * pieces + run * runs, Load::default());
    match display {
        Display::Nokia => Load { cycles: time(1680, 300), ..none },
        Display::Oled => Load { bus_us: time(368, 120), ..none },
        Display::Lcd => Load { bus_us: time(112, 90), backpack_us: time(340, 536), ..none },
    }
}

/// In cycles.
fn drawing(Drawing { bytes, effort, .. }: &Drawing, display: Display) -> u32 {
    let for_display = match display {
        Display::Nokia => 24_400 + 760 * effort.letters,
        Display::Oled => 52_800 + 760 * effort.letters,
        // It has letters of its own, but its pictures must be cut into glyphs.
        Display::Lcd => {
            let glyphs = bytes[CellFrame::CELLS..].chunks(8).filter(|it| it != &[0; 8]);
            11_400 + 420 * glyphs.count() as u32 + 205 * effort.claims + 340 * effort.inked_cells
        }
    };
    for_display
        + 70 * effort.actors
        + 855 * effort.pictures
        + 41 * effort.columns
        + 755 * effort.rows
        + 68 * effort.tiles
        + 21 * (effort.stamps + effort.stamp_columns)
}
