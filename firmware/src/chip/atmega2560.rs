//! The ATmega2560's registers and bits, from its datasheet's register summary.

use super::Register;
pub use super::common::*;

/// After the maker's byte.
pub const SIGNATURE: [u8; 2] = [0x98, 0x01];

/// Half of what it has, which is all that a ledger can count.
pub const EEPROM_SIZE: u16 = dotcade_core::cartridge::mega::EEPROM_SIZE;

/// D20 and D21, by their numbers in a cartridge.
#[cfg(feature = "i2c")]
pub const SDA_AND_SCL: (u8, u8) = (36, 37);

/// The third byte of the address that `elpm` reads.
pub const RAMPZ: Register = Register(0x5b);

const MUX: u8 = 0x07;
const ADCSRB: Register = Register(0x7b);
const MUX5: u8 = 1 << 3;

pub const PORTS: [u8; 11] = *b"ABCDEFGHJKL";

/// The PINx of one of the [`PORTS`].
pub fn port(letter: u8) -> Register {
    let (first, nth) = match letter {
        ..b'H' => (0x20, letter - b'A'),
        b'H' => (0x100, 0),
        _ => (0x103, letter - b'J'),
    };
    Register(first + 3 * u16::from(nth))
}

/// Each pin's port and bit, in the order of their numbers in a cartridge.
#[unsafe(link_section = ".progmem.data")]
static PLACES: [u8; 3 * PIN_COUNT as usize] = *b"\
    E0 E1 E4 E5 G5 E3 H3 H4 H5 H6 B4 B5 B6 B7 \
    F0 F1 F2 F3 F4 F5 F6 F7 K0 K1 K2 K3 K4 K5 K6 K7 \
    J1 J0 H1 H0 D3 D2 D1 D0 A0 A1 A2 A3 A4 A5 A6 A7 C7 C6 C5 C4 C3 C2 C1 C0 \
    D7 G2 G1 G0 L7 L6 L5 L4 L3 L2 L1 L0 B3 B2 B1 B0 ";
pub const PIN_COUNT: u8 = 70;

/// A pin's PINx and its bit there, if there is such a pin.
pub fn place(number: u8) -> Option<(Register, u8)> {
    let at = PLACES.as_ptr().addr() + 3 * usize::from(number);
    let character = |nth| crate::flash::load(at + nth);
    (number < PIN_COUNT).then(|| (port(character(0)), character(1) - b'0'))
}

/// Points the converter at a channel, with the supply as its reference. MUX5 adds eight.
#[inline(always)]
pub fn select_channel(channel: u8) {
    ADCSRB.write(channel & MUX5);
    ADMUX.write(REFS0 | ADLAR | channel & MUX);
}

#[inline(always)]
pub fn selected_channel() -> u8 {
    ADCSRB.read() & MUX5 | ADMUX.read() & MUX
}
