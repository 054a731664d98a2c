//! Any display of pixels, where there is no RAM for a copy of it: each bank is sent as it is drawn.

use dotcade_core::{
    Easel, Phase,
    cartridge::Wiring,
    screen::{Stage, StageBank},
};

use super::{
    Needs, News,
    checksums::Checksums,
    driver::{KIND, Panel},
    is_new_screen,
};
use crate::{Console, ticks};

const BANKS: u8 = KIND.geometry().height / 8;
const CORNER: (u8, u8) = Stage::corner(KIND.geometry());

#[repr(C)]
pub struct Display {
    panel: Panel,
    phase: Phase,
    /// Whether it stopped short of sending all of the last picture, for the sake of a key.
    has_given_way: bool,
    /// One more than the bank that is on the easel, or zero.
    drawn: u8,
    easel: Easel,
    checksums: Checksums,
}

impl Display {
    pub const OFF: Self = Self {
        panel: Panel::OFF,
        phase: Phase::Menu,
        has_given_way: false,
        drawn: 0,
        easel: Easel::EMPTY,
        checksums: Checksums::NONE,
    };

    pub fn start(&mut self, wiring: &Wiring) {
        self.panel.start(wiring, self.easel.bank().stage());
    }

    /// As much of the picture as the serial line needs for its next byte.
    pub fn picture(&mut self, console: &Console) -> &StageBank {
        if let Some(row) = console.row_to_transmit()
            && let bank = CORNER.1 + row / Stage::ROWS_PER_BANK
            && self.drawn != bank + 1
        {
            self.drawn = bank + 1;
            console.draw_display_bank(KIND, &mut self.easel, bank);
        }
        self.easel.bank().columns[CORNER.0.into()..].first_chunk().expect("the stage fits")
    }

    /// Call it at most once a millisecond.
    pub fn refresh(&mut self, console: &mut Console) {
        let mut news = News::None;
        if console.take_redraw() || self.has_given_way {
            let is_new = is_new_screen(&mut self.phase, console);
            news = if is_new { News::NewScreen } else { News::NextPicture };
        }
        let needs = self.panel.begin(console.contrast(), news);
        if news != News::None || needs != Needs::Nothing {
            self.show(console, needs);
        }
    }

    #[inline(never)]
    fn show(&mut self, console: &Console, needs: Needs) {
        (self.drawn, self.has_given_way) = (0, false);
        console.prepare(&mut self.easel);
        if needs == Needs::Nothing {
            return;
        }
        self.checksums.turn();
        let is_lost = needs == Needs::Everything;
        let mut bank = console.first_bank();
        for _ in 0..BANKS {
            if bank >= BANKS {
                bank = 0;
            }
            if !is_lost && ticks::has_new_keys() {
                self.has_given_way = true;
                break;
            }
            let columns = console.draw_display_bank(KIND, &mut self.easel, bank);
            self.checksums.send_changes(&mut self.panel, bank, columns, is_lost);
            bank += 1;
        }
        self.panel.finish();
    }
}
