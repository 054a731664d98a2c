//! The console's end of the serial line.

use super::{BURST, Console, KEPT};
use crate::{
    Games,
    features::SCRIPT,
    input::{Key, Keys},
    records::Records,
    run::{Engine, Observer},
    screen::AsText,
    serial::{BURST_GAP_MS, KEEP_DOWN, KEEP_DOWN_MS, Message, Request},
};

/// More than the four directions and the button add up to.
const ALL_KEYS: u8 = Key::Pause as u8;

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    /// Takes a byte from the serial line. A key counts at the end of its line, or 4 ms later.
    pub fn receive(&mut self, byte: u8) {
        if SCRIPT && let keys @ ..ALL_KEYS = byte.wrapping_sub(KEEP_DOWN) {
            self.timers.set(KEPT, KEEP_DOWN_MS);
            return self.keep_down(Keys(keys));
        }
        self.timers.set(BURST, BURST_GAP_MS);
        if self.listener.hear(byte) {
            self.obey();
        }
    }

    /// The next byte for the serial line, if there is one. `screen` is the picture on show.
    pub fn transmit(&mut self, screen: &impl AsText) -> Option<u8> {
        #[cfg(feature = "script")]
        if self.printer.is_open_to_run() {
            let (byte, may_go_on) = (self.run.next_printed(), self.is_busy());
            if let relayed @ Some(_) = self.printer.relay(byte, may_go_on) {
                return relayed;
            } else if self.printer.is_relaying() {
                return None;
            }
        }
        self.printer.next_byte(&self.game, &self.run, screen)
    }

    /// Only a script asks how long a key is down, so the other engines go without this.
    pub(super) fn keep_down(&mut self, keys: Keys) {
        self.kept = keys;
        self.tell_releases();
    }

    pub(super) fn end_burst(&mut self) {
        self.listener.end_burst();
        self.obey();
    }

    #[inline(never)]
    fn obey(&mut self) {
        while let Some(request) = self.listener.take() {
            match request {
                Request::Key(key) => self.key_tapped(key),
                Request::Help => {
                    self.printer.say(Message::Ready);
                    self.printer.say(Message::Help);
                    self.printer.say(Message::Screen);
                }
            }
        }
    }
}
