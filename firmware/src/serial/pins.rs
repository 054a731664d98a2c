//! What the pins read. Every input is pulled up for the moment, so that a pin with nothing on it
//! reads high and steady.

use dotcade_core::serial::packet::Outbox;

use crate::chip::{self, adc, registers::*};

#[cfg(feature = "atmega328p")]
pub fn read(outbox: &mut Outbox) {
    chip::disable_interrupts();
    let before = [PIND.pull_inputs_up(), PINB.pull_inputs_up(), PINC.pull_inputs_up()];
    chip::delay_us(100);
    for channel in 0..8 {
        outbox.push(if adc::is_on() { adc::read(channel) } else { 0 });
    }
    outbox.push(PIND.read_and_restore(before[0]));
    outbox.push(PINB.read_and_restore(before[1]));
    outbox.push(PINC.read_and_restore(before[2]));
    chip::enable_interrupts();
}

/// A Mega has too many for one packet, so the first has the analog pins, and the second the levels.
#[cfg(feature = "atmega2560")]
pub fn read(outbox: &mut Outbox, is_first_packet: bool) {
    chip::disable_interrupts();
    let before = PORTS.map(|letter| port(letter).pull_inputs_up());
    chip::delay_us(100);
    if is_first_packet {
        for channel in 0..16 {
            outbox.push(if adc::is_on() { adc::read(channel) } else { 0 });
        }
    } else {
        for first in (0..PIN_COUNT).step_by(8) {
            let level = |bit| u8::from(chip::pin::Pin::new(first + bit).is_high());
            outbox.push((0..8).rev().fold(0, |levels, bit| levels << 1 | level(bit)));
        }
    }
    for (letter, before) in PORTS.into_iter().zip(before) {
        port(letter).read_and_restore(before);
    }
    chip::enable_interrupts();
}
