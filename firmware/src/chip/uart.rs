//! The serial line, at 9600 baud, 8N1.

use super::{pin::Pin, registers::*};

/// Sets every register, since the bootloaders leave theirs behind.
pub fn start(is_8_mhz: bool) {
    // An unconnected RX would float and make up bytes.
    Pin::new(0).pull_up();
    UCSR0A.write(0);
    UCSR0C.write(UCSZ0_8_BITS);
    UBRR0L.write_pair(if is_8_mhz { 51 } else { 103 });
    UCSR0B.write(RXEN0 | TXEN0);
}

/// The next byte, or zero if there is none or it came at another speed.
pub fn receive() -> u8 {
    let status = UCSR0A.read();
    let byte = if status & RXC0 != 0 { UDR0.read() } else { 0 };
    if status & FE0 == 0 { byte } else { 0 }
}

pub fn can_send() -> bool {
    UCSR0A.has(UDRE0)
}

pub fn send(byte: u8) {
    UDR0.write(byte);
}
