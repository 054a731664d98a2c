//! From games and a rig to the bytes that a board holds. Nothing here does I/O.

mod board;
pub mod cartridge;
mod header;
pub mod hex;
pub mod rig;

pub use board::{Board, Chip};
