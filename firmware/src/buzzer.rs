//! A square wave on any pin, from timer 1.

use dotcade_core::cartridge::{UNWIRED, Wiring};

use crate::{
    Console,
    chip::{Shared, pin::Pin, registers::*},
};

static PIN: Shared<Pin> = Shared::new(Pin::NONE);

pub struct Buzzer {
    /// The timer's counts in a microsecond, or zero if there is no buzzer.
    counts_per_us: u8,
    /// Its counts from edge to edge, or zero in silence.
    period: u16,
}

impl Buzzer {
    pub const UNWIRED: Self = Self { counts_per_us: 0, period: 0 };

    pub fn start(&mut self, wiring: &Wiring) {
        if wiring.buzzer != UNWIRED {
            PIN.set(Pin::output(wiring.buzzer));
            TIMSK1.write(OCIE1A);
            self.counts_per_us = if wiring.is_8_mhz() { 1 } else { 2 };
        }
    }

    pub fn play(&mut self, console: &Console) {
        if self.counts_per_us == 0 {
            return;
        }
        let period =
            console.tone().map_or(0, |tone| tone.half_period_us << (self.counts_per_us - 1));
        if period == core::mem::replace(&mut self.period, period) {
            return;
        }
        TCCR1B.write(WGM12);
        PIN.get().set(false);
        if period != 0 {
            TCNT1L.write_pair(0);
            OCR1AL.write_pair(period - 1);
            TCCR1B.write(WGM12 | CS11);
        }
    }
}

#[cfg_attr(feature = "atmega328p", unsafe(export_name = "__vector_11"))]
#[cfg_attr(feature = "atmega2560", unsafe(export_name = "__vector_17"))]
extern "avr-interrupt" fn timer1_compare_a() {
    PIN.get().toggle();
}
