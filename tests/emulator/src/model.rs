//! Where each chip keeps what the board has to watch, from the datasheets.

use std::ffi::CStr;

use dotcade_flash::{Board, Chip, rig::Pin};

use crate::mega;

/// Addresses are in data space.
pub struct Model {
    /// What simavr calls it.
    pub name: &'static CStr,
    /// Each port's letter and DDRx. Its PORTx follows that.
    pub ports: &'static [(u8, usize)],
    /// A pin's port letter and bit.
    place: fn(Pin) -> (u8, u8),
    pub adcsra: usize,
    pub eecr: usize,
    pub mcusr: usize,
    pub twcr: usize,
    pub ucsra: usize,
    /// The low half of the baud rate's divisor, which is all that the speeds in use need.
    pub ubrrl: usize,
    pub ram: usize,
    /// The byte address in flash of timer 2's compare vector. Where it has two, its second one follows.
    pub tick_vector: u32,
}

impl Model {
    pub fn of(board: &Board) -> &'static Self {
        match *board.chip {
            Chip::ATMEGA8 => &ATMEGA8,
            Chip::ATMEGA2560 => &ATMEGA2560,
            _ => &ATMEGA328P,
        }
    }

    /// A pin's port, by its place in [`Self::ports`], and its bit.
    pub fn place(&self, pin: Pin) -> (usize, u8) {
        let (letter, bit) = (self.place)(pin);
        (self.ports.iter().position(|port| port.0 == letter).expect("the chip has that port"), bit)
    }
}

fn place_on_28_legs(pin: Pin) -> (u8, u8) {
    match pin.number() {
        number @ 0..8 => (b'D', number),
        number @ 8..14 => (b'B', number - 8),
        number => (b'C', number - 14),
    }
}

const ATMEGA328P: Model = Model {
    name: c"atmega328p",
    ports: &[(b'B', 0x24), (b'C', 0x27), (b'D', 0x2a)],
    place: place_on_28_legs,
    adcsra: 0x7a,
    eecr: 0x3f,
    mcusr: 0x54,
    twcr: 0xbc,
    ucsra: 0xc0,
    ubrrl: 0xc4,
    ram: 0x100,
    tick_vector: 7 * 4,
};

const ATMEGA2560: Model = Model {
    name: c"atmega2560",
    ports: &[
        (b'A', 0x21),
        (b'B', 0x24),
        (b'C', 0x27),
        (b'D', 0x2a),
        (b'E', 0x2d),
        (b'F', 0x30),
        (b'G', 0x33),
        (b'H', 0x101),
        (b'J', 0x104),
        (b'K', 0x107),
        (b'L', 0x10a),
    ],
    place: mega::place,
    ram: 0x200,
    tick_vector: 13 * 4,
    ..ATMEGA328P
};

const ATMEGA8: Model = Model {
    name: c"atmega8",
    ports: &[(b'B', 0x37), (b'C', 0x34), (b'D', 0x31)],
    place: place_on_28_legs,
    adcsra: 0x26,
    eecr: 0x3c,
    mcusr: 0x54,
    twcr: 0x56,
    ucsra: 0x2b,
    ubrrl: 0x29,
    ram: 0x60,
    tick_vector: 3 * 2,
};
