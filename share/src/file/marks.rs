//! The checksums by which a file that was shown tells what has been redrawn in it since.

use dotcade_core::{
    records::checksum,
    variant::{Art, Variant},
};

use crate::engines::LEVELS;

/// The start of their keys.
pub const PREFIX: &str = "as_shown.";

/// Of a sprite, and of its glyph.
pub type Marks = [u32; 2];

/// Of the two pictures of `art`.
pub fn of_art(variant: &Variant, art: Art) -> Marks {
    let sprite = variant.sprite(art).unwrap_or_default();
    [
        of(&|alone| alone.set_sprite(Art::Ship, sprite)),
        of(&|alone| alone.set_glyph(Art::Ship, variant.glyph(art))),
    ]
}

/// Of each of the [`LEVELS`].
pub fn of_levels(variant: &Variant) -> Marks {
    LEVELS.map(|level| of(&|alone| level.set(alone, &level.get(variant))))
}

/// Files keep these for ever, so they are of the bytes of a body, which never move.
fn of(put: &dyn Fn(&mut Variant)) -> u32 {
    let mut alone = Variant::default();
    put(&mut alone);
    checksum(alone.body())
}

/// The text that [`parse`] reads.
pub fn format([first, second]: Marks) -> String {
    format!("{first:08x} {second:08x}")
}

/// None if `text` is not two marks.
pub fn parse(text: &str) -> Option<Marks> {
    let (first, second) = text.trim().split_once(' ')?;
    Some([u32::from_str_radix(first, 16).ok()?, u32::from_str_radix(second, 16).ok()?])
}
