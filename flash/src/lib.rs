//! From games and a rig to the bytes that a board holds. Nothing here does I/O.

mod board;
pub mod cartridge;
mod firmware;
pub mod hex;
pub mod image;
pub mod port;
pub mod rig;
mod screens;
pub mod talk;
pub mod unsupported;
pub mod upload;
pub mod wiring;

pub use board::{Board, Bootloader, Chip, Supply};
pub use firmware::Firmware;
