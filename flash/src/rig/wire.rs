//! The jobs that a rig gives to pins.

use super::Pin;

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
    /// The 16x2's choice of reading or writing, which is otherwise on ground.
    Rw,
    /// The display's light, which is otherwise on the supply.
    Backlight,
    /// The stick's left and right.
    StickX,
    /// The stick's up and down.
    StickY,
    /// The button for up.
    Up,
    /// The button for down.
    Down,
    /// The button for left.
    Left,
    /// The button for right.
    Right,
    /// The stick's switch, or the only button.
    Button,
    /// The keypad shield's five keys.
    Keypad,
    /// A piezo buzzer.
    Buzzer,
}

impl Wire {
    pub(super) const COUNT: usize = Self::Buzzer as usize + 1;
    /// The Nokia's wires.
    pub const NOKIA: &[Self] = &[Self::Clk, Self::Din, Self::Dc, Self::Ce, Self::Rst];
    /// The parallel 16x2's wires.
    pub const PARALLEL: &[Self] = &[Self::Rs, Self::E, Self::D4, Self::D5, Self::D6, Self::D7];
    /// The wires of a display that only some tutorials put on a pin.
    pub const EXTRA: &[Self] = &[Self::Rw, Self::Backlight];
    /// The wires that go with any display, and that a rig may do without.
    pub const OPTIONAL: &[Self] = &[
        Self::StickX,
        Self::StickY,
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Button,
        Self::Keypad,
        Self::Buzzer,
    ];

    /// Every wire.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::NOKIA, Self::PARALLEL, Self::EXTRA, Self::OPTIONAL].into_iter().flatten().copied()
    }

    /// Its name in rig files.
    pub fn key(self) -> &'static str {
        const KEYS: [&str; Wire::COUNT] = [
            "clk",
            "din",
            "dc",
            "ce",
            "rst",
            "rs",
            "e",
            "d4",
            "d5",
            "d6",
            "d7",
            "rw",
            "backlight",
            "stick_x",
            "stick_y",
            "up",
            "down",
            "left",
            "right",
            "button",
            "keypad",
            "buzzer",
        ];
        KEYS[self as usize]
    }

    /// Whether it is tied to ground while it has no pin.
    pub fn may_be_grounded(self) -> bool {
        matches!(self, Self::Ce | Self::Rw)
    }

    /// Whether its part cannot work unless it has a pin.
    pub fn needs_pin(self) -> bool {
        self < Self::Rw && !self.may_be_grounded()
    }

    /// Whether the board reads it, and does not drive it.
    pub fn is_control(self) -> bool {
        self.is_button() || self.is_analog()
    }

    /// Whether a button is at its end.
    pub fn is_button(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right | Self::Button)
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
        matches!(self, Self::StickX | Self::StickY | Self::Keypad)
    }
}
