//! The ATmega328P's registers and bits, from its datasheet's register summary.

use super::Register;
pub use super::common::*;

/// After the maker's byte.
pub const SIGNATURE: [u8; 2] = [0x95, 0x0f];

pub const PINB: Register = Register(0x23);
pub const PINC: Register = Register(0x26);
pub const PIND: Register = Register(0x29);

pub const EEPROM_SIZE: u16 = 1024;

/// By their numbers in a cartridge.
#[cfg(feature = "i2c")]
pub const SDA_AND_SCL: (u8, u8) = (18, 19);

const MUX: u8 = 0x0f;

/// Points the converter at a channel, with the supply as its reference.
#[inline(always)]
pub fn select_channel(channel: u8) {
    ADMUX.write(REFS0 | ADLAR | channel);
}

#[inline(always)]
pub fn selected_channel() -> u8 {
    ADMUX.read() & MUX
}
