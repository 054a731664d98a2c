//! What a board tells a program, between its lines for people.
//!
//! A packet is a line of `=` and then, in hex: its topic, a count that goes up by one each time, up
//! to 20 bytes, and the low 16 bits of their CRC-32. So no loss or damage goes unseen.

use crate::{
    records::checksum,
    run::{Action, Moment, Observer},
};

/// What comes before each request. Nobody types it, and noise does not make it. No request's
/// letter is a key, so one that loses a part of this does nothing.
pub const ATTENTION: [u8; 3] = [0x10; 3];
/// A request that is this plus a contrast shows the test picture at that contrast.
pub const TEST_PICTURE: u8 = 0x80;
/// The request to go back from the test picture, and to stop the mirror.
pub const QUIT: u8 = b'Q';
/// As [`QUIT`], but the test picture's contrast stays, and is saved.
pub const KEEP: u8 = b'K';
/// The first character of a packet's line.
pub const MARK: u8 = b'=';
/// The bytes of cartridge or EEPROM in one packet.
pub const CHUNK: usize = 16;
/// The longest that a board with its mirror on stays silent.
pub const HEARTBEAT_MS: u8 = 250;

// The mirror's words hold one of these, or an action, in four bits above twelve of time.
/// Only time passed.
pub const WAITED: u8 = 8;
/// A run began. Its slot, difficulty, ship and four bytes of seed follow.
pub const BEGAN: u8 = 9;
/// The board had no room for something that happened.
pub const OVERFLOWED: u8 = 10;
/// The first of the releases, which follow in the order of [`Action::ALL`].
const RELEASED: u8 = 11;

const HEADER: u8 = 2;
const CAPACITY: u8 = HEADER + 20;
const BEGAN_SIZE: u8 = 9;
const MOST_MS_IN_WORD: u16 = 0xfff;
/// The longest that the rules allow, on easy.
const LONGEST_STEP_MS: u16 = 2500;

/// What a packet is about. Its letter after [`ATTENTION`] asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The cartridge, chunk by chunk.
    Cartridge = b'C' as isize,
    /// The EEPROM, chunk by chunk.
    Eeprom = b'E' as isize,
    /// The eight analog pins, then the levels on ports D, B and C, all with their pull-ups on.
    /// A Mega gives its sixteen, and then a bit for each pin by its number.
    Pins = b'R' as isize,
    /// A bit for each I2C address that answers.
    Scan = b'I' as isize,
    /// The moments of each run, from now on.
    Mirror = b'G' as isize,
    /// The [`fingerprint`](crate::cartridge::fingerprint) of its image and cartridge.
    Health = b'H' as isize,
}

/// The code of an action in the mirror's words.
pub fn code_of(action: Action) -> u8 {
    action as u8 + if action.is_release() { RELEASED - Action::UpReleased as u8 } else { 0 }
}

/// Bytes on their way into packets. More can be added while one is being sent.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Outbox {
    length: u8,
    /// How many of the bytes are in the packet being sent, or zero.
    sealed: u8,
    /// The characters of its line that have gone.
    sent: u8,
    sum: [u8; 2],
    unsaid_ms: u16,
    has_overflowed: bool,
    bytes: [u8; CAPACITY as usize],
}

impl Outbox {
    /// Has no topic.
    pub const CLOSED: Self = Self {
        length: 0,
        sealed: 0,
        sent: 0,
        sum: [0; 2],
        unsaid_ms: 0,
        has_overflowed: false,
        bytes: [0; _],
    };

    /// Starts the count again for the topic of this letter. No packet may be on its way.
    pub fn open(&mut self, topic: u8) {
        self.bytes[0] = topic;
        self.bytes[1] = 0;
        self.length = HEADER;
        self.has_overflowed = false;
    }

    /// Whether it has ever been opened.
    pub fn is_open(&self) -> bool {
        self.length > 0
    }

