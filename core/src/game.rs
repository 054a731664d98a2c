//! Reads the chosen game piece by piece, since a board has no RAM for a whole one.

use crate::{
    features::MENUS,
    variant::{RULES_SIZE, Rules},
};

/// Wherever the games are kept: flash on a board, memory elsewhere. They must be valid.
pub trait Games {
    /// How many there are; at least one.
    fn count(&self) -> u8;

    /// The number of the engine that plays the game in `slot`.
    fn engine(&self, slot: u8) -> u8;

    /// A character of its title, up to the sixteenth. Zero pads it.
    fn title(&self, slot: u8, at: u8) -> u8;

    /// Fills `bytes` from its body, starting at byte `at`. Past its end, a body is all zeros.
    fn read(&self, slot: u8, at: u16, bytes: &mut [u8]);

    /// What [`Self::code`] is to be given for this slot.
    fn place(&self, _slot: u8) -> Place {
        Place::NONE
    }

    /// The quick way to read a body that is a program, and so is in one piece.
    fn code<'a>(&'a self, slot: u8, place: &'a Place) -> impl Code;
}

/// Wherever a program lies. One test then serves every read: all from its last three bytes on is zeros.
pub trait Code: Copy {
    /// An instruction, or any four bytes, if they lie wholly in the program.
    fn instruction(self, at: u16) -> Option<[u8; 4]>;

    /// One byte.
    fn byte(self, at: u16) -> u8 {
        self.word_here(at) as u8
    }

    /// Two bytes, the low one first.
    fn word(self, at: u16) -> u16 {
        self.word_here(at)
    }

    /// The same, without a call.
    fn word_here(self, at: u16) -> u16 {
        self.instruction(at).map_or(0, |[low, high, ..]| u16::from_le_bytes([low, high]))
    }

    /// The same program, for a loop that has registers to spare for its place.
    fn at_hand(self) -> impl Code {
        self
    }
}

impl Code for &[u8] {
    fn instruction(self, at: u16) -> Option<[u8; 4]> {
        self.get(at.into()..)?.first_chunk().copied()
    }
}

/// Where a program lies, for games that would take long to find that out again and again.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub(crate) start: usize,
    /// The first address that has fewer than four bytes from it on.
    pub(crate) end: u16,
}

impl Place {
    const NONE: Self = Self { start: 0, end: 0 };
}

impl<G: Games + ?Sized> Games for &G {
    fn count(&self) -> u8 {
        G::count(self)
    }

    fn engine(&self, slot: u8) -> u8 {
        G::engine(self, slot)
    }

    fn title(&self, slot: u8, at: u8) -> u8 {
        G::title(self, slot, at)
    }

    fn read(&self, slot: u8, at: u16, bytes: &mut [u8]) {
        G::read(self, slot, at, bytes);
    }

    fn place(&self, slot: u8) -> Place {
        G::place(self, slot)
    }

    fn code<'a>(&'a self, slot: u8, place: &'a Place) -> impl Code {
        G::code(self, slot, place)
    }
}

/// One of the games, with its rules at hand.
#[derive(Clone, Debug)]
pub struct Game<G> {
    #[cfg(any(feature = "lanes", feature = "snake"))]
    rules: Rules,
    #[cfg(feature = "script")]
    place: Place,
    slot: u8,
    games: G,
}

impl<G: Games> Game<G> {
    pub(crate) const fn new(games: G) -> Self {
        Self {
            #[cfg(any(feature = "lanes", feature = "snake"))]
            rules: Rules([0; RULES_SIZE]),
            #[cfg(feature = "script")]
            place: Place::NONE,
            slot: 0,
            games,
        }
    }

    pub(crate) fn select(&mut self, slot: u8) {
        self.slot = slot;
        #[cfg(feature = "script")]
        (self.place = self.games.place(slot));
        #[cfg(any(feature = "lanes", feature = "snake"))]
        {
            self.games.read(slot, 0, &mut self.rules.0);
            self.rules.0[usize::from(crate::variant::ENGINE_ID)] = self.games.engine(slot);
        }
    }

    /// Its rules. An image for scripts alone reads none, and keeps none.
    pub fn rules(&self) -> &Rules {
        cfg_select! {
            any(feature = "lanes", feature = "snake") => { &self.rules }
            _ => { &Rules([0; RULES_SIZE]) }
        }
    }

    /// Its place among the games, from 0.
    pub fn slot(&self) -> u8 {
        if MENUS { self.slot } else { 0 }
    }

    pub(crate) fn count(&self) -> u8 {
        if MENUS { self.games.count() } else { 1 }
    }

    pub(crate) fn title(&self, at: u8) -> u8 {
        self.games.title(self.slot(), at)
    }

    /// Fills `bytes` from its body.
    pub fn read(&self, at: u16, bytes: &mut [u8]) {
        self.games.read(self.slot(), at, bytes);
    }

    /// Its body as a program.
    #[cfg(feature = "script")]
    pub fn code(&self) -> impl Code {
        self.games.code(self.slot(), &self.place)
    }

    /// One byte of its body.
    #[inline(never)]
    pub fn byte(&self, at: u16) -> u8 {
        let mut byte = [0];
        self.read(at, &mut byte);
        byte[0]
    }
}
