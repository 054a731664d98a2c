//! Reads lists, text, pictures and actors, wherever they lie.

use super::{
    super::program::{Code, FIRST_OBJECT},
    Memory,
};

// The top bits of an address say where it is. With neither, it is in the program.
pub(super) const IN_MEMORY: u16 = 0x8000;
/// A text of one character is its own address.
const IN_ADDRESS: u16 = 0xc000;

/// The bytes that a reference names.
#[derive(Clone, Copy, Debug)]
pub struct Object {
    pub(super) address: u16,
    /// How many there are.
    pub length: u16,
}

/// The two places that objects lie in.
#[derive(Clone, Copy)]
pub struct Objects<'a, C> {
    /// For those that were made during the run.
    pub memory: &'a Memory,
    /// For those that never change.
    pub code: C,
}

impl<C: Code> Objects<'_, C> {
    /// `None` has no bytes.
    #[inline(never)]
    pub fn find(self, reference: i16) -> Object {
        if reference >= FIRST_OBJECT as i16 {
            let at = reference as u16 - FIRST_OBJECT;
            Object { address: at + 2, length: self.code.word(at) }
        } else if reference > 0 {
            Object { address: IN_ADDRESS | reference as u16, length: 1 }
        } else {
            let span = self.memory.find(reference);
            Object { address: IN_MEMORY | span.start, length: span.end.wrapping_sub(span.start) }
        }
    }

    /// Zero past the object's end.
    #[inline(never)]
    pub fn byte(self, object: Object, at: u16) -> u8 {
        if at < object.length { self.word_at(object.address.wrapping_add(at)) as u8 } else { 0 }
    }

    /// The word that starts at the byte `at`, or zero past the object's end.
    #[inline(never)]
    pub fn word(self, object: Object, at: u16) -> i16 {
        if at < object.length { self.word_at(object.address.wrapping_add(at)) } else { 0 }
    }

    #[inline(never)]
    pub(super) fn word_at(self, address: u16) -> i16 {
        match address {
            ..IN_MEMORY => self.code.word(address) as i16,
            IN_MEMORY..IN_ADDRESS => self.memory.word(address - IN_MEMORY),
            IN_ADDRESS.. => address as i16 & 0xff,
        }
    }
}
