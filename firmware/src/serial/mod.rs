//! The serial line, which lines for people and packets for programs share.

mod pins;
mod reports;

use dotcade_core::screen::AsText;

use crate::{Console, chip::uart};
use reports::Reports;

pub struct Serial {
    /// Whether the console is in the middle of a line, which no packet may break into.
    is_mid_line: bool,
    reports: Reports,
}

impl Serial {
    pub const QUIET: Self = Self { is_mid_line: false, reports: Reports::NONE };

    /// Zero is no byte.
    pub fn hear(&mut self, console: &mut Console, byte: u8) {
        if byte != 0 && !self.reports.hear(console, byte) {
            console.receive(byte);
        }
    }

    /// Sends a byte, if there is one and the line is free.
    pub fn speak(&mut self, console: &mut Console, picture: &impl AsText) {
        if !uart::can_send() {
            return;
        }
        if !self.is_mid_line && self.reports.has_packet(console) {
            uart::send(console.observer().next_byte());
        } else if let Some(byte) = console.transmit(picture) {
            self.is_mid_line = byte != b'\n';
            uart::send(byte);
        }
    }
}
