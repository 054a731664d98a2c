//! Cuts what a board sends into lines for people and packets for programs.

use data_encoding::HEXUPPER;
use dotcade_core::{records::checksum, serial::packet::MARK};

/// Longer than a row of the Nokia's screen in text, which is the board's longest line.
const LONGEST_LINE: usize = 100;

/// One line from a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// A line for people, with only its printable ASCII.
    Text(String),
    /// A packet whose checksum is right.
    Packet(Packet),
}

/// What a packet holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packet {
    /// Its topic's letter.
    pub topic: u8,
    /// How many came before it on that topic, up to 255 and then from 0 again.
    pub count: u8,
    /// The rest.
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Lines {
    line: Vec<u8>,
    has_heard_anything: bool,
}

impl Lines {
    /// Gives the line that `byte` ends, unless that is a damaged packet.
    pub fn take(&mut self, byte: u8) -> Option<Heard> {
        self.has_heard_anything = true;
        if byte != b'\n' {
            if (b' '..=b'~').contains(&byte) && self.line.len() < LONGEST_LINE {
                self.line.push(byte);
            }
            return None;
        }
        match std::mem::take(&mut self.line).as_slice() {
            [MARK, digits @ ..] if digits.iter().all(u8::is_ascii_hexdigit) => {
                packet(digits).map(Heard::Packet)
            }
            text => Some(Heard::Text(String::from_utf8_lossy(text).into_owned())),
        }
    }

    pub fn has_heard_anything(&self) -> bool {
        self.has_heard_anything
    }
}

fn packet(digits: &[u8]) -> Option<Packet> {
    match HEXUPPER.decode(digits).ok()?.split_last_chunk()? {
        (sealed @ [topic, count, bytes @ ..], &sum)
            if checksum(sealed) as u16 == u16::from_le_bytes(sum) =>
        {
            Some(Packet { topic: *topic, count: *count, bytes: bytes.to_vec() })
        }
        _ => None,
    }
}
