//! All that only the ATmega328P has room for: stick, serial line, buzzer and lasting records.

mod buzzer;
mod reports;
mod sensors;

use dotcade_core::{
    input::Keys,
    records::{Ledger, Record},
    run::Moment,
    serial::packet::Outbox,
};
pub use sensors::Sensors;

use crate::{
    Console,
    chip::{eeprom::Eeprom, uart},
    display::Display,
    header::Header,
    ticks::Input,
};
use buzzer::Buzzer;
use reports::Reports;

/// Keeps records in the EEPROM, and passes each run on to the mirror.
pub struct Records {
    outbox: Outbox,
    ledger: Ledger<Eeprom>,
}

pub const NO_RECORDS: Records = Records { outbox: Outbox::CLOSED, ledger: Ledger::new(Eeprom) };

impl dotcade_core::records::Records for Records {
    fn load(&mut self, key: u32) -> Record {
        self.ledger.load(key)
    }

    fn save(&mut self, key: u32, record: Record) {
        self.ledger.save(key, record);
    }

    fn clear(&mut self) {
        self.ledger.clear();
    }

    fn note(&mut self, moment: Moment) {
        self.outbox.note(&moment);
    }
}

pub struct Extras {
    has_ticked: bool,
    /// Whether the console is in the middle of a line, which no packet may break into.
    is_mid_line: bool,
    reports: Reports,
    buzzer: Buzzer,
}

impl Extras {
    pub const OFF: Self = Self {
        has_ticked: false,
        is_mid_line: false,
        reports: Reports::NONE,
        buzzer: Buzzer::UNWIRED,
    };

    pub fn start(&mut self, header: &Header, console: &mut Console) {
        uart::start(header.is_8_mhz());
        self.buzzer.start(header);
        console.load_contrast(header.contrast);
    }

    pub fn take_input(&mut self, console: &mut Console, input: Input) {
        if self.has_ticked || input.keys == Keys::NONE {
            console.set_keys(input.keys);
        } else {
            console.open_settings(input.keys);
        }
        if input.byte != 0 && !self.reports.hear(console, input.byte) {
            console.receive(input.byte);
        }
        console.records().outbox.slot = console.game().slot();
    }

    pub fn note_tick(&mut self) {
        self.has_ticked = true;
    }

    /// Passes the console's output on, without ever waiting.
    pub fn serve(&mut self, console: &mut Console, display: &Display) {
        self.buzzer.play(console);
        console.records().ledger.work();
        if !uart::can_send() {
            return;
        }
        if !self.is_mid_line && self.reports.has_packet(console.records()) {
            uart::send(console.records().outbox.next_byte());
        } else if let Some(byte) = console.transmit(display.picture()) {
            self.is_mid_line = byte != b'\n';
            uart::send(byte);
        }
    }
}
