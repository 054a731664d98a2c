//! Instructions for steps and conditions.

use dotcade_core::engines::script::machine::Op;

use super::{
    code::{Byte, Item, Label, Operand, Slot, UNUSED, ZERO, opposite},
    emit::{Emitter, number_operand},
};
use crate::plan::{Node, Place, Step, Value};

impl Emitter<'_, '_> {
    pub fn steps(&mut self, steps: &[Step]) {
        for step in steps {
            match step {
                Step::Hold(id, value) => {
                    self.locals.insert(Place::Temporary(*id), self.top);
                    self.push(value);
                }
                _ => self.scoped(|this| this.step(step)),
            }
        }
    }

    fn step(&mut self, step: &Step) {
        match step {
            Step::Scope(line, steps) => {
                let outer = self.line;
                self.line = line.or(outer);
                self.steps(steps);
                self.line = outer;
            }
            Step::Hold(..) => unreachable!("it outlasts its step"),
            Step::Assign(place, value) => {
                let target = self.slot_of(*place, value.kind.size());
                self.store(target, value);
            }
            Step::SetItem { value, list, index } => {
                let size = value.kind.size();
                let source =
                    if size == 0 { self.padded(value) } else { self.stable(value, [list, index]) };
                let list = self.stable(list, [index]);
                self.transfer([Op::Set, Op::SetPair], source, list, index, size.max(1));
            }
            Step::SetField { value, actor, field } => {
                let (source, actor) = (self.stable(value, [actor]), self.slots(actor));
                let offset = self.generator.plan.fields[*field];
                self.transfer_at([Op::Set, Op::SetPair], source, actor, offset, value.kind.size());
            }
            // What lies above the object that grows is not kept from the collector.
            Step::Put(Op::Resize, [object, at, change]) => {
                let (at, change) = (self.stable(at, [change, object]), self.operand(change));
                let object = self.push(object);
                self.op(Op::Resize, object, at, change);
            }
            Step::Put(op, [a, b, c]) => {
                let (a, b, c) = (self.stable(a, [b, c]), self.stable(b, [c]), self.operand(c));
                self.op(*op, a, b, c);
            }
            Step::Glide { op, actor, place, speed } => {
                let fields = &self.generator.plan.fields;
                let (place, speed, actor) =
                    (fields[*place] as u8, fields[*speed], self.slots(actor));
                let speed = number_operand(speed);
                self.op(*op, Byte::Plain(place), actor, speed);
            }
            Step::Signal(signal, value) => {
                let value = self.operand(value);
                self.op(Op::Signal, Byte::Plain(*signal as u8), UNUSED, value);
            }
            Step::Do(value) => self.discard(value),
            Step::If(test, then, otherwise) => {
                self.either(test, |this| this.steps(then), |this| this.steps(otherwise))
            }
            Step::While(test, body) => self.repeat(test, body),
            Step::Count { counter, start, stop, body } => self.count(*counter, start, stop, body),
            Step::Continue => self.emit(Item::Jump(self.loops[self.loops.len() - 1][0])),
            Step::Break => self.emit(Item::Jump(self.loops[self.loops.len() - 1][1])),
            Step::Return(value) => self.leave(value),
            Step::Require(value, cause) => {
                let value = self.slots(value);
                self.op(Op::Require, Byte::Plain(*cause as u8), value, ZERO);
            }
            Step::Stop(cause) => self.stop(*cause),
        }
    }

    /// Each side of a choice returns by itself, which saves a copy and a jump.
    fn leave(&mut self, value: &Value) {
        self.routine.result = self.routine.result.max(value.kind.size());
        self.routine.size = self.routine.size.max(self.routine.result);
        match (&value.node, value.kind.size()) {
            (Node::Choice(parts), _) => {
                self.either(&parts[0], |this| this.leave(&parts[1]), |this| this.leave(&parts[2]));
            }
            (Node::Compare(..) | Node::Not(_) | Node::Both(_) | Node::Either(_), _) => {
                let [yes, no] =
                    [true, false].map(|it| move |this: &mut Self| this.leave(&Value::truth(it)));
                self.either(value, yes, no);
            }
            (_, 0) => {
                self.discard(value);
                self.op(Op::Return, UNUSED, UNUSED, ZERO);
            }
            (_, 1) => {
                let result = self.operand(value);
                self.op(Op::Return, UNUSED, UNUSED, result);
            }
            (_, size) => {
                let result = self.slots(value);
                let is_in_the_way = matches!(result, Slot::Local(slot) if slot < size);
                let first = if is_in_the_way { self.reserve(1) } else { result };
                self.copy(first, result, 1);
                self.copy(Slot::Local(1), result.plus(1), size - 1);
                self.op(Op::Return, UNUSED, UNUSED, Operand::Slot(first));
            }
        }
    }

