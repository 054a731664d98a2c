//! The holes of a breadboard that lies with number 1 on the left and letter a at the bottom.

use std::fmt;

/// The numbers on a small breadboard.
pub const HALF_SIZE: u8 = 30;
/// And on a long one.
pub const FULL_SIZE: u8 = 63;

/// Those of one number are joined from a to e, and from f to j. A groove runs between the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hole {
    /// From 1.
    pub number: u8,
    /// From a to j.
    pub letter: char,
}

/// The number comes first, so that `7d` is not taken for the pin D7.
impl fmt::Display for Hole {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.number, self.letter)
    }
}

/// One of the two long lines of joined holes beyond letter j.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rail {
    /// Beside the red line.
    Plus,
    /// Beside the blue line.
    Minus,
}

impl Rail {
    /// Its holes come in fives.
    pub(super) fn has_hole(number: u8) -> bool {
        number % 6 != 1 && number <= 60
    }
}

/// Five holes that are joined.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Strip {
    Lower(u8),
    Upper(u8),
}

impl Strip {
    pub fn of(hole: Hole) -> Self {
        if hole.letter < 'f' { Self::Lower(hole.number) } else { Self::Upper(hole.number) }
    }

    pub fn number(self) -> u8 {
        let (Self::Lower(number) | Self::Upper(number)) = self;
        number
    }

    /// Those that are clear of the parts come first.
    pub fn holes(self) -> impl Iterator<Item = Hole> {
        let letters = if matches!(self, Self::Lower(_)) { "cdbae" } else { "jihgf" };
        letters.chars().map(move |letter| Hole { number: self.number(), letter })
    }
}
