//! What the two displays hold, in the form that their controllers take it.

pub mod font;
mod lcd;
pub(crate) mod line;
mod nokia;

pub use lcd::LcdFrame;
pub use nokia::NokiaFrame;

use crate::variant::Display;

/// A picture that can be read out as rows of ASCII.
pub trait AsText {
    /// The character at a place, or `None` past the right or bottom edge.
    fn character(&self, column: u8, row: u8) -> Option<u8>;
}

/// A picture on either display.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "the core has no heap to box it on")]
pub enum Frame {
    /// On the Nokia 5110.
    Nokia(NokiaFrame),
    /// On the 16x2.
    Lcd(LcdFrame),
}

impl Frame {
    /// The display that it is for.
    pub fn display(&self) -> Display {
        match self {
            Self::Nokia(_) => Display::Nokia,
            Self::Lcd(_) => Display::Lcd,
        }
    }

    /// Pixels across and down. The gaps between the 16x2's cells are not pixels.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Nokia(_) => (NokiaFrame::WIDTH, NokiaFrame::HEIGHT),
            Self::Lcd(_) => (LcdFrame::WIDTH, LcdFrame::HEIGHT),
        }
    }

    /// Whether the pixel is dark.
    pub fn pixel(&self, x: usize, y: usize) -> bool {
        match self {
            Self::Nokia(frame) => frame.pixel(x, y),
            Self::Lcd(frame) => frame.pixel(x, y),
        }
    }
}

impl AsText for Frame {
    fn character(&self, column: u8, row: u8) -> Option<u8> {
        match self {
            Self::Nokia(frame) => frame.character(column, row),
            Self::Lcd(frame) => frame.character(column, row),
        }
    }
}

/// The screen as the serial line prints it, each row ending in a newline.
impl core::fmt::Display for Frame {
    fn fmt(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        for row in (0..).take_while(|&row| self.character(0, row).is_some()) {
            for character in (0..).map_while(|column| self.character(column, row)) {
                write!(out, "{}", char::from(character))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
