//! The shipped firmware images on the emulated board.

mod atmega8;
mod budget;
mod faults;
mod oled;
mod parity;
mod records;
mod released;
mod scripts;
mod settings;
mod soak;
mod twins;
mod wiring;
