//! All that only the ATmega328P has room for: stick, serial line, buzzer and lasting records.

mod buzzer;
mod sensors;

use dotcade_core::records::Ledger;
pub use sensors::Sensors;

use crate::{
    Console,
    chip::{eeprom::Eeprom, uart},
    display::Display,
    header::Header,
};
use buzzer::Buzzer;

pub type Records = Ledger<Eeprom>;
pub const NO_RECORDS: Records = Ledger::new(Eeprom);

pub struct Extras {
    buzzer: Buzzer,
}

impl Extras {
    pub const OFF: Self = Self { buzzer: Buzzer::UNWIRED };

    pub fn start(&mut self, header: &Header) {
        uart::start(header.is_8_mhz());
        self.buzzer.start(header);
    }

    /// Takes a byte from the serial line, or zero for none.
    pub fn receive(&mut self, console: &mut Console, byte: u8) {
        if byte != 0 {
            console.receive(byte);
        }
    }

    /// Passes the console's output on, without ever waiting.
    pub fn serve(&mut self, console: &mut Console, display: &Display) {
        self.buzzer.play(console);
        if uart::can_send()
            && let Some(byte) = console.transmit(display.shown())
        {
            uart::send(byte);
        }
        console.records().work();
    }
}
