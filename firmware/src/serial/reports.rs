//! Answers a program's requests on the serial line: for the cartridge, the records, the mirror, its
//! own health and what the pins read.

use dotcade_core::{
    cartridge::{Cartridge, Flash as _},
    records::Eeprom as _,
    serial::packet::{ATTENTION, CHUNK, HEARTBEAT_MS, KEEP, Outbox, QUIT, TEST_PICTURE, Topic},
};

use super::pins;
use crate::{
    Console,
    chip::eeprom::Eeprom,
    flash::{self, Flash},
};

pub struct Reports {
    /// How much of [`ATTENTION`] has just come.
    attention: u8,
    /// A topic's letter that waits for the packet on its way to end, or zero.
    request: u8,
    /// How much of the report has been sent, and how long it is.
    at: u16,
    length: u16,
    quiet_ms: u8,
    /// Whether the last line was a packet, so that the console's turn has come.
    has_had_turn: bool,
}

impl Reports {
    pub const NONE: Self =
        Self { attention: 0, request: 0, at: 0, length: 0, quiet_ms: 0, has_had_turn: false };

    /// Tells whether the byte was a request, and so is no key.
    pub fn hear(&mut self, console: &mut Console, byte: u8) -> bool {
        if byte == ATTENTION[0] {
            self.attention = (self.attention + 1).min(ATTENTION.len() as u8);
            return true;
        }
        if core::mem::take(&mut self.attention) < ATTENTION.len() as u8 {
            return false;
        }
        if byte >= TEST_PICTURE {
            console.show_test_picture(byte - TEST_PICTURE);
            return true;
        }
        if byte == QUIT || byte == KEEP {
            console.hide_test_picture(byte == KEEP);
        }
        self.request = byte;
        true
    }

    /// Whether the outbox has a packet on its way, after starting one if it is time.
    pub fn has_packet(&mut self, console: &mut Console) -> bool {
        // This is asked every millisecond, and most boards never get a request.
        (self.request != 0 || console.observer().is_open()) && self.start_packet(console)
    }

    #[inline(never)]
    fn start_packet(&mut self, console: &mut Console) -> bool {
        let is_saving = console.records().ledger.work();
        let outbox = console.observer();
        if outbox.is_sending() {
            return true;
        }
        if core::mem::take(&mut self.has_had_turn) {
            return false;
        }
        if self.request != 0 {
            outbox.open(core::mem::take(&mut self.request));
            self.at = 0;
            self.length = begin(outbox);
        }
        // A record that is half written would be read as none.
        if self.at < self.length && !is_saving {
            self.add_chunk(outbox);
        }
        self.quiet_ms = (self.quiet_ms + 1).min(HEARTBEAT_MS);
        if outbox.has_news() || (outbox.is_for(Topic::Mirror) && self.quiet_ms >= HEARTBEAT_MS) {
            outbox.seal();
            self.quiet_ms = 0;
            self.has_had_turn = true;
        }
        outbox.is_sending()
    }

    fn add_chunk(&mut self, outbox: &mut Outbox) {
        #[cfg(feature = "atmega2560")]
        if outbox.is_for(Topic::Pins) {
            pins::read(outbox, self.at == 0);
            self.at += CHUNK as u16;
            return;
        }
        for _ in 0..CHUNK as u8 {
            let is_eeprom = outbox.is_for(Topic::Eeprom);
            outbox.push(if is_eeprom { Eeprom.read(self.at) } else { Flash.byte(self.at.into()) });
            self.at += 1;
        }
    }
}

/// Makes a report that fits one packet at once, and gives the length of a longer one.
#[inline(never)]
fn begin(outbox: &mut Outbox) -> u16 {
    if outbox.is_for(Topic::Cartridge) {
        return Cartridge(Flash).length() as u16;
    } else if outbox.is_for(Topic::Eeprom) {
        return Eeprom::SIZE;
    } else if outbox.is_for(Topic::Pins) {
        #[cfg(feature = "atmega2560")]
        return 2 * CHUNK as u16;
        #[cfg(feature = "atmega328p")]
        pins::read(outbox);
    } else if outbox.is_for(Topic::Health) {
        outbox.push_four(u32::from_le_bytes(flash::fingerprint()));
    }
    #[cfg(feature = "i2c")]
    if outbox.is_for(Topic::Scan) {
        crate::chip::twi::scan(|answers| outbox.push(answers));
    }
    0
}
