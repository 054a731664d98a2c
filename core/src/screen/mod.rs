//! What displays hold, in the form that their controllers take it.

mod cells;
mod display;
pub mod font;
#[cfg(feature = "host")]
mod frame;
mod pixels;

pub use cells::CellFrame;
pub use display::{Display, Family, Geometry};
#[cfg(feature = "host")]
pub use frame::{Frame, PixelFrame};
pub use pixels::{Stage, StageBank};

/// A picture that can be read out as rows of ASCII.
pub trait AsText {
    /// The character at a place, or `None` past the right or bottom edge.
    fn character(&self, column: u8, row: u8) -> Option<u8>;
}
