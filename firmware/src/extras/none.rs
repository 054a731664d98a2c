//! What stands in for the extras on an ATmega8: nothing, and a record that lasts until the power goes.

use dotcade_core::{input::Keys, records::Record};

use crate::{Console, display::Display, header::Header, ticks::Input};

pub struct Records(Record);
pub const NO_RECORDS: Records = Records(Record::NONE);

/// There is one game, and so one key.
impl dotcade_core::records::Records for Records {
    fn load(&mut self, _key: u32) -> Record {
        self.0
    }

    fn save(&mut self, _key: u32, record: Record) {
        self.0 = record;
    }
}

pub struct Extras;

impl Extras {
    pub const OFF: Self = Self;

    pub fn start(&mut self, _: &Header, _: &mut Console) {}

    pub fn take_input(&mut self, console: &mut Console, input: Input) {
        console.set_keys(input.keys);
    }

    pub fn note_tick(&mut self) {}

    pub fn serve(&mut self, _: &mut Console, _: &Display) {}
}

pub struct Sensors;

impl Sensors {
    pub const UNWIRED: Self = Self;

    pub fn start(&mut self, _: &Header) {}

    pub fn follow_clock(&self) {}

    pub fn stick(&mut self) -> Keys {
        Keys::NONE
    }

    pub fn serial(&self) -> u8 {
        0
    }
}
