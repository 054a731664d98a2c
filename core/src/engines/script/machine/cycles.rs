//! What each step takes an ATmega328P, with the clock's interrupts, for a host's meters.
//!
//! The figures are fitted to the shipped image on an emulator, whose tests hold them to it.

#[cfg(feature = "host")]
use super::Op;

/// A character takes 1,042 us at 9600 baud, and a board may have to wait that out.
pub const TO_PRINT: u16 = 1042 * 16;
pub const TO_SIGNAL: u16 = 600;

// The steps that an instruction may or may not take.
pub const TO_GO_SLOWLY: u16 = 415;
pub const TO_GLIDE: u16 = 1000;
pub const TO_SEE_ACTOR: u16 = 200;
pub const TO_MEASURE_ACTOR: u16 = 390;
pub const TO_SEE_TILE: u16 = 70;
pub const TO_SEE_ENTRY: u16 = 60;
pub const TO_MOVE_ENTRY: u16 = 40;
pub const TO_SWEEP_ENTRY: u16 = 70;
pub const TO_SEARCH_WORD: u16 = 60;
pub const TO_SLIDE: u16 = 130;
pub const TO_MOVE_BYTE: u16 = 9;

/// Without the steps above.
#[cfg(feature = "host")]
pub fn of(op: Op) -> u16 {
    match op {
        Op::DividePair => 2280,
        Op::MultiplyPair => 2080,
        Op::Random | Op::Overlap => 710,
        Op::New => 450,
        Op::Resize => 390,
        Op::FloorDivide
        | Op::Remainder
        | Op::GetPair
        | Op::SetPair
        | Op::Glide
        | Op::GlideWhole => 230,
        Op::Get | Op::Set | Op::Length | Op::AddPair | Op::SubtractPair => 200,
        Op::CopyTwo | Op::LoadTwo | Op::Call | Op::Return => 144,
        Op::GetByte | Op::SetByte | Op::CopyPair | Op::ComparePair => 88,
        Op::Require | Op::Multiply | Op::Or | Op::Xor | Op::ShiftRight | Op::Touching => 35,
        _ => 132,
    }
}
