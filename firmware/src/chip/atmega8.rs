//! The ATmega8's registers and bits, from its datasheet's register summary.

use super::Register;

/// After the maker's byte.
pub const SIGNATURE: [u8; 2] = [0x93, 0x07];

pub const PINB: Register = Register(0x36);
pub const PINC: Register = Register(0x33);
pub const PIND: Register = Register(0x30);

/// MCUCR.
pub const SLEEP_CONTROL: Register = Register(0x55);
pub const SE: u8 = 1 << 7;

const OCR2: Register = Register(0x43);
const TCCR2: Register = Register(0x45);
const CS22: u8 = 1 << 2;
const WGM21: u8 = 1 << 3;
const TIMSK: Register = Register(0x59);
const OCIE2: u8 = 1 << 7;

/// Makes timer 2 interrupt each time that it has counted to `top`, at a 64th of the clock.
pub fn start_timer2(top: u8) {
    TCCR2.write(WGM21 | CS22);
    OCR2.write(top);
    TIMSK.write(OCIE2);
}
