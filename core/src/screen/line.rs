//! Short text, built without `core::fmt`, which would not fit the firmware.

use crate::{Cartridge, Game, rom::Rom, variant::Words};

/// Enough for the longest serial message: `READY ` and a title.
const CAPACITY: usize = 22;

#[derive(Clone, Debug)]
#[repr(C)]
pub struct Line {
    length: u8,
    bytes: [u8; CAPACITY],
}

impl Line {
    pub const EMPTY: Self = Self { length: 0, bytes: [0; CAPACITY] };

    pub fn text(&self) -> &[u8] {
        &self.bytes[..self.length.into()]
    }

    pub fn length(&self) -> u8 {
        self.length
    }

    pub fn truncate(&mut self, length: u8) {
        self.length = self.length.min(length);
    }

    /// What does not fit is dropped.
    #[inline(never)]
    pub fn push(&mut self, byte: u8) -> &mut Self {
        if let Some(place) = self.bytes.get_mut(usize::from(self.length)) {
            *place = byte;
            self.length += 1;
        }
        self
    }

    #[inline(never)]
    pub fn label(&mut self, label: Rom) -> &mut Self {
        for byte in label.bytes() {
            self.push(byte);
        }
        self
    }

    #[inline(never)]
    pub fn words(&mut self, game: &Game<impl Cartridge>, words: Words) -> &mut Self {
        for at in 0..words.limit() as u16 {
            match game.byte(words.at() + at) {
                0 => break,
                byte => self.push(byte),
            };
        }
        self
    }

    #[inline(never)]
    pub fn number(&mut self, number: u32) -> &mut Self {
        if number >= 10 {
            self.number(number / 10);
        }
        self.push(b'0' + (number % 10) as u8)
    }

    /// Ends the line with `number` at column `width`. A long number pushes the text before it out.
    #[inline(never)]
    pub fn number_at(&mut self, width: u8, number: u32) {
        let mut digits = Self::EMPTY;
        digits.number(number);
        let start = width.saturating_sub(digits.length);
        self.truncate(start.saturating_sub(1));
        while self.length < start {
            self.push(b' ');
        }
        for &digit in digits.text() {
            self.push(digit);
        }
    }
}
