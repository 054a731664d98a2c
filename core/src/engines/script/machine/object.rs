//! Reads lists, text, pictures and actors, wherever they lie.

use super::{
    super::program::{Code, FIRST_OBJECT},
    Memory,
};

/// The bytes that a reference names.
#[derive(Clone, Copy, Debug)]
pub struct Object {
    home: Home,
    at: u16,
    /// How many there are.
    pub length: u16,
}

#[derive(Clone, Copy, Debug)]
enum Home {
    Memory,
    Program,
    /// A text of one character is its own reference.
    Reference,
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
        let (home, at, length) = match (self.memory.find(reference), reference as u16) {
            (Some(span), _) => (Home::Memory, span.start, span.end.wrapping_sub(span.start)),
            (None, word @ FIRST_OBJECT..0x8000) => {
                (Home::Program, word - FIRST_OBJECT + 2, self.code.word(word - FIRST_OBJECT))
            }
            (None, word) => (Home::Reference, word, u16::from(reference > 0)),
        };
        Object { home, at, length }
    }

    /// Zero past the object's end.
    #[inline(never)]
    pub fn byte(self, object: &Object, at: u16) -> u8 {
        match object.home {
            _ if at >= object.length => 0,
            Home::Memory => self.memory.byte(object.at.wrapping_add(at)),
            Home::Program => self.code.byte(object.at.wrapping_add(at)),
            Home::Reference => object.at as u8,
        }
    }

    /// The word that starts at the byte `at`.
    #[inline(never)]
    pub fn word(self, object: &Object, at: u16) -> i16 {
        i16::from_le_bytes([self.byte(object, at), self.byte(object, at.wrapping_add(1))])
    }
}
