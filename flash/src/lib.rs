//! From games and a rig to the bytes that a board holds. Nothing here does I/O.

mod board;
pub mod cartridge;
mod firmware;
mod header;
pub mod hex;
pub mod image;
pub mod port;
pub mod rig;
pub mod talk;
pub mod upload;
pub mod wiring;

pub use board::{Board, Chip};
pub use firmware::Firmware;
