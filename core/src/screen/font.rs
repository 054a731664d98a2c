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
    /// One column of a character, top pixel in bit 0. A character that the font lacks is blank.
    #[inline(never)]
    pub fn column(self, character: u8, x: u8) -> u8 {
        let (font, character) = match self {
            Self::Large => (LARGE, character),
            Self::Small => (SMALL, character.to_ascii_uppercase()),
        };
        let at = usize::from(character.wrapping_sub(b' ')) * self as usize + usize::from(x);
        font.get(at).unwrap_or(0)
    }

    /// The pixels that `characters` take, with a gap after each.
    pub(crate) fn width(self, characters: u8) -> u8 {
        characters * (self as u8 + 1)
    }
}
