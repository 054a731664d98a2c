//! The displays, as two families and a row of figures for each.

use crate::{
    features::{CELLS, CONTRAST, PIXELS},
    variant::choices,
};

choices! {
    /// A screen.
    pub enum Display {
        /// A Nokia 5110, behind a PCD8544.
        Nokia = "nokia",
        /// Two rows of 16 characters, behind an HD44780.
        Lcd = "16x2",
        /// An OLED of 128 x 64 pixels, behind an SSD1306 or an SH1106.
        Oled = "oled",
    }
}

/// How a display's memory is laid out. Engines draw once for each family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Banks of columns, each eight pixels tall.
    Pixels,
    /// Characters of 5 x 8 pixels, eight of which can be drawn freely.
    Cells,
}

/// The shape of a display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    /// How its memory is laid out.
    pub family: Family,
    /// Pixels across. The gaps between cells are not pixels.
    pub width: u8,
    /// Pixels down.
    pub height: u8,
}

impl Display {
    /// An image for scripts sends what has changed in pieces of this many columns, one bank high.
    pub const fn piece(self) -> u8 {
        if matches!(self, Self::Oled) { 16 } else { 12 }
    }

    /// Its shape.
    pub const fn geometry(self) -> Geometry {
        let (family, width, height) = match self {
            Self::Nokia => (Family::Pixels, 84, 48),
            Self::Lcd => (Family::Cells, 80, 16),
            Self::Oled => (Family::Pixels, 128, 64),
        };
        Geometry { family, width, height }
    }

    /// The first display of its family. Games play there just as they do on this one.
    pub fn model(self) -> Self {
        Self::ALL.iter().copied().find(|other| other.family() == self.family()).unwrap_or(self)
    }

    /// Whether its contrast is set by a command, and differs from module to module.
    pub const fn has_soft_contrast(self) -> bool {
        CONTRAST && matches!(self, Self::Nokia)
    }

    /// Its family. Firmware has only one, and the compiler then drops the other's code.
    pub const fn family(self) -> Family {
        match (PIXELS, CELLS) {
            (true, false) => Family::Pixels,
            (false, true) => Family::Cells,
            _ => self.geometry().family,
        }
    }
}
