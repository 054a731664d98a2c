//! The rig's stick or tilt sensor.
//!
//! The axes are converted just before each tick, while the CPU sleeps or draws.

use dotcade_core::{
    cartridge::{UNWIRED, Wiring},
    input::{Keys, Stick},
};

use crate::chip::{Shared, adc, delay_us, pin::Pin, registers::start_timer2_warning};

static X: Axis = Axis::new();
static Y: Axis = Axis::new();
/// Not zero while the console takes both directions of a diagonal.
#[cfg(feature = "script")]
pub static GIVES_DIAGONALS: Shared<u8> = Shared::new(0);

pub struct Axes {
    has_x: bool,
    /// A rig with an X axis has a Y axis too.
    has_y: bool,
    /// All ones for an axis that reads the other way round.
    flips: [u8; 2],
    stick: Stick,
}

struct Axis {
    channel: Shared<u8>,
    reading: Shared<u8>,
}

impl Axes {
    pub const UNWIRED: Self =
        Self { has_x: false, has_y: false, flips: [0; _], stick: Stick::UNMEASURED };

    pub fn start(&mut self, wiring: &Wiring) {
        self.stick.is_tilt_sensor = wiring.tilt != 0;
        (self.has_x, self.has_y) = (wiring.stick_x != UNWIRED, wiring.stick_y != UNWIRED);
        self.flips = [wiring.invert_x.wrapping_neg(), wiring.invert_y.wrapping_neg()];
        if !self.has_y {
            return;
        }
        adc::start(wiring.is_8_mhz());
        let x_is_low = X.start(wiring.stick_x, self.stick.is_tilt_sensor);
        let y_is_low = Y.start(wiring.stick_y, self.stick.is_tilt_sensor);
        // Against the pull-up no loose wire reads low, so that is someone holding the stick.
        // But both axes read low on a stick that has no supply.
        if x_is_low != y_is_low {
            self.stick.trust();
        }
    }

    /// The warning leaves time for two readings, even if each has to wait for the converter.
    pub fn follow_clock(&self) {
        if self.has_y {
            start_timer2_warning();
        }
    }

    pub fn sample(&mut self) -> Keys {
        if !self.has_y {
            return Keys::NONE;
        }
        let x = if self.has_x { X.reading.get() ^ self.flips[0] } else { 128 };
        let direction = self.stick.sample(x, Y.reading.get() ^ self.flips[1]);
        #[cfg(feature = "script")]
        if GIVES_DIAGONALS.get() != 0 {
            return self.stick.directions();
        }
        direction
    }
}

impl Axis {
    const fn new() -> Self {
        Self { channel: Shared::new(0), reading: Shared::new(0) }
    }

    /// Tells whether it reads low.
    #[inline(never)]
    fn start(&self, pin: u8, is_tilt_sensor: bool) -> bool {
        if pin == UNWIRED {
            return false;
        }
        // A loose wire then reads as a steady end of travel, not as a stick that moves. An
        // accelerometer's 32 kOhm output is too weak to stand it.
        if !is_tilt_sensor {
            Pin::new(pin).pull_up();
        }
        // The pull-up needs a moment to charge the wire.
        delay_us(100);
        self.channel.set(pin - adc::FIRST_PIN);
        self.reading.set(adc::read(self.channel.get()));
        self.reading.get() < 32
    }
}

#[cfg_attr(feature = "atmega328p", unsafe(export_name = "__vector_8"))]
#[cfg_attr(feature = "atmega2560", unsafe(export_name = "__vector_14"))]
extern "avr-interrupt" fn timer2_compare_b() {
    adc::begin(X.channel.get());
}

#[cfg_attr(feature = "atmega328p", unsafe(export_name = "__vector_21"))]
#[cfg_attr(feature = "atmega2560", unsafe(export_name = "__vector_29"))]
extern "avr-interrupt" fn conversion_complete() {
    let (channel, reading) = adc::finish();
    if channel == Y.channel.get() {
        Y.reading.set(reading);
    } else {
        X.reading.set(reading);
        adc::begin(Y.channel.get());
    }
}
