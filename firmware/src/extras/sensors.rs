//! What the clock's interrupt reads besides buttons: the stick or tilt sensor, and the serial line.

use dotcade_core::input::{Keys, Stick};

use crate::{
    chip::{adc, pin::Pin, uart},
    header::{Header, UNWIRED},
};

pub struct Sensors {
    x: Axis,
    y: Axis,
    stick: Stick,
}

struct Axis {
    is_wired: bool,
    channel: u8,
    /// All ones for an axis that reads the other way round.
    flip: u8,
}

impl Sensors {
    pub const UNWIRED: Self = Self { x: Axis::UNWIRED, y: Axis::UNWIRED, stick: Stick::UNMEASURED };

    pub fn start(&mut self, header: &Header) {
        self.stick.is_tilt_sensor = header.tilt != 0;
        self.x.start(header.stick_x, header.invert_x, self.stick.is_tilt_sensor);
        self.y.start(header.stick_y, header.invert_y, self.stick.is_tilt_sensor);
        adc::start(header.is_8_mhz());
        // Against the pull-up no loose wire reads low, so that is someone holding the stick.
        if self.x.reads_low() || self.y.reads_low() {
            self.stick.trust();
        }
    }

    pub fn stick(&mut self) -> Keys {
        // A rig with an X axis has a Y axis too.
        if self.y.is_wired { self.stick.sample(self.x.read(), self.y.read()) } else { Keys::NONE }
    }

    /// The next byte, or zero.
    pub fn serial(&self) -> u8 {
        uart::receive()
    }
}

impl Axis {
    const UNWIRED: Self = Self { is_wired: false, channel: 0, flip: 0 };

    #[inline(never)]
    fn start(&mut self, pin: u8, invert: u8, is_tilt_sensor: bool) {
        if pin != UNWIRED {
            *self =
                Self { is_wired: true, channel: pin - adc::FIRST_PIN, flip: invert.wrapping_neg() };
            // A loose wire then reads as a steady end of travel, not as a stick that moves. An
            // accelerometer's 32 kOhm output is too weak to stand it.
            if !is_tilt_sensor {
                Pin::new(pin).pull_up();
            }
        }
    }

    fn reads_low(&self) -> bool {
        self.read() ^ self.flip < 32
    }

    #[inline(never)]
    fn read(&self) -> u8 {
        if self.is_wired { adc::read(self.channel) ^ self.flip } else { 128 }
    }
}
