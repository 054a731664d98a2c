//! The boards that the firmware runs on.

/// One kind of board, with the figures from the Arduino core's `boards.txt`.
#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    /// Its name in rig files.
    pub key: &'static str,
    /// Its name for people.
    pub name: &'static str,
    /// Its clock.
    pub mhz: u8,
    /// The flash below its bootloader.
    pub flash: usize,
    /// Whether it has A6 and A7.
    pub has_extra_analog_pins: bool,
}

/// An Uno has more, but a Nano answers just like one.
const ATMEGA328P_FLASH: usize = 30_720;

impl Board {
    /// Every board. Cartridges store a place in this list.
    pub const ALL: &[Self] = &[
        Self::atmega328p("uno", "Arduino Uno", 16, false),
        Self::atmega328p("nano", "Arduino Nano", 16, true),
        Self::atmega328p("nano-old", "Arduino Nano, old bootloader", 16, true),
        Self::atmega328p("pro-mini", "Pro Mini, 5 V and 16 MHz", 16, true),
        Self::atmega328p("pro-mini-8mhz", "Pro Mini, 3.3 V and 8 MHz", 8, true),
    ];

    const fn atmega328p(
        key: &'static str,
        name: &'static str,
        mhz: u8,
        has_extra_analog_pins: bool,
    ) -> Self {
        Self { key, name, mhz, flash: ATMEGA328P_FLASH, has_extra_analog_pins }
    }
}
