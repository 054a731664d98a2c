//! What each instruction reads and changes.

use dotcade_core::engines::script::machine::Op;

use crate::generate::code::{Byte, Item, Operand, Slot};

/// So many slots, from that one on.
pub type Run = (Slot, usize);

/// How an operation uses its `a`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Reads(usize),
    Writes(usize),
}

pub fn use_of_a(op: Op) -> Use {
    match op {
        Op::Set | Op::SetByte | Op::Resize => Use::Reads(1),
        Op::SetPair => Use::Reads(2),
        Op::ComparePair => Use::Writes(1),
        Op::GetPair => Use::Writes(2),
        _ => Use::Writes(words_of_c(op)),
    }
}

/// In a call and a new object, `b` only tells how far the frame is in use.
pub fn words_of_b(op: Op) -> usize {
    if matches!(op, Op::Call | Op::New) { 0 } else { words_of_c(op) }
}

pub fn words_of_c(op: Op) -> usize {
    1 + usize::from((Op::CopyPair as u8..=Op::DividePair as u8).contains(&(op as u8)))
}

/// Whether it gives the same for the same operands, as long as no object changes.
pub fn is_repeatable(op: Op) -> bool {
    reads_an_object(op)
        || is_harmless(op)
        || matches!(op, Op::Multiply | Op::FloorDivide | Op::Remainder | Op::ShiftRight)
}

pub fn reads_an_object(op: Op) -> bool {
    matches!(op, Op::Get | Op::GetPair | Op::GetByte | Op::Length)
}

pub fn changes_an_object(op: Op) -> bool {
    matches!(op, Op::Set | Op::SetByte | Op::SetPair | Op::Resize | Op::Glide | Op::GlideWhole)
}

/// Whether it does nothing but give its result. A sum that is too large is no mistake in Python.
pub fn is_harmless(op: Op) -> bool {
    use Op::*;
    matches!(op, Copy | CopyPair | Add | Subtract | And | Or | Xor | ComparePair)
}

impl Item {
    /// In a routine whose result has so many words.
    pub(super) fn reads(self, result: usize) -> [Option<Run>; 3] {
        let run = |byte, words| match byte {
            Byte::Slot(slot) => Some((slot, words)),
            Byte::Plain(_) => None,
        };
        let of_c = |op, c| match c {
            Operand::Slot(slot) => Some((slot, words_of_c(op))),
            Operand::Widened(slot) => Some((slot, 1)),
            Operand::Constant(_) => None,
        };
        match self {
            Self::Label(_) | Self::Jump(_) => [None; 3],
            Self::Branch(op, b, c, _) => [None, Some((b, 1)), of_c(op, c)],
            Self::Plain(op @ Op::Call, Byte::Plain(start), Byte::Slot(Slot::Local(last)), c) => {
                let start = usize::from(start);
                [None, Some((Slot::Local(start + 1), last.saturating_sub(start))), of_c(op, c)]
            }
            Self::Plain(op @ Op::Return, .., c) => {
                [None, Some((Slot::Local(1), result.saturating_sub(1))), of_c(op, c)]
            }
            Self::Plain(op, a, b, c) => {
                let a = if let Use::Reads(words) = use_of_a(op) { run(a, words) } else { None };
                [a, run(b, words_of_b(op)), of_c(op, c)]
            }
        }
    }

    /// Where its result goes, unless it is a call.
    pub(super) fn writes(self) -> Option<Run> {
        match self {
            Self::Plain(op, Byte::Slot(a), ..) if let Use::Writes(words) = use_of_a(op) => {
                Some((a, words))
            }
            _ => None,
        }
    }

    /// The first slot of the frame that it does not keep: a call uses them, and the collector skips them.
    pub(super) fn first_lost(self) -> Option<usize> {
        match self {
            Self::Plain(Op::Call, Byte::Plain(start), ..) => Some(start.into()),
            Self::Plain(Op::New, _, Byte::Slot(Slot::Local(last)), _)
            | Self::Plain(Op::Resize, Byte::Slot(Slot::Local(last)), ..) => Some(last + 1),
            _ => None,
        }
    }
}

pub fn slots((first, words): Run) -> impl Iterator<Item = Slot> + Clone {
    (0..words).map(move |at| first.plus(at))
}
