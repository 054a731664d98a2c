//! Any display of pixels: keeps the stage that is on show, and has the driver send what changes.

use dotcade_core::{Easel, Phase, cartridge::Wiring, screen::Stage};

use super::{
    Needs, News,
    driver::{KIND, Panel},
    is_new_screen,
};
use crate::Console;

/// Changes are found and sent in pieces of this many columns.
const PIECE: usize = 6;
const ALL_PIECES: u16 = (1 << (Stage::WIDTH / PIECE)) - 1;
const CORNER: (u8, u8) = Stage::corner(KIND.geometry());

#[repr(C)]
pub struct Display {
    panel: Panel,
    phase: Phase,
    /// For each bank, a bit for each piece that has changed, with the rightmost in bit 0.
    changed: [u16; Stage::BANKS],
    easel: Easel,
    shown: Stage,
}

impl Display {
    pub const OFF: Self = Self {
        panel: Panel::OFF,
        phase: Phase::Menu,
        changed: [0; _],
        easel: Easel::EMPTY,
        shown: Stage::BLANK,
    };

    pub fn start(&mut self, wiring: &Wiring) {
        self.panel.start(wiring, self.shown.0.as_flattened());
    }

    pub fn picture(&self, _: &Console) -> &Stage {
        &self.shown
    }

    /// Call it at most once a millisecond.
    ///
    /// It draws all of the picture before it sends any, so that the glass changes in one go.
    pub fn refresh(&mut self, console: &mut Console) {
        let mut news = News::None;
        if console.take_redraw() {
            let is_new = is_new_screen(&mut self.phase, console);
            news = if is_new { News::NewScreen } else { News::NextPicture };
            console.draw_stage(&mut self.easel, |bank, columns| {
                let bank = usize::from(bank);
                self.changed[bank] = note_changes(&mut self.shown.0[bank], columns);
            });
        }
        let needs = self.panel.begin(console.contrast(), news);
        if needs == Needs::Nothing {
            return;
        }
        for (bank, &changed) in (0..).zip(&self.changed) {
            let pieces = if needs == Needs::Everything { ALL_PIECES } else { changed };
            send(&mut self.panel, CORNER.1 + bank, &self.shown.0[usize::from(bank)], pieces);
        }
        if CORNER.1 > 0 && (news == News::NewScreen || needs == Needs::Everything) {
            console.draw_margins(&mut self.easel, |bank, columns| {
                self.panel.send(CORNER.1 - 1 + bank, CORNER.0, columns);
            });
        }
        self.panel.finish();
    }
}

/// Makes `shown` into `new`, and gives the pieces that differed.
#[inline(never)]
fn note_changes(shown: &mut [u8; Stage::WIDTH], new: &[u8; Stage::WIDTH]) -> u16 {
    let mut changed = 0;
    for (shown, new) in shown.as_chunks_mut().0.iter_mut().zip(new.as_chunks().0) {
        changed = changed << 1 | u16::from(copy_if_different(shown, new));
    }
    changed
}

/// From right to left, a run of pieces at a time.
#[inline(never)]
fn send(panel: &mut Panel, bank: u8, columns: &[u8; Stage::WIDTH], mut pieces: u16) {
    let (mut start, mut end) = (Stage::WIDTH as u8, Stage::WIDTH as u8);
    while pieces != 0 {
        start -= PIECE as u8;
        if pieces & 1 == 0 {
            end = start;
        } else if pieces & 2 == 0 {
            panel.send(bank, CORNER.0 + start, &columns[usize::from(start)..end.into()]);
        }
        pieces >>= 1;
    }
}

/// Tells whether they differed.
#[inline(never)]
fn copy_if_different(old: &mut [u8; PIECE], new: &[u8; PIECE]) -> bool {
    // Spelled out, since a loop or a call to `memcmp` takes twice as long.
    let same = |at: usize| old[at] == new[at];
    let differs = !(same(0) && same(1) && same(2) && same(3) && same(4) && same(5));
    if differs {
        *old = *new;
    }
    differs
}
