//! Any display of pixels, where there is no RAM for a copy of it: each bank is sent as it is drawn.

use dotcade_core::{
    Easel, Phase,
    cartridge::Wiring,
    screen::{Stage, StageBank},
};

use super::{
    Needs, News,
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
    #[cfg(feature = "oled")]
    checksums: super::checksums::Checksums,
}

impl Display {
    pub const OFF: Self = Self {
        panel: Panel::OFF,
        phase: Phase::Menu,
        has_given_way: false,
        drawn: 0,
        easel: Easel::EMPTY,
        #[cfg(feature = "oled")]
        checksums: super::checksums::Checksums::NONE,
    };

    pub fn start(&mut self, wiring: &Wiring) {
        self.panel.start(wiring, self.easel.bank().stage());
    }

    /// As much of the picture as the serial line needs for its next byte.
    pub fn picture(&mut self, console: &Console) -> StageBank<'_> {
        if let Some(row) = console.row_to_transmit()
            && let bank = CORNER.1 + row / StageBank::ROWS
            && self.drawn != bank + 1
        {
            self.drawn = bank + 1;
            console.draw_display_bank(KIND, &mut self.easel, bank);
        }
        StageBank(&self.easel.bank().columns[CORNER.0.into()..][..Stage::WIDTH])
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
        #[cfg(feature = "oled")]
        self.checksums.turn();
        let is_lost = needs == Needs::Everything;
        for bank in 0..BANKS {
            if !is_lost && ticks::has_new_keys() {
                self.has_given_way = true;
                break;
            }
            let columns = console.draw_display_bank(KIND, &mut self.easel, bank);
            cfg_select! {
                feature = "oled" => {
                    self.checksums.send_changes(&mut self.panel, bank, columns, is_lost);
                }
                _ => {
                    self.panel.send(bank, 0, columns);
                }
            }
        }
        self.panel.finish();
    }
}
