//! The ways that a display can be attached.

use dotcade_core::variant::Display;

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

impl Screen {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Nokia, Self::Parallel, Self::I2c];

    /// Its name in rig files.
    pub fn key(self) -> &'static str {
        ["nokia", "16x2", "16x2-i2c"][self as usize]
    }

    /// What the games see.
    pub fn display(self) -> Display {
        if self == Self::Nokia { Display::Nokia } else { Display::Lcd }
    }

    /// Its wires whose pins can be chosen.
    pub fn wires(self) -> &'static [Wire] {
        match self {
            Self::Nokia => Wire::NOKIA,
            Self::Parallel => Wire::PARALLEL,
            Self::I2c => &[],
        }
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
