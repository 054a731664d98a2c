//! A compiled script's bytes: a header, a pool of constants, instructions, objects, and its lines.

use core::mem::offset_of;

use bytemuck::{Pod, Zeroable};

pub use crate::game::Code;

/// The start of a program. Words have their low byte first.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    /// [`VERSION`]. This, `traits`, `screens` and `keys` keep their places in every release.
    pub version: u8,
    /// Any of [`HAS_SCORE`], [`HAS_LIVES`] and [`LESS_IS_BETTER`].
    pub traits: u8,
    /// The slots that every function shares. Those above them belong to the running function.
    pub globals: u8,
    /// The most slots that any function uses, with the globals.
    pub reach: u8,
    /// A bit for each display that it is written for, by its number. From [`FIRST_SCREEN_SHIFT`] up
    /// is the number of the one that it names first.
    pub screens: u8,
    /// A bit for each key that it names, as in `Keys`.
    pub keys: u8,
    /// The first instruction.
    pub entry: [u8; 2],
    /// Where the library's instructions end and the author's begin.
    pub own_code: [u8; 2],
    /// The table that [`line_of`] reads.
    pub lines: [u8; 2],
    /// The picture for its title, or zero.
    pub cover: [u8; 2],
}

/// Goes up in each release that would run an earlier one's program differently.
pub const VERSION: u8 = 1;

/// Where [`Header::screens`] has the display that it opens on.
pub const FIRST_SCREEN_SHIFT: u8 = 5;

/// It changes `game.score`.
pub const HAS_SCORE: u8 = 1;
/// It gives itself more than one life.
pub const HAS_LIVES: u8 = 2;
/// The lowest score that wins is the record.
pub const LESS_IS_BETTER: u8 = 4;

/// Where the words that instructions take as constants begin.
pub const POOL: u16 = size_of::<Header>() as u16;
/// A reference from 1 up to this is a text of one character. From here on it is this much more than
/// the address of an object: two bytes of length, and then so many bytes.
pub const FIRST_OBJECT: u16 = 256;
/// The most bytes in a program, so that every reference into it is positive.
pub const MOST_BYTES: usize = (i16::MAX as u16 - FIRST_OBJECT) as usize;

/// One of the [`Header`]'s bytes.
#[inline(always)]
pub fn header_byte(code: impl Code, offset: usize) -> u8 {
    code.word(offset as u16) as u8
}

/// The line of the author's instruction that ends at `address`.
///
/// The table is pairs of bytes: how many lines to go up or down, and how many instructions stand there.
/// Two more bytes end it and the program, and so [read as zeros](Code).
#[inline(never)]
pub fn line_of(code: impl Code, address: u16) -> u16 {
    let (mut at, mut line) = (code.word(offset_of!(Header, lines) as u16), 0u16);
    let mut reached = code.word(offset_of!(Header, own_code) as u16);
    while reached < address
        && let entry @ 1.. = code.word(at)
    {
        let [lines, instructions] = entry.to_le_bytes();
        line = line.wrapping_add_signed((lines as i8).into());
        reached = reached.wrapping_add(4 * u16::from(instructions));
        at += 2;
    }
    line
}
