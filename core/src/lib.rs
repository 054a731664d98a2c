//! Dotcade's games, menus, screens and sound.
//!
//! This crate never allocates, does I/O or reads a clock. A host hands the [`Console`] elapsed
//! milliseconds and keys, and takes back a screen, a tone and bytes for the serial line. The same
//! inputs give the same frames on a PC, in WebAssembly and on an AVR.

#![no_std]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

mod console;
mod draw;
mod game;
pub mod input;
pub mod lanes;
mod random;
pub mod records;
mod rom;
pub mod run;
pub mod screen;
pub mod serial;
pub mod snake;
mod sound;
mod timers;
pub mod variant;

pub use console::{Console, Phase, contrast_key};
pub use game::{Cartridge, Game};
pub use random::Random;
pub use sound::Tone;

/// Whether this is the whole core, and not the small one for an ATmega8.
///
/// The small core plays one game on the 16x2, reads only the rules that are marked `SMALL`, and has
/// no sound, serial line or names. Code tests this constant, and the compiler drops what it skips.
pub const FULL: bool = cfg!(feature = "full");
