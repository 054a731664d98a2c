//! The ways that a display can be attached.

use dotcade_core::{cartridge, screen::Display};

use super::Wire;

/// A display and its bus. Each has a firmware image of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// A Nokia 5110 on five pins.
    Nokia,
    /// A 16x2 on six pins.
    Parallel,
    /// A 16x2 on an I2C backpack.
    I2c,
}

/// What there is to know of one.
struct Row {
    key: &'static str,
    number: u8,
    display: Display,
    wires: &'static [Wire],
}

impl Screen {
    /// All of them.
    pub const ALL: [Self; 3] = [Self::Nokia, Self::Parallel, Self::I2c];

    fn row(self) -> Row {
        let (key, number, display, wires): (_, _, _, &[Wire]) = match self {
            Self::Nokia => ("nokia", cartridge::NOKIA, Display::Nokia, Wire::NOKIA),
            Self::Parallel => ("16x2", cartridge::PARALLEL, Display::Lcd, Wire::PARALLEL),
            Self::I2c => ("16x2-i2c", cartridge::BACKPACK, Display::Lcd, &[]),
        };
        Row { key, number, display, wires }
    }

    /// Its name in rig files.
    pub fn key(self) -> &'static str {
        self.row().key
    }

    /// Its number in cartridges and images.
    pub(crate) fn number(self) -> u8 {
        self.row().number
    }

    pub(crate) fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|screen| screen.number() == number)
    }

    /// What the games see.
    pub fn display(self) -> Display {
        self.row().display
    }

    /// Its wires whose pins can be chosen.
    pub fn wires(self) -> &'static [Wire] {
        self.row().wires
    }

    /// Whether it is on the I2C bus, at A4 and A5.
    pub fn is_on_i2c(self) -> bool {
        self.wires().is_empty()
    }
}

/// How a backpack's outputs P0 to P7 reach the display.
#[derive(Debug, PartialEq, Eq)]
pub struct Backpack {
    /// Its name in rig files.
    pub key: &'static str,
    /// The output on RS.
    pub rs: u8,
    /// The output on E.
    pub e: u8,
    /// The output on D4; D5 to D7 follow it.
    pub d4: u8,
    /// The output that must be high to light the backlight. The other kinds light it when low.
    pub backlight: Option<u8>,
}

impl Backpack {
    /// Every kind. Cartridges store a place in this list.
    pub const ALL: &[Self] = &[
        Self { key: "usual", rs: 0, e: 2, d4: 4, backlight: Some(3) },
        Self { key: "lcm1602", rs: 0, e: 2, d4: 4, backlight: None },
        Self { key: "mjkdz", rs: 6, e: 4, d4: 0, backlight: None },
        Self { key: "lcdxio", rs: 4, e: 6, d4: 0, backlight: None },
    ];
}
