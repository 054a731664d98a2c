//! What engines and the console draw with: a bank of pixels, character cells, and short text.

mod bank;
mod cells;
mod line;

pub use bank::{Bank, Ink, WIDTH};
pub use cells::{COLUMNS, PLAYER_SLOT};
pub use line::Line;
