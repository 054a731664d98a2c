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
    /// A slot with a whole number, where a pair is wanted.
    Widened(Slot),
    /// The second word is zero where only one is wanted.
    Constant([Word; 2]),
}

impl Operand {
    pub const fn word(word: Word) -> Self {
        Self::Constant([word, Word::Number(0)])
    }

    pub const fn number(number: i16) -> Self {
        Self::word(Word::Number(number))
    }
}

pub const UNUSED: Byte = Byte::Plain(0);
pub const ZERO: Operand = Operand::number(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Label(Label),
    Plain(Op, Byte, Byte, Operand),
    Jump(Label),
    Branch(Op, Slot, Operand, Label),
}

impl Item {
    pub fn copy(target: Slot, source: Operand) -> Self {
        Self::Plain(Op::Copy, target.into(), UNUSED, source)
    }

    /// Where it may go, other than to the next.
    pub fn destination(&mut self) -> Option<&mut Label> {
        match self {
            Self::Jump(label) | Self::Branch(.., label) => Some(label),
            _ => None,
        }
    }

    pub fn never_goes_on(self) -> bool {
        matches!(self, Self::Jump(_) | Self::Plain(Op::Return | Op::Stop, ..))
    }

    /// The routine whose address it names.
    pub fn routine(self) -> Option<usize> {
        match self {
            Self::Plain(.., c) | Self::Branch(_, _, c, _)
                if let Operand::Constant([Word::Routine(number), _]) = c =>
            {
                Some(number)
            }
            _ => None,
        }
    }
}

/// An item, and the author's line that it belongs to. The library has none.
pub type Lined = (Item, Option<usize>);

/// A function's instructions. Functions that come out the same share one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Routine {
    pub is_library: bool,
    pub items: Vec<Lined>,
    /// The slots of its frame.
    pub size: usize,
    /// Those of them, from the first on, that hold the way back and its variables.
    pub named: usize,
    /// Those that hold the names of its loops, each with the lines on which it does.
    pub shown: Vec<(usize, std::ops::RangeInclusive<usize>)>,
    /// The words that it returns.
    pub result: usize,
    pub labels: usize,
}

impl Routine {
    pub fn label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels - 1)
    }

    /// For each label, its place among the items.
    pub fn places(&self) -> Vec<usize> {
        let mut places = vec![usize::MAX; self.labels];
        for (place, (item, _)) in self.items.iter().enumerate() {
            if let Item::Label(label) = item {
                places[label.0] = place;
            }
        }
        places
    }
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
