//! Where each part of a classic game lies in its body. Links and cartridges depend on every offset.
//!
//! The classic engines agree on these, so that a remix can go from one to another and lose nothing.

use super::{
    art::{Art, Glyph, Sprite},
    rule::RULES_SIZE,
    tune::{TUNE_NOTES, Tune},
    words::Words,
};

const WORDS_AT: u16 = RULES_SIZE as u16;
const GLYPHS_AT: u16 = WORDS_AT + 48;
const TUNES_AT: u16 = GLYPHS_AT + 9 * size_of::<Glyph>() as u16;
const SPRITES_AT: u16 = TUNES_AT + 4 * TUNE_NOTES as u16;
/// Where the engines' drawn levels begin.
pub const LEVELS_AT: u16 = SPRITES_AT + 8 * size_of::<Sprite>() as u16;

/// The bytes at the start of a body that an ATmega8 reads: rules, words and glyphs.
pub const SMALL_BODY_SIZE: usize = TUNES_AT as usize;

impl Words {
    /// The title is in the head, and has no place here.
    pub(crate) fn at(self) -> u16 {
        WORDS_AT + self as u16 - Self::GameOver as u16
    }
}

impl Tune {
    pub(crate) fn at(self) -> u16 {
        TUNES_AT + self as u16 * TUNE_NOTES as u16
    }
}

impl Art {
    pub(crate) fn glyph_at(self) -> u16 {
        GLYPHS_AT + self as u16 * size_of::<Glyph>() as u16
    }

    pub(crate) fn sprite_at(self) -> u16 {
        SPRITES_AT + self as u16 * size_of::<Sprite>() as u16
    }
}
