//! A display of pixels from edge to edge, one bank at a time and in any order.

use super::{Easel, pixels};
use crate::{
    Games,
    console::{Console, Phase},
    records::Records,
    run::{Engine, Observer},
    screen::{Display, Stage},
};

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    /// Whether a run is on show that has more than the stage.
    pub(super) fn is_display_filled(&self) -> bool {
        self.run.fills_display()
            && matches!(self.phase, Phase::Playing | Phase::Paused | Phase::Ending { .. })
    }

    /// The row of the screen that [`Self::transmit`] may read next, if it may read any.
    pub fn row_to_transmit(&self) -> Option<u8> {
        self.printer.next_row()
    }

    /// The bank to send first: the one above the player's, from which it may just have come.
    pub fn first_bank(&self) -> u8 {
        (self.run.player_top(&self.game) / 8).saturating_sub(1)
    }

    /// Readies `easel` for the banks of the picture now.
    pub fn prepare(&self, easel: &mut Easel) {
        self.describe(&mut easel.scene, pixels::COLUMNS);
    }

    /// All the columns of one of its banks. A board names its `display`, so that that is a constant.
    #[inline(never)]
    pub fn draw_display_bank<'a>(
        &self,
        display: Display,
        easel: &'a mut Easel,
        index: u8,
    ) -> &'a [u8] {
        let geometry = display.geometry();
        let (left, top) = Stage::corner(geometry);
        let on_stage = index.wrapping_sub(top);
        let is_filled = left > 0 && self.is_display_filled();
        if is_filled || usize::from(on_stage) < Stage::BANKS {
            let index = if is_filled { index } else { on_stage };
            pixels::draw_bank(&self.game, &self.run, &easel.scene, &mut easel.bank, index);
        } else if top > 0 {
            self.draw_margin(easel, index > 0);
        }
        if left > 0 && !is_filled {
            easel.bank.move_right(Stage::WIDTH as u8, left);
            let columns = &mut easel.bank.columns;
            let [first, second] = Stage::border_columns(geometry);
            let border = Stage::border(geometry, index, first);
            (columns[usize::from(first)], columns[usize::from(second)]) = (border, border);
        }
        &easel.bank.columns[..geometry.width.into()]
    }
}
