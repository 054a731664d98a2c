//! Picks keys out of whatever arrives on the serial line.
//!
//! Bluetooth modules and modem probes send words such as `CONNECTED` and `AT`, which have keys among
//! their letters. So keys wait for the end of the burst or line that they came in, and count only if
//! it had no other letter and no `+`.

use crate::input::Key;

/// A pause this long ends a burst. At 9600 baud, bytes in one come every millisecond.
pub const BURST_GAP_MS: u16 = 4;
/// A byte of this plus the numbers of some keys says that those have not been let go. It presses
/// nothing, so that noise cannot, and it means nothing to a bootloader or to the first release.
pub const KEEP_DOWN: u8 = 0x80;
/// Unless another such byte comes, they go up after this long. So a lost link leaves no key down.
pub const KEEP_DOWN_MS: u16 = 750;

#[derive(Clone, Copy, Debug)]
pub enum Request {
    Key(Key),
    Help,
}

#[derive(Clone, Debug)]
pub struct Listener {
    is_in_words: bool,
    length: u8,
    /// As they came. Nothing that a module says starts with more keys than this.
    waiting: [u8; 8],
}

impl Listener {
    pub const NEW: Self = Self { is_in_words: false, length: 0, waiting: [0; _] };

    /// Tells whether the requests that wait are to be taken now.
    pub fn hear(&mut self, byte: u8) -> bool {
        if byte == b'\r' || byte == b'\n' {
            self.end_burst();
            return true;
        }
        if request(byte).is_none() {
            if byte.is_ascii_alphabetic() || byte == b'+' {
                (self.is_in_words, self.length) = (true, 0);
            }
        } else if !self.is_in_words {
            self.waiting[usize::from(self.length) % self.waiting.len()] = byte;
            self.length += 1;
        }
        usize::from(self.length) == self.waiting.len()
    }

    pub fn end_burst(&mut self) {
        self.is_in_words = false;
    }

    /// The request that has waited longest.
    pub fn take(&mut self) -> Option<Request> {
        self.length = self.length.checked_sub(1)?;
        let byte = self.waiting[0];
        for at in 1..self.waiting.len() {
            self.waiting[at - 1] = self.waiting[at];
        }
        request(byte)
    }
}

#[inline(never)]
fn request(byte: u8) -> Option<Request> {
    Some(Request::Key(match byte.to_ascii_lowercase() {
        b'w' | b'2' => Key::Up,
        b's' | b'8' => Key::Down,
        b'a' | b'4' => Key::Left,
        b'd' | b'6' => Key::Right,
        b'f' | b'5' => Key::Button,
        b'p' => Key::Pause,
        b'm' | b'0' => Key::Menu,
        b'?' => return Some(Request::Help),
        _ => return None,
    }))
}
