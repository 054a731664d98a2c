//! What each instruction costs, so that the page stops a script exactly where a board would.
//!
//! These are microseconds on an Uno, with its clock's interrupts. The emulator's tests hold them to that.

use super::Op;
use crate::rom::{Rom, rom};

/// A unit of work, which is about what a plain instruction takes.
pub const UNIT: i16 = 8;
/// The same in an ATmega328P's cycles. Work never takes longer than it counts for.
pub const CYCLES_PER_UNIT: u16 = 16 * UNIT as u16;
/// No instruction counts for more, so that the fuel never wraps round.
pub const MOST: u16 = 30_000;

/// Every instruction takes this, and all else comes on top.
pub const PLAIN: i16 = 8;
pub const TO_CALL: i16 = 1;
pub const TO_FIND_ITEM: i16 = 3;
pub const TO_SIGNAL: i16 = 30;
/// A character at 9600 baud, which a board may have to wait out.
pub const TO_PRINT: i16 = 1042;

// Steps that a slow instruction takes any number of times.
pub const TO_RETURN_WORD: u16 = 8;
pub const TO_PASTE_BYTE: u16 = 12;
pub const TO_GLIDE: u16 = 64;
pub const TO_SEE_ACTOR: u16 = 10;
pub const TO_MEASURE_ACTOR: u16 = 30;
pub const TO_SEE_TILE: u16 = 20;
pub const TO_SEE_ENTRY: u16 = 3;
pub const TO_MOVE_ENTRY: u16 = 6;
pub const TO_SWEEP_ENTRY: u16 = 16;
pub const TO_SEARCH_WORD: u16 = 6;
pub const TO_SLIDE: u16 = 8;

/// What a slow instruction takes besides those.
#[inline(always)]
pub fn work_of(op: Op) -> u16 {
    const HALVES: Rom = rom!(
        &const {
            let (mut table, mut byte) = ([0; Op::Beyond as usize + 1], 0);
            while byte < table.len() {
                table[byte] = microseconds(Op::from_byte(byte as u8)).div_ceil(2) as u8;
                byte += 1;
            }
            table
        }
    );
    2 * u16::from(HALVES.get(op as usize).unwrap_or(0))
}

const fn microseconds(op: Op) -> u16 {
    match op {
        _ => 20,
    }
}
