//! What can stand in a cell of the 16x2.

use crate::{draw::PLAYER_SLOT, rom::rom};

/// Where two fall on one place, the later in this list is seen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    Nothing,
    Pickup,
    Bullet,
    Boss,
    Enemy,
    OtherEnemy,
    Shot,
    Player,
}

impl Piece {
    pub const COUNT: usize = Self::Player as usize + 1;

    /// The built-in character that can stand for it.
    pub fn stand_in(self) -> u8 {
        rom!(b" +-B@@o>").get(self as usize).unwrap_or(b'?')
    }

    /// Its glyph's slot, when it has a whole cell.
    pub fn slot(self) -> u8 {
        if self == Self::Player { PLAYER_SLOT } else { self as u8 }
    }
}
