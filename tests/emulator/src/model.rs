//! Where each chip keeps what the board has to watch, from the datasheets.

use std::ffi::CStr;

use dotcade_flash::Board;

/// Addresses are in data space.
pub struct Model {
    /// What simavr calls it.
    pub name: &'static CStr,
    /// DDRB, DDRC and DDRD. Each port's PORTx follows it.
    pub ddr: [usize; 3],
    pub adcsra: usize,
    pub eecr: usize,
    pub mcusr: usize,
    pub twcr: usize,
    pub ucsra: usize,
    /// The low half of the baud rate's divisor, which is all that the speeds in use need.
    pub ubrrl: usize,
    pub ram: usize,
    /// The byte address in flash of timer 2's compare vector. On an ATmega328P, its second one follows.
    pub tick_vector: u32,
}

impl Model {
    pub fn of(board: &Board) -> &'static Self {
        if board.is_small() { &ATMEGA8 } else { &ATMEGA328P }
    }
}

const ATMEGA328P: Model = Model {
    name: c"atmega328p",
    ddr: [0x24, 0x27, 0x2a],
    adcsra: 0x7a,
    eecr: 0x3f,
    mcusr: 0x54,
    twcr: 0xbc,
    ucsra: 0xc0,
    ubrrl: 0xc4,
    ram: 0x100,
    tick_vector: 7 * 4,
};

const ATMEGA8: Model = Model {
    name: c"atmega8",
    ddr: [0x37, 0x34, 0x31],
    adcsra: 0x26,
    eecr: 0x3c,
    mcusr: 0x54,
    twcr: 0x56,
    ucsra: 0x2b,
    ubrrl: 0x29,
    ram: 0x60,
    tick_vector: 3 * 2,
};
