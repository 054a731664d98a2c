//! A board's pins.

use std::fmt;

/// A pin, by its Arduino number: D0 to D13, then A0 to A7 as 14 to 21.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pin(pub(crate) u8);

impl Pin {
    const FIRST_ANALOG: u8 = 14;
    const COUNT: u8 = 22;
    /// The I2C data line.
    pub const SDA: Self = Self::a(4);
    /// The I2C clock line.
    pub const SCL: Self = Self::a(5);

    /// D0 to D13.
    pub const fn d(number: u8) -> Self {
        Self(number)
    }

    /// A0 to A7.
    pub const fn a(number: u8) -> Self {
        Self(Self::FIRST_ANALOG + number)
    }

    /// Every pin that any board has.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Reads a label such as `D7` or `a1`, or a bare number as sketches have it.
    pub fn parse(label: &str) -> Option<Self> {
        let label = label.trim();
        Self::all()
            .find(|pin| pin.to_string().eq_ignore_ascii_case(label) || label.parse() == Ok(pin.0))
    }

    /// Its Arduino number.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Whether it can read a stick.
    pub fn is_analog(self) -> bool {
        self.0 >= Self::FIRST_ANALOG
    }

    /// Whether it can do nothing else, as A6 and A7.
    pub fn is_analog_only(self) -> bool {
        self >= Self::a(6)
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0.checked_sub(Self::FIRST_ANALOG) {
            Some(number) => write!(out, "A{number}"),
            None => write!(out, "D{}", self.0),
        }
    }
}
