//! The keypad shield's five keys, which share one analog pin through a ladder of resistors.
//!
//! Three ladders are sold, and no thresholds suit them all: what is down and left on one is left and
//! select on another. Each other reading belongs to one ladder alone, and so tells which it is.

use super::{Key, Keys};
use crate::{
    rom::{Rom, rom},
    screen::CellFrame,
};

/// What up, down, left and select read, from 0 to 255: on the clones, on V1.0 and on V1.1.
const LADDERS: Rom = rom!(&[25, 64, 102, 160, 36, 82, 126, 185, 51, 101, 155, 205]);
const RUNGS: u8 = 4;
/// Right joins the pin to ground on every ladder.
const RIGHT_BELOW: u8 = 13;
const AT_REST_ABOVE: u8 = 230;
/// Another ladder has to fit a reading this much better than the one that is believed.
const LOYALTY: u8 = 6;
/// Readings that stay this near the first are of one key.
const NOISE: u8 = 10;

/// Turns a reading each millisecond into the key that is down.
#[derive(Clone, Copy, Debug)]
pub struct Ladder {
    /// Its place in [`LADDERS`].
    kind: u8,
    is_known: bool,
    key: Keys,
    /// The first of the readings that have stayed together, how many they are, and their sum.
    first: u8,
    count: u8,
    sum: u16,
}

impl Ladder {
    /// A reading passes those of other keys on its way, so it counts once it has stood this long.
    pub const STEADY_MS: u8 = 16;
    /// It gives no key until one has told the ladders apart. [`Self::ask`] asks for such a one.
    pub const UNKNOWN: Self =
        Self { kind: 0, is_known: false, key: Keys::NONE, first: 0, count: 0, sum: 0 };

    /// Writes the request in the middle of the lower row of a title or a menu.
    pub fn ask(frame: &mut CellFrame) {
        for (code, letter) in frame.codes[1][2..].iter_mut().zip(rom!(b"Press SELECT").bytes()) {
            *code = letter;
        }
    }

    /// The key that is down, if any. Select is [`Key::Button`].
    #[inline(never)]
    pub fn sample(&mut self, reading: u8) -> Keys {
        if self.count == 0 || reading.abs_diff(self.first) > NOISE {
            (self.first, self.count, self.sum) = (reading, 0, 0);
        }
        self.count += 1;
        self.sum += u16::from(reading);
        if self.count == Self::STEADY_MS {
            self.count = 0;
            self.key = self.key_at((self.sum / u16::from(Self::STEADY_MS)) as u8);
        }
        if self.is_known { self.key } else { Keys::NONE }
    }

    /// The key that a steady reading is nearest to. Its ladder is believed from then on.
    pub fn key_at(&mut self, reading: u8) -> Keys {
        if reading < RIGHT_BELOW {
            return Key::Right.into();
        } else if reading > AT_REST_ABOVE {
            return Keys::NONE;
        }
        let (mut nearest, mut least) = (0, u8::MAX);
        for (place, expected) in (0u8..).zip(LADDERS.bytes()) {
            let doubt = if place / RUNGS == self.kind { 0 } else { LOYALTY };
            let distance = reading.abs_diff(expected) + doubt;
            if distance < least {
                (nearest, least) = (place, distance);
            }
        }
        self.kind = nearest / RUNGS;
        let key = match nearest % RUNGS {
            0 => Key::Up,
            1 => Key::Down,
            2 => Key::Left,
            _ => Key::Button,
        };
        // A clone's left may be down on V1.1. Its select could be left there, but select was asked for.
        self.is_known |= self.kind != 0 || key != Key::Left;
        key.into()
    }
}
