//! What engines and the console draw with: a bank of pixels, character cells, and short text.

mod bank;
mod cells;
#[cfg(feature = "script")]
mod changes;
mod line;

pub use bank::{Bank, Ink, WIDTH};
pub use cells::{COLUMNS, PLAYER_SLOT};
#[cfg(feature = "script")]
pub use changes::{Changes, PIECE, Pieces};
pub use line::Line;
