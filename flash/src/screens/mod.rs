//! The ways that a display can be attached, each with a file of facts.

mod backpack;
mod nokia;
mod oled;
mod parallel;
pub(crate) mod shield;

pub use backpack::Backpack;
use dotcade_core::screen::Display;

use crate::{
    Supply,
    rig::{Rig, Wire},
    wiring::{End, Lead, supply},
};

/// A display and its bus. Each has firmware images of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// A Nokia 5110 on five pins.
    Nokia,
    /// A 16x2 on six pins.
    Parallel,
    /// A 16x2 on an I2C backpack.
    I2c,
    /// A 128x64 OLED on I2C.
    Oled,
}

/// All that a host says of one.
pub(crate) struct Facts {
    key: &'static str,
    /// In cartridges and images.
    number: u8,
    display: Display,
    wires: &'static [Wire],
    extra_wires: &'static [Wire],
    /// On a wiring diagram.
    pub name: &'static str,
    /// In a list of parts.
    pub sold_as: &'static str,
    /// Layers of SVG, centred on the origin, that fit 96 by 56.
    pub art: &'static [&'static str],
    pub leads: fn(&Rig) -> Vec<Lead>,
    /// Its pins from the left, with those at its top, on most modules. None if it takes no breadboard.
    pub header: &'static [&'static str],
    /// For modules whose order is another.
    pub header_warning: Option<&'static str>,
    /// What would harm it. One with a supply is only for boards that run on that.
    pub dangers: &'static [(Option<Supply>, &'static str)],
    /// What would keep it from working, likewise.
    pub tips: &'static [(Option<Supply>, &'static str)],
    /// What to try if it shows nothing after an upload.
    pub if_blank: &'static str,
}

impl Screen {
    /// All of them.
    pub const ALL: [Self; 4] = [Self::Nokia, Self::Parallel, Self::I2c, Self::Oled];

    pub(crate) fn facts(self) -> &'static Facts {
        match self {
            Self::Nokia => &nokia::FACTS,
            Self::Parallel => &parallel::FACTS,
            Self::I2c => &backpack::FACTS,
            Self::Oled => &oled::FACTS,
        }
    }

    /// Its name in rig files.
    pub fn key(self) -> &'static str {
        self.facts().key
    }

    /// Its number in cartridges and images.
    pub(crate) fn number(self) -> u8 {
        self.facts().number
    }

    pub(crate) fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|screen| screen.number() == number)
    }

    /// What the games see.
    pub fn display(self) -> Display {
        self.facts().display
    }

    /// Its wires that are usually on pins, which can be chosen.
    pub fn wires(self) -> &'static [Wire] {
        self.facts().wires
    }

    /// Those, and the ones that only some tutorials put on a pin.
    pub fn all_wires(self) -> impl Iterator<Item = Wire> {
        self.wires().iter().chain(self.facts().extra_wires).copied()
    }

    /// Whether it is on the I2C bus, whose pins the board decides.
    pub fn is_on_i2c(self) -> bool {
        self.wires().is_empty()
    }
}

impl Rig {
    /// Of its display, as it is sold.
    pub(crate) fn facts(&self) -> &'static Facts {
        if self.has_shield() { &shield::FACTS } else { self.screen.facts() }
    }
}

fn i2c_leads(rig: &Rig) -> Vec<Lead> {
    vec![
        Lead::new("GND", End::Ground),
        Lead::new("VCC", supply(rig.board)),
        Lead::new("SDA", End::Pin(rig.board.sda)),
        Lead::new("SCL", End::Pin(rig.board.scl)),
    ]
}
