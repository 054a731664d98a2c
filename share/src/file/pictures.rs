//! Makes the pictures that a file leaves out, or has left as they were, follow the ones that it draws.

use dotcade_core::variant::{Art, Glyph, Sprite, Variant};

use super::marks::{self, Marks};
use crate::drawing::{glyph_from_sprite, sprite_from_glyph};

/// What a file says of one piece of art.
#[derive(Clone, Copy, Default)]
pub struct Given {
    pub sprite: Option<Sprite>,
    pub glyph: Option<Glyph>,
    /// The marks of the two, when the file was shown.
    pub as_shown: Option<Marks>,
}

impl Given {
    fn is_some(&self) -> bool {
        self.sprite.is_some() || self.glyph.is_some()
    }

    /// Whether the sprite, and whether the glyph, is drawn, and not as it was shown.
    pub fn are_new(&self) -> [bool; 2] {
        let (sprite, glyph) = (self.sprite.unwrap_or_default(), self.glyph.unwrap_or_default());
        let mut alone = Variant::blank();
        alone.set_sprite(Art::Ship, sprite);
        alone.set_glyph(Art::Ship, glyph);
        let now = marks::of_art(&alone, Art::Ship);
        let differs = |half: usize| self.as_shown.is_none_or(|then| then[half] != now[half]);
        [!sprite.is_blank() && differs(0), !glyph.is_blank() && differs(1)]
    }

    pub fn is_new(&self) -> bool {
        self.are_new().contains(&true)
    }
}

/// A picture for one display also makes the other's, and a new first picture retires the old second.
pub fn set(variant: &mut Variant, given: &[Given; Art::ALL.len()]) {
    for art in Art::ALL {
        let (own, first) = (given[art as usize], art.first().map(|first| given[first as usize]));
        if !own.is_some() && !first.is_some_and(|first| first.is_some()) {
            continue;
        }
        // Without its own mark, the first picture was not redrawn: that line was deleted.
        let is_outdated =
            own.is_new() || first.is_some_and(|it| it.as_shown.is_some() && it.is_new());
        let [keeps_sprite, keeps_glyph] = own.are_new().map(|is_new| is_new || !is_outdated);
        let sprite = own.sprite.filter(|_| keeps_sprite).unwrap_or_default();
        let glyph = own.glyph.filter(|_| keeps_glyph).unwrap_or_default();
        variant.set_sprite(art, if sprite.is_blank() { sprite_from_glyph(&glyph) } else { sprite });
        variant.set_glyph(art, if glyph.is_blank() { glyph_from_sprite(&sprite) } else { glyph });
    }
}