    /// Whether it is open for `topic`.
    pub fn is_for(&self, topic: Topic) -> bool {
        self.bytes[0] == topic as u8
    }

    /// Whether a packet is on its way.
    pub fn is_sending(&self) -> bool {
        self.sealed > 0
    }

    /// Adds a byte, for which there must be room.
    #[inline(never)]
    pub fn push(&mut self, byte: u8) {
        self.bytes[usize::from(self.length)] = byte;
        self.length += 1;
    }

    /// Adds four, the lowest first.
    #[inline(never)]
    pub fn push_four(&mut self, number: u32) {
        let [a, b, c, d] = number.to_le_bytes();
        self.push(a);
        self.push(b);
        self.push(c);
        self.push(d);
    }

    /// Adds the word if there is room for `size` bytes, and tells whether there was.
    #[inline(never)]
    fn push_word(&mut self, code: u8, size: u8) -> bool {
        let [low, high] = core::mem::take(&mut self.unsaid_ms).to_le_bytes();
        self.has_overflowed |= self.length + size > CAPACITY;
        if !self.has_overflowed {
            self.push(low);
            self.push(code << 4 | high);
        }
        !self.has_overflowed
    }

    /// Whether there is anything for the next packet. None may be on its way.
    pub fn has_news(&mut self) -> bool {
        if self.has_overflowed {
            self.length = HEADER;
            self.has_overflowed = false;
            self.push_word(OVERFLOWED, 2);
        } else if self.unsaid_ms > 0 && self.length + 2 <= CAPACITY {
            self.push_word(WAITED, 2);
        }
        self.length > HEADER
    }

    /// Makes a packet of all that has been added.
    #[inline(never)]
    pub fn seal(&mut self) {
        self.sum = (checksum(&self.bytes[..self.length.into()]) as u16).to_le_bytes();
        self.sealed = self.length;
    }

    /// The next character of the packet that is on its way.
    #[inline(never)]
    pub fn next_byte(&mut self) -> u8 {
        self.sent += 1;
        let Some(digit) = self.sent.checked_sub(2) else { return MARK };
        let byte = match (digit / 2).checked_sub(self.sealed) {
            None => self.bytes[usize::from(digit / 2)],
            Some(at @ 0..2) => self.sum[usize::from(at)],
            Some(_) if digit.is_multiple_of(2) => return b'\r',
            Some(_) => {
                self.drop_sealed();
                return b'\n';
            }
        };
        let nibble = if digit.is_multiple_of(2) { byte >> 4 } else { byte & 15 };
        nibble + if nibble < 10 { b'0' } else { b'A' - 10 }
    }

    fn drop_sealed(&mut self) {
        let rest = self.sealed..core::mem::replace(&mut self.length, HEADER);
        for at in rest {
            self.push(self.bytes[usize::from(at)]);
        }
        self.bytes[1] = self.bytes[1].wrapping_add(1);
        (self.sealed, self.sent) = (0, 0);
    }
}

/// Adds each moment, if the mirror is on.
impl Observer for Outbox {
    #[inline(always)]
    fn note(&mut self, slot: u8, moment: Moment) {
        if !self.is_for(Topic::Mirror) {
            return;
        }
        match moment {
            Moment::Passed(ms) => {
                // Any longer wait is a snake's that stands still, which changes nothing.
                self.unsaid_ms += LONGEST_STEP_MS.min(ms);
                if self.unsaid_ms > MOST_MS_IN_WORD - LONGEST_STEP_MS {
                    self.push_word(WAITED, 2);
                }
            }
            Moment::Acted(action) => _ = self.push_word(code_of(action), 2),
            Moment::Began(setup) => {
                if self.push_word(BEGAN, BEGAN_SIZE) {
                    self.push(slot);
                    self.push(setup.difficulty as u8);
                    self.push(setup.other_ship.into());
                    self.push_four(setup.seed);
                }
            }
        }
    }
}
