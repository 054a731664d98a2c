//! The cable's other end in another process, such as the command, avrdude or a browser.
//!
//! Emulated time stands still while the board waits for that process, so a slow machine changes nothing.

use std::{
    io::{ErrorKind, Read, Write},
    net::TcpStream,
    time::Duration,
};

use dotcade_core::serial::packet::ATTENTION;
use dotcade_flash::{Bootloader, port::Port};

use crate::{Board, Cable};

/// Every bootloader has finished blinking by then.
const BLINKING: Duration = Duration::from_millis(450);
/// Longer than a page takes to arrive and be written.
const SILENCE: Duration = Duration::from_millis(100);
/// Longer than the firmware takes to start, or to check itself.
const START: Duration = Duration::from_millis(1500);
const END: u8 = 0x20;
/// A reply is over after this byte and a pause, which is longer than a byte at the slowest speed.
const OK: u8 = 0x10;
const PAUSE: Duration = Duration::from_micros(1200);

/// In STK500v2 a reply gives its length, which leaves out its head and its checksum.
fn is_whole_frame(reply: &[u8]) -> bool {
    matches!(*reply, [0x1b, _, high, low, 0x0e, ref body @ .., _]
        if body.len() == usize::from(u16::from_be_bytes([high, low])))
}

impl Cable {
    /// Resets the board, and then talks to whoever `accept` gives, until they hang up.
    pub fn serve<S: Read + Write>(&mut self, accept: impl FnOnce() -> S) {
        self.baud = None;
        self.reset();
        while self.next_byte(BLINKING).is_some() {}
        let (mut host, mut request) = (accept(), [0; 512]);
        while let Ok(length @ 1..) = host.read(&mut request) {
            let mut reply = Vec::new();
            if request.starts_with(&ATTENTION) {
                reply = self.outwait_megas_bootloader();
            }
            self.queue(&request[..length]);
            // What no bootloader would be sent is for the firmware, which may have yet to start.
            let mut patience =
                if request[..length].ends_with(&[END]) || length > 32 { SILENCE } else { START };
            while let Some(byte) = self.next_byte(patience) {
                reply.push(byte);
                if is_whole_frame(&reply) {
                    break;
                }
                patience = if byte == OK { PAUSE } else { SILENCE };
            }
            // The next read notices a host that has gone.
            _ = host.write_all(&reply);
        }
    }

    /// A host keeps silent for this before it asks the firmware anything, but no time has passed here.
    fn outwait_megas_bootloader(&mut self) -> Vec<u8> {
        let is_listening = self.board.rig.board.bootloader == Bootloader::Stk500Boot
            && self.board.chip.pc() >= self.board.reset_vector;
        let first = is_listening.then(|| self.next_byte(START)).flatten();
        std::iter::successors(first, |_| self.next_byte(SILENCE)).collect()
    }

    /// Resets the board and lets its firmware run and talk, no faster than real time, until `host`
    /// hangs up. `hands` gets the board every few milliseconds.
    pub fn relay(&mut self, mut host: TcpStream, mut hands: impl FnMut(&mut Board)) {
        const SLICE: Duration = Duration::from_millis(4);
        self.baud = Some(9600);
        self.reset();
        host.set_read_timeout(Some(SLICE)).expect("the time is not zero");
        let mut request = [0; 256];
        loop {
            match host.read(&mut request).map_err(|error| error.kind()) {
                Ok(length @ 1..) => self.queue(&request[..length]),
                Err(ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                _ => return,
            }
            hands(&mut self.board);
            let until = self.now() + SLICE;
            let said: Vec<u8> =
                std::iter::from_fn(|| self.next_byte(until.saturating_sub(self.now()))).collect();
            _ = host.write_all(&said);
        }
    }
}
