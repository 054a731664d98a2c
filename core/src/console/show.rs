//! The show at the end of a run.

use super::Console;
use crate::{
    Games,
    records::Records,
    run::{Engine, Observer},
};

const WIPE_CELLS: u8 = 32;

/// One still picture of the show.
#[derive(Clone, Copy)]
pub enum Picture {
    /// The last moment.
    Freeze,
    Explosion(u8),
    Wipe(u8),
    Banner,
    Flicker,
    Done,
}

impl Picture {
    pub fn ms(self) -> u16 {
        match self {
            Self::Explosion(_) => 200,
            Self::Wipe(_) | Self::Flicker => 100,
            Self::Freeze | Self::Banner => 1000,
            Self::Done => 0,
        }
    }
}

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    #[inline(never)]
    pub(super) fn show_picture(&self, nth: u8) -> Picture {
        const WIPED: u8 = 6 + WIPE_CELLS;
        if self.run.tally().is_won() || !E::options(&self.game).explodes {
            return if nth == 0 { Picture::Freeze } else { Picture::Done };
        }
        match (E::options(&self.game).wipes, nth) {
            (_, 0..3) => Picture::Explosion(nth),
            (true, 3..6) => Picture::Explosion(nth - 3),
            (true, 6..WIPED) => Picture::Wipe(nth - 5),
            (true, _) if nth == WIPED + 1 => Picture::Flicker,
            (true, _) if nth <= WIPED + 2 => Picture::Banner,
            (false, 3) => Picture::Banner,
            _ => Picture::Done,
        }
    }
}
