//! One function's frame and instructions, as they are being written.
//!
//! A frame is the way back, then the variables, then a stack of values in between.

use std::collections::HashMap;

use dotcade_core::engines::script::machine::{Cause, Op};

use super::{
    Generator,
    code::{Byte, Item, Label, Operand, Routine, Slot, UNUSED, Word, ZERO},
};
use crate::plan::{Function, Place};

pub struct Emitter<'g, 'a> {
    pub generator: &'g mut Generator<'a>,
    routine: Routine,
    pub locals: HashMap<Place, usize>,
    /// The first free slot of the frame.
    pub top: usize,
    /// For each label, whether anything jumps to it yet.
    is_target: Vec<bool>,
    is_reached: bool,
    pub line: Option<usize>,
    /// For each loop that it is in, where `continue` and `break` go.
    pub loops: Vec<[Label; 2]>,
}

impl<'g, 'a> Emitter<'g, 'a> {
    pub fn routine(generator: &'g mut Generator<'a>, function: &Function) -> Routine {
        let routine = Routine { is_library: function.is_library, ..Routine::default() };
        let (locals, is_target, loops) = (HashMap::new(), Vec::new(), Vec::new());
        let mut emitter = Self {
            generator,
            routine,
            locals,
            top: 0,
            is_target,
            is_reached: true,
            line: None,
            loops,
        };
        emitter.reserve(1);
        for &(variable, size) in &function.locals {
            emitter.locals.insert(Place::Variable(variable), emitter.top);
            emitter.reserve(size);
        }
        emitter.steps(&function.body);
        emitter.stop(Cause::Damaged);
        emitter.routine
    }

    pub fn reserve(&mut self, size: usize) -> Slot {
        self.top += size;
        self.routine.size = self.routine.size.max(self.top);
        Slot::Local(self.top - size)
    }

    /// Lets go of all that `write` reserves.
    pub fn scoped<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let top = self.top;
        let result = write(self);
        self.top = top;
        result
    }

    pub fn slot_of(&mut self, place: Place, size: usize) -> Slot {
        match (self.locals.get(&place), place) {
            (Some(&slot), _) => Slot::Local(slot),
            (None, Place::Variable(variable)) => {
                Slot::Global(self.generator.global(variable, size))
            }
            (None, Place::Temporary(_)) => unreachable!("it is held before it is used"),
        }
    }

    pub fn emit(&mut self, item: Item) {
        if !self.is_reached {
            return;
        }
        if let Item::Jump(label) | Item::Branch(.., label) = item {
            self.is_target[label.0] = true;
        }
        self.is_reached = !matches!(item, Item::Jump(_) | Item::Plain(Op::Return | Op::Stop, ..));
        if let Some(both) =
            self.routine.items.last().copied().and_then(|last| self.fused(last, item))
        {
            self.routine.items.pop();
            return self.routine.items.push(both);
        }
        if let Some(line) = self.line {
            self.routine.items.push(Item::Line(line));
        }
        self.routine.items.push(item);
    }

    /// Two copies to neighbouring slots as one instruction, which is what most arguments are.
    fn fused(&mut self, first: Item, second: Item) -> Option<Item> {
        let (op, target, source) = match first {
            Item::Plain(Op::Copy, Byte::Slot(target), _, Operand::Slot(source)) => {
                (Op::CopyTwo, target, source.into())
            }
            Item::Load(target, Word::Number(number)) => {
                (Op::LoadTwo, target, Byte::Plain(i8::try_from(number).ok()? as u8))
            }
            _ => return None,
        };
        let next = match second {
            Item::Plain(Op::Copy, Byte::Slot(next), _, source)
                if next == target.plus(1) && source != Operand::Slot(target) =>
            {
                source
            }
            Item::Load(next, word) if next == target.plus(1) => self.direct_operand(&[word])?,
            _ => return None,
        };
        Some(Item::Plain(op, target.into(), source, next))
    }

    pub fn op(&mut self, op: Op, a: impl Into<Byte>, b: impl Into<Byte>, c: Operand) {
        self.emit(Item::Plain(op, a.into(), b.into(), c));
    }

    pub fn stop(&mut self, cause: Cause) {
        self.op(Op::Stop, Byte::Plain(cause as u8), UNUSED, ZERO);
    }

    pub fn label(&mut self) -> Label {
        self.is_target.push(false);
        Label(self.is_target.len() - 1)
    }

    pub fn place(&mut self, label: Label) {
        let items = &mut self.routine.items;
        if let Some(last) = items.iter().rposition(|item| !matches!(item, Item::Label(_)))
            && items[last] == Item::Jump(label)
        {
            items.remove(last);
        }
        self.is_reached |= self.is_target[label.0];
        self.routine.items.push(Item::Label(label));
    }

    /// Places a label that later jumps come back to.
    pub fn place_loop(&mut self, label: Label) {
        self.is_target[label.0] = true;
        self.place(label);
    }

    pub fn load(&mut self, target: Slot, word: Word) {
        self.emit(Item::Load(target, word));
    }

    /// From the first word up, so `target` may overlap `source` from below.
    pub fn copy(&mut self, target: Slot, source: Slot, size: usize) {
        for at in (0..size).filter(|_| target != source) {
            self.op(Op::Copy, target.plus(at), UNUSED, Operand::Slot(source.plus(at)));
        }
    }

    fn direct_operand(&mut self, words: &[Word]) -> Option<Operand> {
        match words {
            [Word::Number(number)] | [Word::Number(number), Word::Number(0)]
                if let Ok(small) = i8::try_from(*number) =>
            {
                Some(Operand::Small(small))
            }
            _ => self.generator.pooled(words).map(Operand::Pooled),
        }
    }

    /// One word, or the two of a fraction.
    pub fn constant_operand(&mut self, words: &[Word]) -> Operand {
        self.direct_operand(words).unwrap_or_else(|| {
            let slot = self.reserve(words.len());
            (0..).zip(words).for_each(|(at, word)| self.load(slot.plus(at), *word));
            Operand::Slot(slot)
        })
    }

    pub fn number_operand(&mut self, number: usize) -> Operand {
        self.constant_operand(&[Word::Number(number.try_into().unwrap_or(i16::MAX))])
    }
}
