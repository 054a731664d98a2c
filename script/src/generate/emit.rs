//! One function's frame and instructions, as they are being written.
//!
//! A frame is the way back, then the variables, then a stack of values in between.

use std::collections::HashMap;

use dotcade_core::engines::script::machine::{Cause, Op};

use super::{
    Generator,
    code::{Byte, Item, Label, Operand, Routine, Slot, UNUSED, Word, ZERO},
    improve::jumps,
};
use crate::plan::{Function, Place, Shown};

pub struct Emitter<'g, 'a> {
    pub generator: &'g mut Generator<'a>,
    pub routine: Routine,
    pub locals: HashMap<Place, usize>,
    /// The first free slot of the frame.
    pub top: usize,
    pub line: Option<usize>,
    /// For each loop that it is in, where `continue` and `break` go.
    pub loops: Vec<[Label; 2]>,
}

impl<'g, 'a> Emitter<'g, 'a> {
    /// Also gives the slot in its frame of each thing that it keeps there.
    pub fn routine(
        generator: &'g mut Generator<'a>,
        function: &Function,
    ) -> (Routine, HashMap<Place, usize>) {
        let routine = Routine { is_library: function.is_library, ..Routine::default() };
        let (locals, loops) = (HashMap::new(), Vec::new());
        let mut emitter = Self { generator, routine, locals, top: 0, line: None, loops };
        emitter.reserve(1);
        for &(variable, size) in &function.locals {
            emitter.locals.insert(Place::Variable(variable), emitter.top);
            emitter.reserve(size);
        }
        emitter.routine.named = emitter.top;
        emitter.steps(&function.body);
        emitter.stop(Cause::Damaged);
        for Shown { place, words, lines } in &function.shown {
            let slots =
                emitter.locals.get(place).map_or(0..0, |at| at + words.start..at + words.end);
            emitter.routine.shown.extend(slots.map(|slot| (slot, lines.clone())));
        }
        jumps::tidy(&mut emitter.routine);
        (emitter.routine, emitter.locals)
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
        self.routine.items.push((item, self.line));
    }

    pub fn op(&mut self, op: Op, a: impl Into<Byte>, b: impl Into<Byte>, c: Operand) {
        self.emit(Item::Plain(op, a.into(), b.into(), c));
    }

    pub fn stop(&mut self, cause: Cause) {
        self.op(Op::Stop, Byte::Plain(cause as u8), UNUSED, ZERO);
    }

    pub fn label(&mut self) -> Label {
        self.routine.label()
    }

    pub fn place(&mut self, label: Label) {
        self.emit(Item::Label(label));
    }

    pub fn load(&mut self, target: Slot, word: Word) {
        self.emit(Item::copy(target, Operand::word(word)));
    }

    /// From the first word up, so `target` may overlap `source` from below.
    pub fn copy(&mut self, target: Slot, source: Slot, size: usize) {
        for at in (0..size).filter(|_| target != source) {
            self.emit(Item::copy(target.plus(at), Operand::Slot(source.plus(at))));
        }
    }
}

pub fn number_operand(number: usize) -> Operand {
    Operand::number(number.try_into().unwrap_or(i16::MAX))
}
