//! Draws a classic game's pictures.

use crate::{
    Game, Games,
    draw::Bank,
    features::ALL_RULES,
    screen::CellFrame,
    variant::{Art, Glyph, Sprite},
};

impl<G: Games> Game<G> {
    /// `art`, or the picture that stands in for it.
    pub(crate) fn drawn(&self, art: Art) -> Art {
        art.first().filter(|_| ALL_RULES && self.is_blank(art)).unwrap_or(art)
    }

    #[inline(never)]
    fn is_blank(&self, art: Art) -> bool {
        (0..Glyph::WIDTH as u16).all(|column| self.byte(art.glyph_at() + column) == 0)
    }

    // These fill in and do not return, which on an AVR would take the RAM twice.
    pub(crate) fn read_glyph(&self, art: Art, glyph: &mut Glyph) {
        self.read(art.glyph_at(), bytemuck::bytes_of_mut(glyph));
    }

    pub(crate) fn read_sprite(&self, art: Art, sprite: &mut Sprite) {
        self.read(art.sprite_at(), sprite.0.as_flattened_mut());
    }
}

impl CellFrame {
    #[inline(never)]
    pub(crate) fn put_art(
        &mut self,
        cell: u8,
        slot: u8,
        game: &Game<impl Games>,
        art: Art,
        stand_in: u8,
    ) {
        let mut glyph = Glyph::default();
        game.read_glyph(game.drawn(art), &mut glyph);
        self.put_glyph(cell, slot, &glyph, stand_in);
    }
}

#[inline(never)]
pub fn draw_sprite(bank: &mut Bank, game: &Game<impl Games>, x: u8, y: u8, art: Art, side: u8) {
    if bank.meets(y, side) {
        Stamp::default().press(bank, game, x, y, art, side);
    }
}

/// Holds the sprite that was drawn last, which saves reading it again for each of its kind.
#[derive(Default)]
pub struct Stamp {
    art: Option<Art>,
    sprite: Sprite,
}

impl Stamp {
    /// Draws one of the variant's sprites in a square of `side` pixels, which must meet the bank.
    #[inline(never)]
    pub fn press(
        &mut self,
        bank: &mut Bank,
        game: &Game<impl Games>,
        x: u8,
        y: u8,
        art: Art,
        side: u8,
    ) {
        if self.art.replace(art) != Some(art) {
            game.read_sprite(game.drawn(art), &mut self.sprite);
            if side < Sprite::SIDE as u8 {
                self.sprite.shrink();
            }
        }
        bank.sprite(x, y, &self.sprite);
    }
}
