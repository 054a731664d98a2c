//! The strips above and below the stage, on a display that is larger than it.

use super::Easel;
use crate::{
    Games,
    console::{Console, Phase},
    records::Records,
    run::{Engine, Observer},
    screen::{Stage, font::Font},
};

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    /// Hands `show` the game's title and then its record, each with its bank, counted from the one
    /// above the stage. They are blank outside a run, and change only when the phase does.
    #[inline(never)]
    pub fn draw_margins(&self, easel: &mut Easel, mut show: impl FnMut(u8, &[u8; Stage::WIDTH])) {
        for is_below in [false, true] {
            self.draw_margin(easel, is_below);
            show(if is_below { Stage::BANKS as u8 + 1 } else { 0 }, easel.bank.stage());
        }
    }

    #[inline(always)]
    pub(super) fn draw_margin(&self, Easel { scene, bank }: &mut Easel, is_below: bool) {
        let is_in_run = matches!(self.phase, Phase::Playing | Phase::Paused | Phase::Ending { .. });
        // The scene keeps its own lines, since its banks may be drawn afterwards.
        let line = &mut scene.digits;
        line.clear();
        if is_in_run && !is_below {
            line.title(&self.game);
        } else if is_in_run {
            self.best(line, &mut bank.digits, super::pixels::COLUMNS);
        }
        bank.top = 0;
        bank.columns.fill(0);
        let font = if line.length() > super::pixels::COLUMNS { Font::Small } else { Font::Large };
        bank.centred_text(is_below.into(), font, line.text());
    }
}
