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
mod serial;
pub mod snake;
mod sound;
mod timers;
pub mod variant;

pub use console::{Console, Phase};
pub use game::{Cartridge, Game};
pub use random::Random;
pub use sound::Tone;
