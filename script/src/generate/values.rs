//! Instructions that work values out.

use dotcade_core::engines::script::machine::Op;

use super::{
    code::{Byte, Item, Operand, Slot, UNUSED, Word, swapped},
    data::Object,
    emit::{Emitter, number_operand},
};
use crate::plan::{Node, Value};

/// From this many constant words on, a list is copied from flash and not filled word by word.
const FEWEST_COPIED: usize = 4;

impl Emitter<'_, '_> {
    fn known_words(&mut self, value: &Value) -> Option<Vec<Word>> {
        match &value.node {
            Node::Constant(constant) => Some(self.generator.words(constant, &value.kind)),
            Node::Part(whole, offset) => {
                Some(self.known_words(whole)?[*offset..][..value.kind.size()].to_vec())
            }
            Node::ActorSize => {
                Some(vec![Word::Number(2 * *self.generator.plan.fields.last()? as i16)])
            }
            _ => None,
        }
    }

    /// Where its words are, which is a variable's own slots if it is one.
    pub fn slots(&mut self, value: &Value) -> Slot {
        match &value.node {
            Node::Read(place) => self.slot_of(*place, value.kind.size()),
            Node::Part(whole, offset) if whole.constant().is_none() => {
                self.slots(whole).plus(*offset)
            }
            Node::After(steps, inner) => {
                self.steps(steps);
                self.slots(inner)
            }
            _ => self.push(value),
        }
    }

    /// As [`Self::slots`], but they still hold it once the `later` values have been worked out.
    pub fn stable<const N: usize>(&mut self, value: &Value, later: [&Value; N]) -> Slot {
        match self.slots(value) {
            global @ Slot::Global(_) if later.iter().any(|value| value.may_call()) => {
                let copy = self.reserve(value.kind.size());
                self.copy(copy, global, value.kind.size());
                copy
            }
            slot => slot,
        }
    }

    /// A value of no words, as the one word that it takes in a list.
    pub fn padded(&mut self, value: &Value) -> Slot {
        self.push(value);
        self.push(&Value::whole(0))
    }

    pub fn operand(&mut self, value: &Value) -> Operand {
        match (self.known_words(value), &value.node) {
            (Some(words), _) => Operand::Constant(
                [0, 1].map(|at| words.get(at).copied().unwrap_or(Word::Number(0))),
            ),
            (None, Node::Widen(whole)) => Operand::Widened(self.slots(whole)),
            (None, _) => Operand::Slot(self.slots(value)),
        }
    }

    /// Only the right one can be a constant, so they change sides if that helps.
    pub fn operands(&mut self, op: Op, left: &Value, right: &Value) -> (Op, Slot, Operand) {
        match swapped(op).filter(|_| left.constant().is_some()) {
            Some(op) => (op, self.slots(right), self.operand(left)),
            None => (op, self.stable(left, [right]), self.operand(right)),
        }
    }

    /// Works it out into new slots at the top of the frame.
    pub fn push(&mut self, value: &Value) -> Slot {
        self.scoped(|this| this.store(Slot::Local(this.top), value));
        self.reserve(value.kind.size())
    }

    /// `target` is written last, so the value may read it, and may use it meanwhile if it is at the top.
    pub fn store(&mut self, target: Slot, value: &Value) {
        let size = value.kind.size();
        if let Some(words) = self.known_words(value) {
            return (0..).zip(words).for_each(|(at, word)| self.load(target.plus(at), word));
        }
        let built = match &value.node {
            Node::Constant(_) | Node::ActorSize => unreachable!("its words are known"),
            Node::Read(_) | Node::Part(..) => self.slots(value),
            Node::After(steps, inner) => {
                self.steps(steps);
                return self.store(target, inner);
            }
            Node::Widen(_) => {
                let whole = self.operand(value);
                return self.op(Op::CopyPair, target, UNUSED, whole);
            }
            Node::Operate(Op::New, operands) => {
                let size = self.operand(&operands[1]);
                self.create(size)
            }
            Node::Operate(Op::Random, operands) => {
                let limit = self.operand(&operands[1]);
                return self.op(Op::Random, target, UNUSED, limit);
            }
            Node::Operate(op, operands) => {
                let (op, left, right) = self.operands(*op, &operands[0], &operands[1]);
                return self.op(op, target, left, right);
            }
            Node::Compare(..) | Node::Not(_) | Node::Both(_) | Node::Either(_) => {
                let [yes, no] = [1, 0]
                    .map(|truth| move |this: &mut Self| this.load(target, Word::Number(truth)));
                return self.either(value, yes, no);
            }
            Node::Choice(parts) => {
                let [test, then, otherwise] = &**parts;
                return self.either(
                    test,
                    |this| this.store(target, then),
                    |this| this.store(target, otherwise),
                );
            }
            Node::Words(parts) => {
                let start = Slot::Local(self.top);
                parts.iter().for_each(|part| _ = self.push(part));
                start
            }
            Node::Call(function, arguments) => {
                let address = Word::Routine(self.generator.routine(*function));
                self.call(arguments, |_| Operand::word(address), size)
            }
            Node::CallBack(address) => self.call(&[], |this| this.operand(address), size),
            Node::Item(parts) => {
                let list = self.stable(&parts[0], [&parts[1]]);
                // One instruction can write straight to the target.
                let built = if matches!(size, 1 | 2) { target } else { self.reserve(size.max(1)) };
                self.transfer([Op::Get, Op::GetPair], built, list, &parts[1], size.max(1));
                built
            }
            Node::Field(actor, field) => {
                let actor = self.slots(actor);
                let built = if size <= 2 { target } else { self.reserve(size) };
                self.transfer_at(
                    [Op::Get, Op::GetPair],
                    built,
                    actor,
                    self.generator.plan.fields[*field],
                    size,
                );
                built
            }
            Node::NewList(items) => self.new_list(items),
        };
        self.copy(target, built, size);
    }

