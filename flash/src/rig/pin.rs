//! A board's pins.

use std::fmt;

use crate::Board;

/// A pin, by a number that is the same on every board: D0 to D13, then A0 to A15, then D14 to D53.
///
/// Up to A7 that is the Uno's and Nano's own number. So a rig keeps its labels when it changes board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pin(pub(crate) u8);

impl Pin {
    const FIRST_ANALOG: u8 = 14;
    const MOST_ANALOG: u8 = 16;
    const COUNT: u8 = 70;

    /// D0 to D53.
    pub const fn d(number: u8) -> Self {
        Self(if number < Self::FIRST_ANALOG { number } else { number + Self::MOST_ANALOG })
    }

    /// A0 to A15.
    pub const fn a(number: u8) -> Self {
        Self(Self::FIRST_ANALOG + number)
    }

    /// Every pin that any board has, by its number.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Reads a label such as `D7` or `a1`, or a bare number as a sketch for `board` has it.
    pub fn parse(label: &str, board: &Board) -> Option<Self> {
        let label = label.trim();
        match label.parse::<usize>() {
            Ok(number) => board.pins().nth(number),
            Err(_) => Self::all().find(|pin| pin.to_string().eq_ignore_ascii_case(label)),
        }
    }

    /// Its number in a cartridge.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The number after its A, if it has one.
    pub fn channel(self) -> Option<u8> {
        self.0.checked_sub(Self::FIRST_ANALOG).filter(|&channel| channel < Self::MOST_ANALOG)
    }

    /// Whether it can read a stick.
    pub fn is_analog(self) -> bool {
        self.channel().is_some()
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.channel() {
            Some(channel) => write!(out, "A{channel}"),
            None if self.0 < Self::FIRST_ANALOG => write!(out, "D{}", self.0),
            None => write!(out, "D{}", self.0 - Self::MOST_ANALOG),
        }
    }
}
