//! The keypad shield's keys, as its owners have measured them.

use dotcade_core::input::{Key, Keys};

/// What right, up, down, left and select read, from 0 to 1023.
#[derive(Clone, Copy, Debug)]
pub struct Resistors(pub [u32; 5]);

impl Resistors {
    /// DFRobot's V1.0, its V1.1, and the clones.
    pub const ALL: [Self; 3] = [
        Self([0, 144, 329, 504, 741]),
        Self([0, 205, 405, 620, 820]),
        Self([0, 99, 256, 409, 640]),
    ];
    /// In the order of their readings.
    pub const KEYS: [Key; 5] = [Key::Right, Key::Up, Key::Down, Key::Left, Key::Button];

    /// Of two keys, only the lower one reads.
    pub fn reading(self, keys: Keys) -> u32 {
        Self::KEYS.iter().position(|&key| keys.has(key)).map_or(1023, |at| self.0[at])
    }
}
