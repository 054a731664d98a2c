//! Where each part of a variant lies among its bytes. Links and cartridges depend on every offset.

use super::{
    art::{Art, Glyph, Sprite},
    level::{Course, Maze},
    rule::RULES_SIZE,
    tune::{TUNE_NOTES, Tune},
    words::Words,
};

const WORDS_AT: u16 = RULES_SIZE as u16;
const GLYPHS_AT: u16 = WORDS_AT + 64;
const TUNES_AT: u16 = GLYPHS_AT + 9 * Glyph::SIZE as u16;
const SPRITES_AT: u16 = TUNES_AT + 4 * TUNE_NOTES as u16;
pub const COURSE_AT: u16 = SPRITES_AT + 8 * Sprite::SIZE as u16;
pub const MAZE_AT: u16 = COURSE_AT + Course::SIZE as u16;

/// The bytes in a variant.
pub const VARIANT_SIZE: usize = MAZE_AT as usize + Maze::SIZE;

/// The bytes at the start of a variant that the small core reads: rules, words and glyphs.
pub const SMALL_VARIANT_SIZE: usize = TUNES_AT as usize;

impl Words {
    pub(crate) fn at(self) -> u16 {
        WORDS_AT + self as u16
    }
}

impl Tune {
    pub(crate) fn at(self) -> u16 {
        TUNES_AT + self as u16 * TUNE_NOTES as u16
    }
}

impl Art {
    pub(crate) fn glyph_at(self) -> u16 {
        GLYPHS_AT + self as u16 * Glyph::SIZE as u16
    }

    pub(crate) fn sprite_at(self) -> u16 {
        SPRITES_AT + self as u16 * Sprite::SIZE as u16
    }
}
