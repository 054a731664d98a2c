//! Picks keys out of whatever arrives on the serial line.

use crate::input::Key;

pub enum Request {
    Key(Key),
    Help,
}

/// An HM-10 says `OK+CONN` and `OK+LOST`, whose `S` would steer. So what follows `K+` is skipped.
const STATUS_LENGTH: u8 = 4;

#[derive(Clone, Debug)]
pub struct Listener {
    previous: u8,
    skip: u8,
}

impl Listener {
    pub const NEW: Self = Self { previous: 0, skip: 0 };

    pub fn hear(&mut self, byte: u8) -> Option<Request> {
        let previous = core::mem::replace(&mut self.previous, byte);
        if self.skip > 0 {
            self.skip -= 1;
            return None;
        }
        Some(Request::Key(match byte.to_ascii_lowercase() {
            b'w' | b'2' => Key::Up,
            b's' | b'8' => Key::Down,
            b'a' | b'4' => Key::Left,
            b'd' | b'6' => Key::Right,
            b'f' | b'5' => Key::Button,
            b'p' => Key::Pause,
            b'm' | b'0' => Key::Menu,
            b'?' => return Some(Request::Help),
            b'+' if previous == b'K' => {
                self.skip = STATUS_LENGTH;
                return None;
            }
            _ => return None,
        }))
    }
}
