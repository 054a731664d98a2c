//! What each step takes an ATmega328P, for a host's meters. No figure is under the emulator's.

use super::Op;

/// A character takes 1,042 us at 9600 baud, and a board may have to wait that out.
pub const TO_PRINT: u16 = 1042 * 16;
pub const TO_SIGNAL: u16 = 400;

// The steps that an instruction may or may not take.
pub const TO_GO_SLOWLY: u16 = 150;
pub const TO_RETURN_WORD: u16 = 40;
pub const TO_GLIDE: u16 = 900;
pub const TO_SEE_ACTOR: u16 = 150;
pub const TO_MEASURE_ACTOR: u16 = 400;
pub const TO_SEE_ENTRY: u16 = 45;
pub const TO_MOVE_ENTRY: u16 = 90;
pub const TO_SWEEP_ENTRY: u16 = 200;
pub const TO_SEARCH_WORD: u16 = 80;
pub const TO_SLIDE: u16 = 120;
pub const TO_MOVE_BYTE: u16 = 8;

/// Without the steps above.
pub fn of(op: Op) -> u16 {
    match op {
        Op::DividePair => 2200,
        Op::MultiplyPair => 1800,
        Op::Random | Op::New | Op::Touching => 1100,
        Op::Resize => 700,
        Op::FloorDivide | Op::Remainder | Op::GetPair | Op::SetPair | Op::Glide => 480,
        Op::AddPair | Op::SubtractPair | Op::GetByte | Op::SetByte => 420,
        Op::CopyPair | Op::ComparePair => 330,
        Op::Get | Op::Set | Op::Length | Op::Multiply => 190,
        _ => 125,
    }
}
