//! Dotcade's games, menus, screens and sound.
//!
//! This crate never does I/O or reads a clock, and nothing in play allocates.
//! A host hands the [`Console`] elapsed
//! milliseconds and keys, and takes back a screen, a tone and bytes for the serial line. The same
//! inputs give the same frames on a PC, in WebAssembly and on an AVR.

#![no_std]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[cfg(feature = "host")]
extern crate alloc;

pub mod cartridge;
mod classic;
mod console;
pub mod draw;
pub mod engines;
mod features;
mod game;
pub mod input;
mod random;
pub mod records;
mod rom;
pub mod run;
pub mod screen;
pub mod serial;
mod sound;
mod timers;
pub mod variant;

pub use console::{Console, Easel, Phase};
pub use game::{Code, Game, Games, Place};
pub use random::Random;
pub use sound::Tone;
