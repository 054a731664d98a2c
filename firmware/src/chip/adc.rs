//! Quick eight-bit readings of the analog pins.

use super::{delay_us, registers::*};

/// A0's number among the Arduino's pins.
pub const FIRST_PIN: u8 = 14;

/// Runs the converter at 1 MHz: 13 us a reading, and good for eight bits.
pub fn start(is_8_mhz: bool) {
    ADMUX.write(REFS0 | ADLAR);
    ADCSRA.write(ADEN | if is_8_mhz { 0b011 } else { 0b100 });
    // The capacitor on AREF has to charge, and the first reading after a change of reference is off.
    delay_us(1000);
    read(0);
}

#[inline(never)]
pub fn read(channel: u8) -> u8 {
    ADMUX.write(REFS0 | ADLAR | channel);
    ADCSRA.write(ADCSRA.read() | ADSC);
    while ADCSRA.has(ADSC) {}
    ADCH.read()
}
