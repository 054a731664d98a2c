//! What must hold for any input to Dotcade's parsers.
//!
//! Each file in `targets/` states one parser's properties. `./dev fuzz` tries them under libFuzzer,
//! and `cargo test` on a fixed series of damaged seeds.

pub mod code;
mod game;
#[cfg(test)]
mod quick;
pub mod recording;
mod rig;

/// A parser and its properties.
pub struct Target {
    /// What `./dev fuzz` calls it.
    pub name: &'static str,
    /// Inputs that it accepts, made from the built-in games and rigs.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Panics if a property fails, and otherwise tells whether the input was accepted.
    pub check: fn(&[u8]) -> bool,
}

macro_rules! targets {
    ($($name:ident),*) => {
        mod targets {
            $(pub mod $name;)*
        }

        /// Every target.
        pub static TARGETS: &[Target] = &[$(Target {
            name: stringify!($name),
            seeds: targets::$name::seeds,
            check: targets::$name::check,
        }),*];

        #[cfg(test)]
        mod survives_damaged_seeds {
            use crate::{quick, targets};
            $(#[test]
            fn $name() {
                quick::try_out(&targets::$name::seeds(), targets::$name::check);
            })*
        }
    };
}

targets!(
    link,
    script,
    script_link,
    bytecode,
    replay,
    collection,
    backup,
    cartridge,
    byte_array,
    pixels,
    tune,
    board_line,
    host_line,
    eeprom,
    bootloader,
    mega_bootloader,
    variant_file,
    rig_file,
    image
);
