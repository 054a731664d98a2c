//! Reads the chosen variant piece by piece, since a board has no RAM for a whole one.

use crate::variant::{
    Art, Course, Glyph, Maze, RULES_SIZE, Rules, Sprite, Variant,
    layout::{COURSE_AT, MAZE_AT},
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
        self.cartridge.games()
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
    #[inline(never)]
    pub(crate) fn drawn(&self, art: Art) -> Art {
        art.first().filter(|_| self.glyph(art).is_blank()).unwrap_or(art)
    }

    #[inline(never)]
    pub(crate) fn glyph(&self, art: Art) -> Glyph {
        let mut bytes = [0; Glyph::SIZE];
        self.read(art.glyph_at(), &mut bytes);
        let [columns @ .., character] = bytes;
        Glyph { columns, character }
    }

    pub(crate) fn sprite(&self, art: Art) -> Sprite {
        let mut sprite = Sprite::default();
        self.read(art.sprite_at(), sprite.0.as_flattened_mut());
        sprite
    }

    pub(crate) fn course(&self) -> Course {
        let mut course = Course([0; Course::SIZE]);
        self.read(COURSE_AT, &mut course.0);
        course
    }

    pub(crate) fn maze(&self) -> Maze {
        let mut maze = Maze::default();
        self.read(MAZE_AT, maze.0.as_flattened_mut());
        maze
    }
}
