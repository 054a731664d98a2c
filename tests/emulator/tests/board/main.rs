//! The shipped firmware images on the emulated board.

mod atmega8;
mod budget;
mod faults;
mod kits;
mod mega;
mod oled;
mod parity;
mod records;
mod released;
mod scripts;
mod settings;
mod shield;
mod soak;
mod twins;
mod wiring;
