//! Turns a [`Scene`] into a picture on either display.

pub mod lcd;
pub mod nokia;

use crate::{
    rom::{Rom, rom},
    run::Run,
    screen::line::{Line, divide},
    variant::{Art, Rules},
};

const EXPLOSION_SPRITES: Rom = rom!(include_bytes!(concat!(env!("OUT_DIR"), "/explosion-sprites")));
const EXPLOSION_GLYPHS: Rom = rom!(include_bytes!(concat!(env!("OUT_DIR"), "/explosion-glyphs")));

/// A boss's shot: a ring, which no preset's bullet or enemy looks like.
const SHOT: Rom = rom!(&[0x18, 0x24, 0x24, 0x24, 0x18]);

/// What is on screen, in terms that suit both displays.
pub struct Scene {
    pub kind: Kind,
    /// A card's heading, or a banner across the game.
    pub heading: Line,
    pub first: Line,
    pub second: Line,
    /// Small print, which only the Nokia has room for beside everything else.
    pub hint: Line,
    pub cast: Cast,
    pub ship: Art,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The run, with the heading as a banner over it.
    Play,
    /// The run, with one of three frames of explosion where the player was.
    Explosion(u8),
    /// The run, with this many of 32 cells blacked out: along the top and back along the bottom.
    Wipe(u8),
    /// A card, of which the 16x2 shows the heading and the first line.
    Heading,
    /// A card, of which the 16x2 shows the hint and the first line.
    Question,
    /// A card, of which the 16x2 shows the two lines.
    Scores,
}

/// Who is pictured on a card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cast {
    Nobody,
    Ship,
    ShipAndEnemies,
}

impl Scene {
    pub const BLANK: Self = Self {
        kind: Kind::Play,
        heading: Line::EMPTY,
        first: Line::EMPTY,
        second: Line::EMPTY,
        hint: Line::EMPTY,
        cast: Cast::Nobody,
        ship: Art::Ship,
    };

    fn is_card(&self) -> bool {
        matches!(self.kind, Kind::Heading | Kind::Question | Kind::Scores)
    }
}

impl Kind {
    fn shows_player(self) -> bool {
        self == Self::Play
    }
}

/// The score as it is shown during play, where time counts in seconds.
#[inline(never)]
fn points(rules: &Rules, run: &Run) -> u32 {
    if rules.scores_time() { divide(run.score(), 1000) } else { run.score() }
}
