//! What each step takes an ATmega328P, with the clock's interrupts, for a host's meters.
//!
//! The figures are fitted to the shipped image on an emulator, whose tests hold them to it.

#[cfg(feature = "host")]
use super::Op;

/// A character takes 1,042 us at 9600 baud, and a board may have to wait that out.
pub const TO_PRINT: u16 = 1042 * 16;
pub const TO_SIGNAL: u16 = 600;

// The steps that an instruction may or may not take.
pub const TO_GO_SLOWLY: u16 = 252;
pub const TO_GLIDE: u16 = 480;
pub const TO_SEE_ACTOR: u16 = 125;
pub const TO_MEASURE_ACTOR: u16 = 230;
pub const TO_SEE_TILE: u16 = 65;
pub const TO_READ_LETTER: u16 = 228;
pub const TO_PASS_KIND: u16 = 26;
pub const TO_SET_TILE: u16 = 165;
pub const TO_SEE_ENTRY: u16 = 70;
pub const TO_MOVE_ENTRY: u16 = 37;
pub const TO_SWEEP_ENTRY: u16 = 62;
pub const TO_SEARCH_WORD: u16 = 47;
pub const TO_SLIDE: u16 = 130;
pub const TO_MOVE_BYTE: u16 = 9;

/// Without the steps above.
#[cfg(feature = "host")]
pub fn of(op: Op) -> u16 {
    match op {
        Op::DividePair => 2240,
        Op::MultiplyPair => 1830,
        Op::TileUnder => 1520,
        Op::Random => 710,
        Op::Overlap | Op::SetPair | Op::GetPair | Op::FloorDivide | Op::Remainder => 235,
        Op::Get | Op::Set | Op::Length => 193,
        Op::Resize | Op::New | Op::Glide | Op::GlideWhole => 170,
        Op::AddPair | Op::SubtractPair => 136,
        Op::CopyTwo | Op::LoadTwo | Op::Call | Op::Return => 129,
        Op::GetByte | Op::SetByte | Op::Multiply | Op::NextTile | Op::Touching => 92,
        Op::CopyPair | Op::ComparePair | Op::Require | Op::Or | Op::Xor | Op::ShiftRight => 30,
        _ => 114,
    }
}
