//! The lines that stand beside the screen, and so may be in any alphabet.

use dotcade_core::variant::Variant;
use dotcade_share::{AUTHOR_LIMIT, HOW_TO_PLAY_LIMIT};

/// One of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    /// Who made the game.
    Author,
    /// Their own line on how to play.
    HowToPlay,
}

impl Caption {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Author, Self::HowToPlay];

    /// The most characters that it can have.
    pub fn limit(self) -> usize {
        if self == Self::Author { AUTHOR_LIMIT } else { HOW_TO_PLAY_LIMIT }
    }

    /// As `variant` has it.
    pub fn of(self, variant: &Variant) -> &str {
        if self == Self::Author { &variant.head.author } else { &variant.head.how_to_play }
    }

    /// Makes `text` one line, and keeps as much of it as fits.
    pub(super) fn set(self, variant: &mut Variant, text: &str) {
        let head = &mut variant.head;
        let line = if self == Self::Author { &mut head.author } else { &mut head.how_to_play };
        *line = text.replace(char::is_control, " ").trim().chars().take(self.limit()).collect();
    }
}
