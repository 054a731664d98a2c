//! A cartridge: the rig and the games, as they lie in a board's flash beside the firmware's image.

mod header;
pub mod mega;

use core::{borrow::Borrow, mem::offset_of};

pub use header::*;

use crate::{Code, Games, Place, Random, features::ALL_RULES, variant::Difficulty};

/// A cartridge starts at the first multiple of this after the image, so it has pages of its own.
pub const ALIGNMENT: usize = 128;
/// The same on an ATmega8, which has no room to spare, and whose every page is compared anyway.
pub const SMALL_ALIGNMENT: usize = 2;
/// The bytes of the CRC-32 that follows a cartridge, and covers the image too.
pub const SEAL_SIZE: usize = 4;

/// The memory that a cartridge is in. Addresses count from its start.
pub trait Flash: Copy {
    /// One byte.
    fn byte(&self, at: usize) -> u8;

    /// Fills `bytes`.
    fn copy(&self, at: usize, bytes: &mut [u8]);

    /// Four bytes.
    fn four(&self, at: usize) -> [u8; 4] {
        [self.byte(at), self.byte(at + 1), self.byte(at + 2), self.byte(at + 3)]
    }

    /// The address that [`Self::load`] takes for `at`.
    fn locate(&self, at: usize) -> usize {
        at
    }

    /// Up to four bytes, with no more work than the memory itself needs.
    fn load<const COUNT: usize>(&self, address: usize) -> [u8; COUNT] {
        core::array::from_fn(|nth| self.byte(address + nth))
    }

    /// The same for two bytes, of which the first is the low one.
    fn load_word(&self, address: usize) -> u16 {
        u16::from_le_bytes(self.load(address))
    }
}

/// Past its end it reads as erased.
impl Flash for &[u8] {
    fn byte(&self, at: usize) -> u8 {
        self.get(at).copied().unwrap_or(0xff)
    }

    fn copy(&self, at: usize, bytes: &mut [u8]) {
        (at..).zip(bytes).for_each(|(at, byte)| *byte = Flash::byte(self, at));
    }
}

/// Reads a valid cartridge of under 64 KiB in place.
#[derive(Clone, Debug)]
pub struct Cartridge<F>(pub F);

impl<F: Flash> Cartridge<F> {
    /// Its bytes, without the seal.
    pub fn length(&self) -> usize {
        self.word(offset_of!(Header, length))
    }

    /// The keys that a game's record may be under, from 0. A new record goes under the first.
    #[inline(always)]
    pub fn record_key(&self, slot: u8, difficulty: Difficulty, nth: u8) -> Option<u32> {
        self.find_key_entry(slot, difficulty, nth).map(|entry| self.key(entry))
    }

    /// An address comes back in registers, where a key would go by way of the stack.
    #[inline(never)]
    fn find_key_entry(&self, slot: u8, difficulty: Difficulty, mut nth: u8) -> Option<usize> {
        for index in 0..self.key_count() {
            let entry = self.key_entry(index);
            if self.0.byte(entry + offset_of!(KeyEntry, slot)) == slot
                && self.0.byte(entry + offset_of!(KeyEntry, difficulty)) == difficulty as u8
            {
                if nth == 0 {
                    return Some(entry);
                }
                nth -= 1;
            }
        }
        None
    }

    /// Whether any of its games could have a record under `key`.
    pub fn has_record_key(&self, key: u32) -> bool {
        (0..self.key_count()).any(|index| self.key(self.key_entry(index)) == key)
    }

    fn key_count(&self) -> u8 {
        self.0.byte(offset_of!(Header, keys))
    }

    #[inline(never)]
    fn key_entry(&self, index: u8) -> usize {
        game_entry(self.count()) + usize::from(index) * size_of::<KeyEntry>()
    }

    #[inline(never)]
    fn key(&self, entry: usize) -> u32 {
        u32::from_le_bytes(self.0.four(entry + offset_of!(KeyEntry, key)))
    }

    #[inline(never)]
    fn word(&self, at: usize) -> usize {
        u16::from_le_bytes([self.0.byte(at), self.0.byte(at + 1)]).into()
    }
}

