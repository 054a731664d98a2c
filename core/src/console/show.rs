//! The show at the end of a run.

use super::Console;
use crate::{Cartridge, records::Records};

const WIPE_CELLS: u8 = 32;

/// One still picture of the show.
#[derive(Clone, Copy)]
pub enum Beat {
    /// The winning moment.
    Freeze,
    Explosion(u8),
    Wipe(u8),
    Banner,
    Flicker,
    Done,
}

impl Beat {
    pub fn ms(self) -> u16 {
        match self {
            Self::Explosion(_) => 200,
            Self::Wipe(_) | Self::Flicker => 100,
            Self::Freeze | Self::Banner => 1000,
            Self::Done => 0,
        }
    }
}

impl<C: Cartridge, R: Records> Console<C, R> {
    #[inline(never)]
    pub(super) fn show_beat(&self) -> Beat {
        const WIPED: u8 = 6 + WIPE_CELLS;
        let beat = self.beat;
        if self.run.is_won() {
            return if beat == 0 { Beat::Freeze } else { Beat::Done };
        }
        match (self.game.rules().wipe(), beat) {
            (_, 0..3) => Beat::Explosion(beat),
            (true, 3..6) => Beat::Explosion(beat - 3),
            (true, 6..WIPED) => Beat::Wipe(beat - 5),
            (true, _) if beat == WIPED + 1 => Beat::Flicker,
            (true, _) if beat <= WIPED + 2 => Beat::Banner,
            (false, 3) => Beat::Banner,
            _ => Beat::Done,
        }
    }
}
