//! Counts the steps of drawing a picture as they are taken, for a host's meters.

use super::{super::program::Code, View};
#[cfg(feature = "host")]
use crate::{
    draw::Bank,
    engines::script::Script,
    screen::{CellFrame, Display},
};

/// How often a board takes each step. A strip is eight rows of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Actors looked at, once for each strip.
    pub actors: u32,
    /// Pictures drawn, once for each strip that they are in.
    pub pictures: u32,
    /// The columns of those that are not blocks.
    pub columns: u32,
    /// Rows of the map, once for each strip that they are in.
    pub rows: u32,
    /// Tiles looked at, once for each strip that they are in.
    pub tiles: u32,
    /// Those of them that are not empty.
    pub stamps: u32,
    /// The columns of those.
    pub stamp_columns: u32,
    /// Letters of text, once for each strip that they are in.
    pub letters: u32,
    /// On a 16x2, the actors that asked for glyphs while there were some left.
    pub claims: u32,
    /// On a 16x2, the cells that are not empty.
    pub inked_cells: u32,
}

impl<C: Code> View<'_, C> {
    /// Only a host keeps count.
    #[inline(always)]
    pub(super) fn count(self, _step: impl FnOnce(&mut Effort)) {
        #[cfg(feature = "host")]
        if let Some(effort) = self.effort {
            _step(&mut effort.borrow_mut());
        }
    }
}

/// One picture on a script's own screen.
#[cfg(feature = "host")]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// The banks of pixels, or else the codes and the glyphs.
    pub bytes: alloc::vec::Vec<u8>,
    /// What it took.
    pub effort: Effort,
    /// Whether it needs more than the eight glyphs of a 16x2.
    pub lacks_glyphs: bool,
}

#[cfg(feature = "host")]
impl Drawing {
    /// The bytes for each bank, however narrow the screen.
    pub const BANK: usize = Bank::BLANK.columns.len();

    pub(crate) fn of(script: &Script, code: impl Code) -> Self {
        let (effort, mut drawing) = (Default::default(), Self::default());
        let view = View { script, code, effort: Some(&effort) };
        if script.screen() == Display::Lcd {
            let mut frame = CellFrame::ZEROED;
            drawing.lacks_glyphs = !view.draw_cells(&mut frame);
            drawing.bytes = [frame.codes.as_flattened(), frame.glyphs.as_flattened()].concat();
        } else {
            for top in (0..script.screen().geometry().height).step_by(8) {
                let mut bank = Bank { top, ..Bank::BLANK };
                view.draw_bank(&mut bank);
                drawing.bytes.extend(bank.columns);
            }
        }
        Self { effort: effort.into_inner(), ..drawing }
    }
}