#[inline(never)]
fn game_entry(slot: u8) -> usize {
    size_of::<Header>() + usize::from(slot) * size_of::<GameEntry>()
}

impl<F: Flash> Games for Cartridge<F> {
    fn count(&self) -> u8 {
        self.0.byte(offset_of!(Header, games))
    }

    fn engine(&self, slot: u8) -> u8 {
        self.0.byte(game_entry(slot) + offset_of!(GameEntry, engine))
    }

    #[inline(never)]
    fn title(&self, slot: u8, at: u8) -> u8 {
        self.0.byte(game_entry(slot) + offset_of!(GameEntry, title) + usize::from(at))
    }

    #[inline(never)]
    fn read(&self, slot: u8, at: u16, mut bytes: &mut [u8]) {
        let (entry, mut at) = (game_entry(slot), usize::from(at));
        let body = self.word(entry + offset_of!(GameEntry, body_at));
        if !ALL_RULES {
            // An ATmega8 is given all that it reads, in one piece.
            return self.0.copy(body + at, bytes);
        }
        let size = self.word(entry + offset_of!(GameEntry, body_size));
        let is_scattered = self.0.byte(entry + offset_of!(GameEntry, is_scattered)) != 0;
        while !bytes.is_empty() {
            let piece;
            (piece, bytes) = bytes.split_at_mut(bytes.len().min(BLOCK - at % BLOCK));
            if at >= size {
                piece.fill(0);
            } else if is_scattered {
                self.0.copy(self.word(body + at / BLOCK * 2) + at % BLOCK, piece);
            } else {
                self.0.copy(body + at, piece);
            }
            at += piece.len();
        }
    }

    fn place(&self, slot: u8) -> Place {
        let entry = game_entry(slot);
        let start = self.0.locate(self.word(entry + offset_of!(GameEntry, body_at)));
        let size = self.word(entry + offset_of!(GameEntry, body_size)) as u16;
        Place { start, end: size.saturating_sub(3) }
    }

    fn code<'a>(&'a self, _slot: u8, place: &'a Place) -> impl Code {
        Program { flash: self.0, place }
    }
}

/// A body that is in one piece.
#[derive(Clone, Copy)]
struct Program<F, P> {
    flash: F,
    place: P,
}

impl<F: Flash, P: Borrow<Place> + Copy> Program<F, P> {
    #[inline(always)]
    fn locate(self, at: u16) -> Option<usize> {
        let place = self.place.borrow();
        (at < place.end).then(|| place.start + usize::from(at))
    }
}

impl<F: Flash, P: Borrow<Place> + Copy> Code for Program<F, P> {
    #[inline(always)]
    fn instruction(self, at: u16) -> Option<[u8; 4]> {
        Some(self.flash.load(self.locate(at)?))
    }

    #[inline(always)]
    fn byte(self, at: u16) -> u8 {
        self.locate(at).map_or(0, |address| self.flash.load::<1>(address)[0])
    }

    #[inline(never)]
    fn word(self, at: u16) -> u16 {
        self.word_here(at)
    }

    #[inline(always)]
    fn word_here(self, at: u16) -> u16 {
        self.locate(at).map_or(0, |address| self.flash.load_word(address))
    }

    #[inline(always)]
    fn at_hand(self) -> impl Code {
        Program { flash: self.flash, place: *self.place.borrow() }
    }
}

/// What a board answers when it is asked to check itself: a sum of the first `length` bytes of its
/// flash, taken four at a time.
///
/// Each word is stirred into a xorshift generator. That is a linear shift register of full period, so
/// it finds damage as surely as a CRC-32, which would take an AVR eight times as long.
pub fn fingerprint(length: usize, word_at: impl Fn(usize) -> [u8; 4]) -> [u8; 4] {
    let (mut sum, mut at) = (Random::UNSEEDED, 0);
    loop {
        let so_far = sum.stir(u32::from_le_bytes(word_at(at)));
        at += 4;
        if at >= length {
            return so_far.to_le_bytes();
        }
    }
}
