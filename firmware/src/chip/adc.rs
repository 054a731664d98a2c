//! Quick eight-bit readings of the analog pins.
//!
//! While the converter is on, each sleep starts a conversion of its own accord. So a reading first
//! waits for any such one, and the interrupt is on only for those that were asked for.

use super::{delay_us, registers::*};

/// A0's number in a cartridge.
pub const FIRST_PIN: u8 = 14;

/// Runs the converter at 1 MHz: 13 us a reading, and good for eight bits.
///
/// This joins AREF to the supply, so it is only for a rig that has something analog to read.
pub fn start(is_8_mhz: bool) {
    ADMUX.write(REFS0 | ADLAR);
    ADCSRA.write(ADEN | if is_8_mhz { 0b011 } else { 0b100 });
    // The capacitor on AREF has to charge, and the first reading after a change of reference is off.
    delay_us(1000);
    read(0);
}

pub fn is_on() -> bool {
    ADCSRA.has(ADEN)
}

#[inline(never)]
pub fn read(channel: u8) -> u8 {
    convert(channel, 0);
    while ADCSRA.has(ADSC) {}
    ADCH.read()
}

/// Starts a reading that ends in the converter's interrupt, which must call [`finish`].
#[inline(always)]
pub fn begin(channel: u8) {
    convert(channel, ADIE);
}

/// The channel and its reading.
pub fn finish() -> (u8, u8) {
    ADCSRA.write(ADCSRA.read() & !ADIE);
    (selected_channel(), ADCH.read())
}

#[inline(always)]
fn convert(channel: u8, interrupt: u8) {
    while ADCSRA.has(ADSC) {}
    select_channel(channel);
    // ADIF is cleared by being written back.
    ADCSRA.write(ADCSRA.read() & !ADIE | ADSC | interrupt);
}
