//! The registers and bits that the ATmega328P and the ATmega2560 have at the same addresses.

use crate::chip::Register;

pub const EECR: Register = Register(0x3f);
pub const EERE: u8 = 1 << 0;
pub const EEPE: u8 = 1 << 1;
pub const EEDR: Register = Register(0x40);
pub const EEARL: Register = Register(0x41);

/// SMCR.
pub const SLEEP_CONTROL: Register = Register(0x53);
pub const SE: u8 = 1 << 0;

pub const ADCH: Register = Register(0x79);
pub const ADCSRA: Register = Register(0x7a);
pub const ADEN: u8 = 1 << 7;
pub const ADSC: u8 = 1 << 6;
pub const ADIE: u8 = 1 << 3;
pub const ADMUX: Register = Register(0x7c);
pub const REFS0: u8 = 1 << 6;
pub const ADLAR: u8 = 1 << 5;

pub const TIMSK1: Register = Register(0x6f);
pub const OCIE1A: u8 = 1 << 1;
pub const TCCR1B: Register = Register(0x81);
pub const WGM12: u8 = 1 << 3;
pub const CS11: u8 = 1 << 1;
pub const TCNT1L: Register = Register(0x84);
pub const OCR1AL: Register = Register(0x88);

const TIMSK2: Register = Register(0x70);
const OCIE2A: u8 = 1 << 1;
const OCIE2B: u8 = 1 << 2;
const TCCR2A: Register = Register(0xb0);
const CS22: u8 = 1 << 2;
const WGM21: u8 = 1 << 1;
const TCCR2B: Register = Register(0xb1);
const OCR2A: Register = Register(0xb3);
const OCR2B: Register = Register(0xb4);

pub const UCSR0A: Register = Register(0xc0);
pub const RXC0: u8 = 1 << 7;
pub const UDRE0: u8 = 1 << 5;
pub const FE0: u8 = 1 << 4;
pub const UCSR0B: Register = Register(0xc1);
pub const RXEN0: u8 = 1 << 4;
pub const TXEN0: u8 = 1 << 3;
pub const UCSR0C: Register = Register(0xc2);
pub const UCSZ0_8_BITS: u8 = 0b11 << 1;
pub const UBRR0L: Register = Register(0xc4);
pub const UDR0: Register = Register(0xc6);

/// Makes timer 2 interrupt each time that it has counted to `top`, at a 64th of the clock.
pub fn start_timer2(top: u8) {
    TCCR2A.write(WGM21);
    TCCR2B.write(CS22);
    OCR2A.write(top);
    TIMSK2.write(OCIE2A);
}

/// Makes its second interrupt come 26 counts, at least 100 us, before the first.
pub fn start_timer2_warning() {
    OCR2B.write(OCR2A.read() - 26);
    TIMSK2.write(OCIE2A | OCIE2B);
}