    fn create(&mut self, size: Operand) -> Slot {
        let object = self.reserve(1);
        self.op(Op::New, object, object, size);
        object
    }

    fn call(
        &mut self,
        arguments: &[Value],
        address: impl FnOnce(&mut Self) -> Operand,
        size: usize,
    ) -> Slot {
        let frame = self.top;
        self.reserve(1);
        arguments.iter().for_each(|argument| _ = self.push(argument));
        let (last, address) = (Slot::Local(self.top - 1), address(self));
        self.op(Op::Call, Byte::Plain(frame as u8), last, address);
        self.top = frame;
        self.reserve(size)
    }

    fn new_list(&mut self, items: &[Value]) -> Slot {
        let size = items.first().map_or(0, |item| item.kind.item_size());
        let bytes = number_operand(2 * size * items.len());
        let list = self.create(bytes);
        let constants: Option<Vec<_>> = items.iter().map(Value::constant).collect();
        match constants.filter(|all| all.len() * size >= FEWEST_COPIED) {
            Some(constants) => {
                let words = self.generator.items(constants.into_iter(), &items[0].kind);
                if words.iter().any(|&word| word != Word::Number(0)) {
                    let count = words.len();
                    let source = self.generator.object(Object::Words(words));
                    self.copy_words(list, source, count);
                }
            }
            None => {
                for (place, item) in items.iter().enumerate() {
                    self.scoped(|this| {
                        let source = this.slots(item);
                        this.transfer_at(
                            [Op::Set, Op::SetPair],
                            source,
                            list,
                            place * size,
                            item.kind.size(),
                        );
                    });
                }
            }
        }
        list
    }

    fn copy_words(&mut self, list: Slot, source: Word, count: usize) {
        let (count, top) = (number_operand(count), self.label());
        let [place, from, word] = [(); 3].map(|()| self.reserve(1));
        self.load(place, Word::Number(0));
        self.load(from, source);
        self.place(top);
        self.op(Op::Get, word, from, Operand::Slot(place));
        self.op(Op::Set, word, list, Operand::Slot(place));
        self.emit(Item::Branch(Op::Count, place, count, top));
    }

    /// Moves the `size` words of a list's item to or from `slots`, with the instruction for one word or for two.
    pub fn transfer(&mut self, ops: [Op; 2], slots: Slot, list: Slot, index: &Value, size: usize) {
        if size == 1 {
            let index = self.operand(index);
            return self.op(ops[0], slots, list, index);
        }
        if let Some(first) = index
            .known_whole()
            .and_then(|index| index.checked_mul(size as i16))
            .filter(|it| *it < i16::MAX / 2)
        {
            for at in (0..size).step_by(2) {
                let word = Operand::number(first + at as i16);
                self.op(ops[usize::from(size - at > 1)], slots.plus(at), list, word);
            }
            return;
        }
        let (index, words) = (self.slots(index), number_operand(size));
        let word = self.reserve(1);
        match size {
            2 => self.op(Op::Add, word, index, Operand::Slot(index)),
            _ => self.op(Op::Multiply, word, index, words),
        }
        for at in (0..size).step_by(2) {
            if at > 0 {
                self.op(Op::Add, word, word, Operand::number(2));
            }
            self.op(ops[usize::from(size - at > 1)], slots.plus(at), list, Operand::Slot(word));
        }
    }

    /// As [`Self::transfer`], for the words of an object from `offset` on.
    pub fn transfer_at(
        &mut self,
        ops: [Op; 2],
        slots: Slot,
        object: Slot,
        offset: usize,
        size: usize,
    ) {
        for at in (0..size).step_by(2) {
            let word = number_operand(offset + at);
            self.op(ops[usize::from(size - at > 1)], slots.plus(at), object, word);
        }
    }
}
