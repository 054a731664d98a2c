//! Follows which value each slot holds, up to the next loop, so that none is worked out twice.

use dotcade_core::engines::script::machine::{Op, whole_result};

use super::effects::{self, Run, Use, slots};
use crate::{
    generate::code::{Byte, Item, Operand, Routine, Slot, Word, ZERO, swapped},
    plan::jumps,
};

/// Older results are forgotten, which keeps a long stretch quick to compile.
const MOST_RESULTS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Value {
    Constant(Word),
    /// It is only known to be the same as any other with this number.
    Unknown(usize),
}

/// An operation, and the values of its `b` and `c`.
type Sum = (Op, Vec<Value>);

#[derive(Clone, Default)]
struct Knowledge {
    /// In the order in which they were filled.
    slots: Vec<(Slot, Value)>,
    results: Vec<(Sum, Vec<Value>)>,
    unknowns: usize,
}

pub fn use_what_is_known(routine: &mut Routine) {
    let (mut known, mut is_reached) = (Knowledge::default(), true);
    let mut brought = loop_tops(routine);
    for (item, line) in std::mem::take(&mut routine.items) {
        let mut item = known.with_first_holders(item);
        let mut keep = |item| routine.items.push((item, line));
        match item {
            Item::Label(label) => {
                match brought[label.0].take() {
                    Some(other) if is_reached => known.keep_shared(&other),
                    Some(other) => known = Knowledge { unknowns: known.unknowns, ..other },
                    None => {}
                }
                keep(item);
            }
            Item::Branch(Op::Count, counter, ..) => {
                known.forget(|slot| slot == counter);
                keep(item);
            }
            Item::Branch(op, b, c, to) if let Some((left, right)) = known.numbers(b.into(), c) => {
                jumps(op, left.cmp(&right)).then_some(Item::Jump(to)).into_iter().for_each(keep);
            }
            Item::Plain(op, a, b, c) => known.follow(op, a, b, c, keep),
            _ => keep(item),
        }
        is_reached = !item.never_goes_on();
        if let Some(to) = item.destination() {
            brought[to.0].get_or_insert_with(|| known.clone()).keep_shared(&known);
        }
    }
}

/// What the jumps to each label bring. One that goes back could bring anything.
fn loop_tops(routine: &mut Routine) -> Vec<Option<Knowledge>> {
    let (places, mut brought) = (routine.places(), vec![None; routine.labels]);
    for (place, (item, _)) in routine.items.iter_mut().enumerate() {
        if let Some(to) = item.destination().filter(|to| places[to.0] < place) {
            brought[to.0] = Some(Knowledge::default());
        }
    }
    brought
}

impl Knowledge {
    fn keep_shared(&mut self, other: &Self) {
        self.slots.retain(|it| other.slots.contains(it));
        self.results.retain(|it| other.results.contains(it));
    }

    fn unknown(&mut self) -> Value {
        self.unknowns += 1;
        Value::Unknown(self.unknowns)
    }

    fn held(&self, slot: Slot) -> Option<Value> {
        self.slots.iter().find(|it| it.0 == slot).map(|it| it.1)
    }

    fn values(&mut self, run: Run) -> Vec<Value> {
        let value = |slot| {
            self.held(slot).unwrap_or_else(|| {
                let value = self.unknown();
                self.slots.push((slot, value));
                value
            })
        };
        slots(run).map(value).collect()
    }

    fn values_of(&mut self, operand: Operand, words: usize) -> Vec<Value> {
        match operand {
            Operand::Slot(slot) => self.values((slot, words)),
            Operand::Widened(slot) => {
                vec![self.values((slot, 1))[0], Value::Constant(Word::Number(0))]
            }
            Operand::Constant(both) => {
                both[..words].iter().map(|&it| Value::Constant(it)).collect()
            }
        }
    }

    /// The slots that have held these values the longest.
    fn holder(&self, values: &[Value]) -> Option<Slot> {
        let has_all = |first| {
            slots((first, values.len())).zip(values).all(|(slot, &it)| self.held(slot) == Some(it))
        };
        self.slots.iter().filter(|it| it.1 == values[0]).map(|it| it.0).find(|&it| has_all(it))
    }

    fn first_holder(&mut self, run: Run) -> Slot {
        let values = self.values(run);
        self.holder(&values).unwrap_or(run.0)
    }

    fn best_operand(&mut self, operand: Operand, words: usize) -> Operand {
        match (&self.values_of(operand, words)[..], operand) {
            (&[Value::Constant(word)], _) => Operand::word(word),
            (&[Value::Constant(first), Value::Constant(second)], _) => {
                Operand::Constant([first, second])
            }
            (_, Operand::Slot(slot)) => Operand::Slot(self.first_holder((slot, words))),
            (_, Operand::Widened(slot)) => Operand::Widened(self.first_holder((slot, 1))),
            _ => operand,
        }
    }

