//! A display of pixels from edge to edge, one bank at a time and in any order.

use super::{Easel, pixels};
use crate::{
    Games,
    console::{Console, Phase},
    draw::Changes,
    records::Records,
    run::{Engine, Observer},
    screen::Stage,
};

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    /// Whether a run is on show that has more than the stage.
    pub(super) fn is_display_filled(&self) -> bool {
        self.run.fills_display()
            && matches!(self.phase, Phase::Playing | Phase::Paused | Phase::Ending { .. })
    }

    /// Adds the pieces that may differ from the picture at the last call.
    #[inline(never)]
    pub fn note_changes(&mut self, changes: &mut Changes) {
        let is_playing = self.phase == Phase::Playing;
        if !core::mem::replace(&mut changes.is_counted, is_playing) || !is_playing {
            changes.mark_all();
        }
        if is_playing {
            let (left, top) = Stage::corner(self.setup.display.geometry());
            let origin = if self.run.fills_display() { (0, 0) } else { (left, 8 * top) };
            changes.survey(origin, |survey| self.run.survey(&self.game, survey));
        }
    }

    /// Readies `easel` for the banks of the picture now.
    pub fn prepare(&self, easel: &mut Easel) {
        self.describe(&mut easel.scene, pixels::COLUMNS);
    }

    /// All the columns of one of the display's banks.
    #[inline(never)]
    pub fn draw_display_bank<'a>(&self, easel: &'a mut Easel, index: u8) -> &'a [u8] {
        let geometry = self.setup.display.geometry();
        let (left, top) = Stage::corner(geometry);
        let (on_stage, left) = (index.wrapping_sub(top), usize::from(left));
        let is_filled = left > 0 && self.is_display_filled();
        if is_filled || usize::from(on_stage) < Stage::BANKS {
            let index = if is_filled { index } else { on_stage };
            pixels::draw_bank(&self.game, &self.run, &easel.scene, &mut easel.bank, index);
        } else if top > 0 {
            self.draw_margin(easel, index > 0);
        }
        if left > 0 && !is_filled {
            let columns = &mut easel.bank.columns;
            columns.copy_within(..Stage::WIDTH, left);
            for x in 0..left {
                for x in [x, left + Stage::WIDTH + x] {
                    columns[x] = Stage::border(geometry, index, x as u8);
                }
            }
        }
        &easel.bank.columns[..geometry.width.into()]
    }
}
