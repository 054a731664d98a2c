//! Reads the chosen variant piece by piece, since a board has no RAM for a whole one.

use crate::{
    FULL,
    variant::{
        Art, Course, Glyph, Maze, RULES_SIZE, Rules, Sprite, Variant,
        layout::{COURSE_AT, MAZE_AT},
    },
};

/// Wherever the variants are kept: flash on a board, memory elsewhere. They must be valid.
pub trait Cartridge {
    /// How many variants there are; at least one.
    fn games(&self) -> u8;

    /// Fills `bytes` from the variant in `slot`, starting at its byte `at`.
    fn read(&self, slot: u8, at: u16, bytes: &mut [u8]);
}

impl Cartridge for [Variant] {
    fn games(&self) -> u8 {
        self.len() as u8
    }

    fn read(&self, slot: u8, at: u16, bytes: &mut [u8]) {
        self[usize::from(slot)].read(0, at, bytes);
    }
}

impl<C: Cartridge + ?Sized> Cartridge for &C {
    fn games(&self) -> u8 {
        C::games(self)
    }

    fn read(&self, slot: u8, at: u16, bytes: &mut [u8]) {
        C::read(self, slot, at, bytes);
    }
}

/// One variant of a cartridge, with its rules at hand.
#[derive(Clone, Debug)]
pub struct Game<C> {
    rules: Rules,
    slot: u8,
    cartridge: C,
}

impl<C: Cartridge> Game<C> {
    pub(crate) const fn new(cartridge: C) -> Self {
        Self { rules: Rules([0; RULES_SIZE]), slot: 0, cartridge }
    }

    pub(crate) fn select(&mut self, slot: u8) {
        self.slot = slot;
        self.cartridge.read(slot, 0, &mut self.rules.0);
    }

    /// The variant's rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The variant's place in the cartridge, from 0.
    pub fn slot(&self) -> u8 {
        self.slot
    }

    pub(crate) fn games(&self) -> u8 {
        if FULL { self.cartridge.games() } else { 1 }
    }

    pub(crate) fn read(&self, at: u16, bytes: &mut [u8]) {
        self.cartridge.read(self.slot, at, bytes);
    }

    #[inline(never)]
    pub(crate) fn byte(&self, at: u16) -> u8 {
        let mut byte = [0];
        self.read(at, &mut byte);
        byte[0]
    }

    /// `art`, or the picture that stands in for it.
    pub(crate) fn drawn(&self, art: Art) -> Art {
        art.first().filter(|_| FULL && self.is_blank(art)).unwrap_or(art)
    }

    #[inline(never)]
    fn is_blank(&self, art: Art) -> bool {
        (0..Glyph::WIDTH as u16).all(|column| self.byte(art.glyph_at() + column) == 0)
    }

    // These fill in and do not return, which on an AVR would take the RAM twice.
    #[inline(never)]
    pub(crate) fn read_glyph(&self, art: Art, glyph: &mut Glyph) {
        self.read(art.glyph_at(), &mut glyph.columns);
        glyph.character = self.byte(art.glyph_at() + Glyph::WIDTH as u16);
    }

    pub(crate) fn read_sprite(&self, art: Art, sprite: &mut Sprite) {
        self.read(art.sprite_at(), sprite.0.as_flattened_mut());
    }

    pub(crate) fn read_course(&self, course: &mut Course) {
        self.read(COURSE_AT, &mut course.0);
    }

    pub(crate) fn read_maze(&self, maze: &mut Maze) {
        self.read(MAZE_AT, maze.0.as_flattened_mut());
    }
}
