//! The cable's other end in another process, such as the command, avrdude or a browser.
//!
//! Emulated time stands still while the board waits for that process, so a slow machine changes nothing.

use std::{
    io::{Read, Write},
    time::Duration,
};

use crate::Cable;

/// Every bootloader has finished blinking by then.
const BLINKING: Duration = Duration::from_millis(450);
/// Longer than a page takes to arrive and be written.
const SILENCE: Duration = Duration::from_millis(100);
/// A reply is over after this byte and a pause, which is longer than a byte at the slowest speed.
const OK: u8 = 0x10;
const PAUSE: Duration = Duration::from_micros(1200);

impl Cable {
    /// Resets the board, and then talks to whoever `accept` gives, until they hang up.
    pub fn serve<S: Read + Write>(&mut self, accept: impl FnOnce() -> S) {
        self.reset();
        while self.next_byte(BLINKING).is_some() {}
        let (mut host, mut request) = (accept(), [0; 256]);
        while let Ok(length @ 1..) = host.read(&mut request) {
            self.queue(&request[..length]);
            let mut reply = Vec::new();
            while let Some(byte) =
                self.next_byte(if reply.ends_with(&[OK]) { PAUSE } else { SILENCE })
            {
                reply.push(byte);
            }
            // The next read notices a host that has gone.
            _ = host.write_all(&reply);
        }
    }
}
