//! A board's pins, and the jobs that a rig gives them.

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

/// What a wire is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wire {
    /// The Nokia's clock.
    Clk,
    /// The Nokia's data.
    Din,
    /// The Nokia's choice of data or command.
    Dc,
    /// The Nokia's chip enable.
    Ce,
    /// The Nokia's reset.
    Rst,
    /// The 16x2's register select.
    Rs,
    /// The 16x2's enable.
    E,
    /// The 16x2's lowest data line.
    D4,
    /// The 16x2's second data line.
    D5,
    /// The 16x2's third data line.
    D6,
    /// The 16x2's highest data line.
    D7,
    /// The stick's left and right.
    StickX,
    /// The stick's up and down.
    StickY,
    /// The first of two buttons.
    Up,
    /// The second of two buttons.
    Down,
    /// The stick's switch, or the only button.
    Button,
    /// A piezo buzzer.
    Buzzer,
}

impl Wire {
    pub(super) const COUNT: usize = Self::NOKIA.len() + Self::PARALLEL.len() + Self::OPTIONAL.len();
    /// The Nokia's wires.
    pub const NOKIA: &[Self] = &[Self::Clk, Self::Din, Self::Dc, Self::Ce, Self::Rst];
    /// The parallel 16x2's wires.
    pub const PARALLEL: &[Self] = &[Self::Rs, Self::E, Self::D4, Self::D5, Self::D6, Self::D7];
    /// The wires that a rig may do without.
    pub const OPTIONAL: &[Self] =
        &[Self::StickX, Self::StickY, Self::Up, Self::Down, Self::Button, Self::Buzzer];

    /// Every wire.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::NOKIA, Self::PARALLEL, Self::OPTIONAL].into_iter().flatten().copied()
    }

    /// Its name in rig files.
    pub fn key(self) -> &'static str {
        const KEYS: [&str; Wire::COUNT] = [
            "clk", "din", "dc", "ce", "rst", "rs", "e", "d4", "d5", "d6", "d7", "stick_x",
            "stick_y", "up", "down", "button", "buzzer",
        ];
        KEYS[self as usize]
    }

    /// Whether a button is at its end.
    pub fn is_button(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Button)
    }

    /// Why it could harm the board on `pin`, if it could.
    pub fn danger_on(self, pin: Pin) -> Option<&'static str> {
        (self.is_button() && pin == Pin::d(13)).then_some(
            "the board drives that pin to blink its LED as it starts, so a press then is a short \
             circuit. Move it to another pin",
        )
    }

    /// Whether it needs an analog pin.
    pub fn is_analog(self) -> bool {
        matches!(self, Self::StickX | Self::StickY)
    }
}
