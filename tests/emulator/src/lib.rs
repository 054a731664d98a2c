//! An Arduino on simavr, wired as a rig says. It sees only the flash and the pins.

mod backpack;
mod board;
mod bootloader;
mod cable;
#[expect(unsafe_code, reason = "simavr is a C library")]
mod chip;
mod glass;
mod hd44780;
mod mega;
mod model;
mod oled;
mod pcd8544;
pub mod recipes;
mod remote;
mod shield;

pub use board::{Board, Tick};
pub use cable::{Cable, Fault};
pub use oled::Controller;
pub use shield::Resistors;

/// Something that a display's datasheet forbids.
type Misuse = &'static str;

fn require(holds: bool, misuse: Misuse) -> Result<(), Misuse> {
    if holds { Ok(()) } else { Err(misuse) }
}

/// Time is kept in nanoseconds.
pub const MS: u64 = 1_000_000;
/// The same in a microsecond.
pub const US: u64 = 1_000;
