//! Instructions whose slots, constants and jumps have no numbers yet.

use dotcade_core::engines::script::machine::Op;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Global(usize),
    /// In the running function's frame.
    Local(usize),
}

impl Slot {
    pub fn plus(self, words: usize) -> Self {
        match self {
            Self::Global(slot) => Self::Global(slot + words),
            Self::Local(slot) => Self::Local(slot + words),
        }
    }
}

/// A constant word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    Number(i16),
    /// A reference to the object with this number.
    Object(usize),
    /// The address of the routine with this number.
    Routine(usize),
}

/// An instruction's `a` or `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Byte {
    Slot(Slot),
    Plain(u8),
}

impl From<Slot> for Byte {
    fn from(slot: Slot) -> Self {
        Self::Slot(slot)
    }
}

/// An instruction's `c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    Slot(Slot),
    Small(i8),
    Pooled(u8),
    Widened(Slot),
}

pub const UNUSED: Byte = Byte::Plain(0);
pub const ZERO: Operand = Operand::Small(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Label(Label),
    /// What follows belongs to this line of the author's.
    Line(usize),
    Plain(Op, Byte, Byte, Operand),
    Load(Slot, Word),
    Jump(Label),
    Branch(Op, Slot, Operand, Label),
}

/// A function's instructions. Functions that come out the same share one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Routine {
    pub is_library: bool,
    pub items: Vec<Item>,
    /// The slots of its frame.
    pub size: usize,
}

/// The branch that jumps just when `op` does not.
pub fn opposite(op: Op) -> Option<Op> {
    let pairs = [
        (Op::IfEqual, Op::IfUnequal),
        (Op::IfLess, Op::IfNotLess),
        (Op::IfGreater, Op::IfNotGreater),
    ];
    pairs
        .into_iter()
        .flat_map(|(one, other)| [(one, other), (other, one)])
        .find(|it| it.0 == op)
        .map(|it| it.1)
}

/// The operation that gives the same with its operands swapped.
pub fn swapped(op: Op) -> Option<Op> {
    Some(match op {
        Op::IfLess => Op::IfGreater,
        Op::IfGreater => Op::IfLess,
        Op::IfNotLess => Op::IfNotGreater,
        Op::IfNotGreater => Op::IfNotLess,
        Op::IfEqual
        | Op::IfUnequal
        | Op::Add
        | Op::Multiply
        | Op::And
        | Op::Or
        | Op::Xor
        | Op::AddPair
        | Op::MultiplyPair => op,
        _ => return None,
    })
}
