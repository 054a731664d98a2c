//! What each instruction costs, so that the page stops a script exactly where a board would.

use super::Op;

/// A unit of work takes an ATmega328P no more cycles than this. A plain instruction is one.
pub const CYCLES_PER_UNIT: u16 = 120;

// Efforts, which are eighths of a unit, for the steps that an instruction may or may not take.
pub const TO_PASTE_BYTE: u16 = 12;
pub const TO_GLIDE: u16 = 64;
pub const TO_SEE_ACTOR: u16 = 10;
pub const TO_MEASURE_ACTOR: u16 = 50;
pub const TO_SEE_TILE: u16 = 20;

/// The units of a slow instruction beyond the one of a plain one, and beyond its efforts.
#[inline(always)]
pub fn work_of(op: Op) -> u8 {
    const WORK: crate::rom::Rom = crate::rom::rom!(
        &const {
            let (mut table, mut byte) = ([0; Op::Beyond as usize + 1], 0);
            while byte < table.len() {
                table[byte] = units(Op::from_byte(byte as u8));
                byte += 1;
            }
            table
        }
    );
    WORK.get(op as usize).unwrap_or(0)
}

const fn units(op: Op) -> u8 {
    match op {
        Op::DividePair => 20,
        Op::MultiplyPair => 14,
        Op::Random | Op::New | Op::TileUnder => 10,
        Op::Resize | Op::Touching | Op::Beyond | Op::Paste => 6,
        Op::FloorDivide | Op::Remainder | Op::GetPair | Op::AddPair | Op::SubtractPair => 4,
        _ => 2,
    }
}