    /// A constant can only stand on the right, so the sides change if that helps.
    fn best_sides(&mut self, op: Op, b: Slot, c: Operand) -> (Op, Slot, Operand) {
        let words = effects::words_of_c(op);
        match (self.best_operand(Operand::Slot(b), words), self.best_operand(c, words), swapped(op))
        {
            (left @ Operand::Constant(_), Operand::Slot(right), Some(op)) => (op, right, left),
            (_, right, _) => (op, self.first_holder((b, words)), right),
        }
    }

    /// The same, but reading no copies, which may then go.
    fn with_first_holders(&mut self, item: Item) -> Item {
        match item {
            Item::Label(_) | Item::Jump(_) | Item::Branch(Op::Count, ..) => item,
            Item::Branch(op, b, c, to) => {
                let (op, b, c) = self.best_sides(op, b, c);
                Item::Branch(op, b, c, to)
            }
            Item::Plain(op, mut a, b, c) => {
                if let (Use::Reads(words), Byte::Slot(slot)) = (effects::use_of_a(op), a)
                    && op != Op::Resize
                {
                    a = self.first_holder((slot, words)).into();
                }
                match b {
                    Byte::Slot(b) if effects::words_of_b(op) > 0 => {
                        let (op, b, c) = self.best_sides(op, b, c);
                        Item::Plain(op, a, b.into(), c)
                    }
                    _ => Item::Plain(op, a, b, self.best_operand(c, effects::words_of_c(op))),
                }
            }
        }
    }

    fn numbers(&self, b: Byte, c: Operand) -> Option<(i16, i16)> {
        match (b, c) {
            (Byte::Slot(b), Operand::Constant([Word::Number(right), _]))
                if let Some(Value::Constant(Word::Number(left))) = self.held(b) =>
            {
                Some((left, right))
            }
            _ => None,
        }
    }

    /// Hands `keep` this instruction, or the copies that do the same.
    fn follow(&mut self, op: Op, a: Byte, b: Byte, c: Operand, mut keep: impl FnMut(Item)) {
        let item = Item::Plain(op, a, b, c);
        let Some((target, words)) = item.writes() else {
            self.forget_after(op, item);
            return keep(item);
        };
        let mut operands = self.values_of(c, effects::words_of_c(op));
        let copied = operands.clone();
        if let Byte::Slot(b) = b {
            operands.extend(self.values((b, effects::words_of_b(op))));
        }
        let sum = (op, operands);
        let result = match self.folded(op, b, c) {
            _ if matches!(op, Op::Copy | Op::CopyPair) => Some(copied),
            Some(number) => Some(vec![Value::Constant(Word::Number(number))]),
            None => self.results.iter().find(|it| it.0 == sum).map(|it| it.1.clone()),
        };
        match result.as_deref().map(|values| self.copies(target, values)) {
            Some(Some(copies)) => copies.into_iter().for_each(keep),
            _ => keep(item),
        }
        self.forget_after(op, item);
        let result = result.unwrap_or_else(|| {
            let result = Vec::from_iter((0..words).map(|_| self.unknown()));
            if effects::is_repeatable(op) {
                self.results.insert(0, (sum, result.clone()));
                self.results.truncate(MOST_RESULTS);
            }
            result
        });
        for (slot, value) in slots((target, words)).zip(result) {
            if self.held(slot) != Some(value) {
                self.forget(|it| it == slot);
                self.slots.push((slot, value));
            }
        }
    }

    fn folded(&self, op: Op, b: Byte, c: Operand) -> Option<i16> {
        use Op::*;
        match op {
            Multiply if c == ZERO => Some(0),
            Add | Subtract | And | Multiply | FloorDivide | Remainder | Or | Xor | ShiftRight => {
                self.numbers(b, c).and_then(|(left, right)| whole_result(op, left, right).ok())
            }
            _ => None,
        }
    }

    /// What gives `target` these values, if they are at hand and no copy spoils the next.
    fn copies(&self, target: Slot, values: &[Value]) -> Option<Vec<Item>> {
        let mut copies = Vec::new();
        for (slot, &value) in slots((target, values.len())).zip(values) {
            let source = match value {
                _ if self.held(slot) == Some(value) => continue,
                Value::Constant(word) => Operand::word(word),
                Value::Unknown(_) => {
                    Operand::Slot(self.holder(&[value]).filter(|&it| it != target)?)
                }
            };
            copies.push(Item::copy(slot, source));
        }
        Some(copies)
    }

    fn forget(&mut self, is_lost: impl Fn(Slot) -> bool) {
        self.slots.retain(|it| !is_lost(it.0));
    }

    fn forget_after(&mut self, op: Op, item: Item) {
        let changes_globals = matches!(op, Op::Call | Op::Signal | Op::ReadMap);
        let first_lost = item.first_lost().unwrap_or(usize::MAX);
        self.forget(|slot| match slot {
            Slot::Global(_) => changes_globals,
            Slot::Local(at) => at >= first_lost,
        });
        if changes_globals || effects::changes_an_object(op) {
            self.results.retain(|((op, _), _)| !effects::reads_an_object(*op));
        }
    }
}
