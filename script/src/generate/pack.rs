//! Gives constants their places, and joins the instructions that the machine can take as one.

use dotcade_core::engines::script::machine::Op;

use super::{
    code::{Byte, Item, Operand, Routine, Slot, Word},
    improve::words_of_c,
};

/// The constants that instructions name by their place.
#[derive(Default)]
pub struct Pool(pub Vec<Word>);

impl Pool {
    /// Afterwards every constant is small, pooled, or what a copy copies.
    pub fn pack(&mut self, routine: &mut Routine) {
        let (spare, larger) = (Slot::Local(routine.size), routine.size + 2);
        for (mut item, line) in std::mem::take(&mut routine.items) {
            if let Some((last, last_line)) = routine.items.last_mut()
                && *last_line == line
                && let Some(both) = self.joined(*last, item)
            {
                *last = both;
                continue;
            }
            if let Item::Plain(op, .., c) | Item::Branch(op, _, c, _) = &mut item
                && let Operand::Constant(words) = *c
                && *op != Op::Copy
                && !self.admits(*op, *c)
            {
                let copy = |at| (Item::copy(spare.plus(at), Operand::word(words[at])), line);
                routine.items.extend((0..words_of_c(*op)).map(copy));
                (*c, routine.size) = (Operand::Slot(spare), larger);
            }
            routine.items.push((item, line));
        }
    }

    /// Two copies to neighbouring slots as one instruction, which is what most arguments are.
    fn joined(&mut self, first: Item, second: Item) -> Option<Item> {
        let Item::Plain(Op::Copy, Byte::Slot(target), _, source) = first else { return None };
        let Item::Plain(Op::Copy, Byte::Slot(next), _, c) = second else { return None };
        let (op, b) = match source {
            Operand::Slot(source) => (Op::CopyTwo, source.into()),
            _ => (Op::LoadTwo, Byte::Plain(small(source)? as u8)),
        };
        let is_pair = next == target.plus(1) && c != Operand::Slot(target);
        (is_pair && self.admits(op, c)).then_some(Item::Plain(op, target.into(), b, c))
    }

    /// Whether an instruction can name it, after pooling it if need be.
    fn admits(&mut self, op: Op, c: Operand) -> bool {
        let Operand::Constant(words) = c else { return true };
        let is_there = small(c).is_some() || self.place(op, words).is_some();
        let has_room = self.0.len() <= u8::MAX.into();
        if !is_there && has_room {
            self.0.extend(&words[..words_of_c(op)]);
        }
        is_there || has_room
    }

    pub fn place(&self, op: Op, words: [Word; 2]) -> Option<u8> {
        let words = &words[..words_of_c(op)];
        self.0.windows(words.len()).position(|there| there == words)?.try_into().ok()
    }
}

/// The constant, if it fits an instruction's byte.
pub fn small(operand: Operand) -> Option<i8> {
    match operand {
        Operand::Constant([Word::Number(number), Word::Number(0)]) => number.try_into().ok(),
        _ => None,
    }
}
