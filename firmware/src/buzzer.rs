//! A square wave on any pin, from timer 1.

use dotcade_core::Tone;

use crate::{
    chip::{Shared, pin::Pin, registers::*},
    header::{Header, UNWIRED},
};

static PIN: Shared<Pin> = Shared::new(Pin::NONE);

pub struct Buzzer {
    /// The timer's counts in a microsecond, or zero if there is no buzzer.
    counts_per_us: u8,
    playing: Option<Tone>,
}

impl Buzzer {
    pub fn new(header: &Header) -> Self {
        if header.buzzer == UNWIRED {
            return Self { counts_per_us: 0, playing: None };
        }
        PIN.set(Pin::output(header.buzzer));
        TIMSK1.write(OCIE1A);
        Self { counts_per_us: if header.is_8_mhz() { 1 } else { 2 }, playing: None }
    }

    pub fn play(&mut self, tone: Option<Tone>) {
        if tone == self.playing || self.counts_per_us == 0 {
            return;
        }
        self.playing = tone;
        TCCR1B.write(WGM12);
        PIN.get().set(false);
        if let Some(tone) = tone {
            TCNT1L.write_pair(0);
            OCR1AL.write_pair(tone.half_period_us * u16::from(self.counts_per_us) - 1);
            TCCR1B.write(WGM12 | CS11);
        }
    }
}

#[unsafe(export_name = "__vector_11")]
extern "avr-interrupt" fn timer1_compare_a() {
    PIN.get().toggle();
}
