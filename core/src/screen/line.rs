//! Short text, built without `core::fmt`, which would not fit the firmware.

use crate::{Cartridge, FULL, Game, rom::Rom, variant::Words};

/// A row of the 16x2.
const CAPACITY: usize = 16;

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

    pub fn clear(&mut self) {
        self.length = 0;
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
    pub fn number(&mut self, mut number: u32) -> &mut Self {
        let last = take_digit(&mut number);
        if number > 0 {
            self.number(number);
        }
        self.push(last)
    }

    /// Ends the line with `number` at column `width`. A long number pushes the text before it out.
    #[inline(never)]
    pub fn number_at(&mut self, width: u8, mut number: u32) {
        while self.length < width {
            self.push(b' ');
        }
        let mut has_digits_left = true;
        for place in self.bytes[..width.into()].iter_mut().rev() {
            if !has_digits_left {
                *place = b' ';
                break;
            }
            *place = take_digit(&mut number);
            has_digits_left = number > 0;
        }
    }
}

/// Takes 40 us on an AVR. Inlined, it would be worked out even where it is not needed.
#[cfg_attr(feature = "full", inline(never))]
pub fn divide(number: u32, by: u32) -> u32 {
    number / by
}

/// Takes the last digit off `number`. The remainder fits a byte, so it is worked out in bytes.
#[inline(never)]
fn take_digit(number: &mut u32) -> u8 {
    let low_byte = *number as u8;
    // Dividing 32 bits takes eight times as long as dividing 8.
    *number = if FULL && *number < 256 { (low_byte / 10).into() } else { divide(*number, 10) };
    b'0' + low_byte.wrapping_sub((*number as u8).wrapping_mul(10))
}