    fn discard(&mut self, value: &Value) {
        match &value.node {
            Node::Constant(_) | Node::Read(_) => {}
            Node::Part(inner, _) => self.discard(inner),
            Node::After(steps, inner) => {
                self.steps(steps);
                self.discard(inner);
            }
            Node::Words(parts) => parts.iter().for_each(|part| self.discard(part)),
            _ => _ = self.push(value),
        }
    }

    pub fn either(
        &mut self,
        test: &Value,
        then: impl FnOnce(&mut Self),
        otherwise: impl FnOnce(&mut Self),
    ) {
        let (other, end) = (self.label(), self.label());
        self.branch(test, false, other);
        self.scoped(then);
        self.emit(Item::Jump(end));
        self.place(other);
        self.scoped(otherwise);
        self.place(end);
    }

    /// The test stands at the end, so that each turn takes one jump.
    fn repeat(&mut self, test: &Value, body: &[Step]) {
        let (top, next, end) = (self.label(), self.label(), self.label());
        if test.constant().is_none() {
            self.emit(Item::Jump(next));
        }
        self.body(top, body, [next, end]);
        self.branch(test, true, top);
        self.place(end);
    }

    fn count(&mut self, counter: Place, start: &Value, stop: &Value, body: &[Step]) {
        let (top, next, end) = (self.label(), self.label(), self.label());
        if start.constant().is_none() || stop.constant().is_none() {
            self.compare(Op::IfNotLess, start, stop, end);
        }
        let has_started = matches!(counter, Place::Temporary(_));
        let (counter, stop) = (self.slot_of(counter, 1), self.operand(stop));
        if !has_started {
            self.scoped(|this| this.store(counter, start));
        }
        self.body(top, body, [next, end]);
        self.emit(Item::Branch(Op::Count, counter, stop, top));
        self.place(end);
    }

    fn body(&mut self, top: Label, body: &[Step], [next, end]: [Label; 2]) {
        self.place(top);
        self.loops.push([next, end]);
        self.scoped(|this| this.steps(body));
        self.loops.pop();
        self.place(next);
    }

    /// Jumps to `target` if `test` is `wanted`.
    fn branch(&mut self, test: &Value, wanted: bool, target: Label) {
        self.scoped(|this| match &test.node {
            Node::Constant(constant) if constant.is_true() == wanted => {
                this.emit(Item::Jump(target))
            }
            Node::Constant(_) => {}
            Node::Not(inner) => this.branch(inner, !wanted, target),
            Node::Both(sides) | Node::Either(sides) => {
                let ends_on = matches!(test.node, Node::Either(_));
                let end = this.label();
                this.branch(&sides[0], ends_on, if ends_on == wanted { target } else { end });
                this.branch(&sides[1], wanted, target);
                this.place(end);
            }
            Node::Compare(op, sides) => {
                let op = opposite(*op).filter(|_| !wanted).unwrap_or(*op);
                this.compare(op, &sides[0], &sides[1], target);
            }
            Node::After(steps, inner) => {
                this.steps(steps);
                this.branch(inner, wanted, target);
            }
            _ => {
                let slot = this.slots(test);
                this.emit(Item::Branch(
                    if wanted { Op::IfUnequal } else { Op::IfEqual },
                    slot,
                    ZERO,
                    target,
                ));
            }
        });
    }

    fn compare(&mut self, op: Op, left: &Value, right: &Value, target: Label) {
        self.scoped(|this| {
            let (op, left, right) = this.operands(op, left, right);
            this.emit(Item::Branch(op, left, right, target));
        });
    }
}
