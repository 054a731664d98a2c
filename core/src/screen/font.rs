//! The two fonts.

use crate::rom::{Rom, rom};

const LARGE: Rom = rom!(include_bytes!(concat!(env!("OUT_DIR"), "/font")));
const SMALL: Rom = rom!(include_bytes!(concat!(env!("OUT_DIR"), "/small-font")));

/// A set of letter shapes. Its number is their width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// 5 x 7, shaped like the 16x2's own characters.
    Large = 5,
    /// 3 x 5, with capitals only.
    Small = 3,
}

impl Font {
    /// One column of a character, top pixel in bit 0.
    pub fn column(self, character: u8, x: u8) -> u8 {
        self.columns(character).get(x.into()).unwrap_or(0)
    }

    /// A character that the font lacks is a space.
    #[inline(never)]
    pub(crate) fn columns(self, character: u8) -> Rom {
        let (font, character) = match self {
            Self::Large => (LARGE, character),
            Self::Small => (SMALL, character.to_ascii_uppercase()),
        };
        // It starts with the space, and a character that it lacks has no columns.
        font.piece(character.wrapping_sub(b' '), self as u8).unwrap_or(Rom::wrap(&[]))
    }

    /// The rows that it takes, with the tail of a comma.
    pub(crate) fn height(self) -> u8 {
        self as u8 + 3
    }

    /// The pixels that `characters` take, with a gap after each.
    pub(crate) fn width(self, characters: u8) -> u8 {
        characters * (self as u8 + 1)
    }
}
