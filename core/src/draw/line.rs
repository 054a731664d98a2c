//! Short text, built without `core::fmt`, which would not fit the firmware.

use crate::{Game, Games, features::ALL_RULES, rom::Rom};

/// A row of the 16x2.
const CAPACITY: usize = 16;

/// Up to sixteen characters.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Line {
    length: u8,
    bytes: [u8; CAPACITY],
}

impl Line {
    /// No characters.
    pub const EMPTY: Self = Self { length: 0, bytes: [0; CAPACITY] };

    /// Its characters.
    #[cfg_attr(feature = "script", inline(never))]
    pub fn text(&self) -> &[u8] {
        &self.bytes[..self.length.min(CAPACITY as u8).into()]
    }

    /// How many there are.
    pub fn length(&self) -> u8 {
        self.length
    }

    /// Makes it empty.
    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Takes the last character off.
    pub fn pop(&mut self) -> Option<u8> {
        self.length = self.length.checked_sub(1)?;
        Some(self.bytes[usize::from(self.length) % CAPACITY])
    }

    /// Adds a character. One that does not fit is dropped, and so is the zero that pads stored text.
    #[inline(never)]
    pub fn push(&mut self, byte: u8) -> &mut Self {
        if let Some(place) = self.bytes.get_mut(usize::from(self.length)).filter(|_| byte != 0) {
            *place = byte;
            self.length += 1;
        }
        self
    }

    #[inline(never)]
    pub(crate) fn label(&mut self, label: Rom) -> &mut Self {
        for byte in label.bytes() {
            self.push(byte);
        }
        self
    }

    /// Adds a game's title.
    #[inline(never)]
    pub fn title(&mut self, game: &Game<impl Games>) {
        for at in 0..CAPACITY as u8 {
            self.push(game.title(at));
        }
    }

    /// Adds a number's digits.
    #[inline(never)]
    pub fn number(&mut self, number: u32) {
        let tens = tenth(number);
        if tens > 0 {
            self.number(tens);
        }
        // The remainder fits a byte, so it is worked out in bytes.
        self.push(b'0' + (number as u8).wrapping_sub((tens as u8).wrapping_mul(10)));
    }

    /// Makes it just a number, and gives its length.
    #[inline(never)]
    pub fn spell(&mut self, number: u32) -> u8 {
        self.clear();
        self.number(number);
        self.length
    }

    /// Ends the line with `other` at column `width`. A long one pushes the text before it out.
    #[inline(never)]
    pub fn end_with(&mut self, width: u8, other: &Self) {
        let start = width - other.length;
        self.length = self.length.min(start - 1);
        while self.length < start {
            self.push(b' ');
        }
        for &character in other.text() {
            self.push(character);
        }
    }
}

/// On an AVR, dividing 32 bits takes 40 us, which is eight times as long as dividing 8.
fn tenth(number: u32) -> u32 {
    /// Inlined, it would be worked out even where it is not needed.
    #[inline(never)]
    fn slowly(number: u32) -> u32 {
        number / 10
    }
    if ALL_RULES && number < 256 { (number as u8 / 10).into() } else { slowly(number) }
}
