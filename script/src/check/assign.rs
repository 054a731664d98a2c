//! Assignments.

use dotcade_core::{
    engines::script::{
        machine::{Cause, Op},
        stage::Shared,
    },
    screen::Display,
};

use super::{
    Checked, Checker, attribute::Owner, compare::compare_words, convert::parts_of,
    expression::Named, machine, variable::Cell,
};
use crate::{
    Span, heading,
    kind::Kind,
    plan::{Node, Step, Value, VariableId},
    syntax::tree::{Expression, Operator, Term},
};

impl<'a> Checker<'a> {
    pub(super) fn assignment(
        &mut self,
        targets: &'a [Expression],
        value: &'a Expression,
        steps: &mut Vec<Step>,
    ) -> Checked<()> {
        let mut value = match (&targets[0].term, &value.term) {
            (Term::Name(name), Term::Text(text)) if heading::WORDS.contains(&name.as_str()) => {
                Value::text(text)
            }
            (Term::Name(name), Term::Call(callee, arguments))
                if self.is_in_library() && callee.term == Term::Name("_shared".into()) =>
            {
                let [slot, first] = self.pair(&arguments[0].value, &arguments[1].value)?;
                let id = self.global(name, true);
                match self.share_slot(id, slot.known_text().expect("it is named"), first) {
                    Some(first) => first,
                    None => return Ok(()),
                }
            }
            (Term::Tuple(_) | Term::List(_), _) if targets.len() == 1 => self.iterable(value)?,
            _ => self.value(value)?,
        };
        if targets.len() > 1 {
            value = self.hold(value, steps);
        }
        targets.iter().try_for_each(|target| self.assign(target, value.clone(), steps))
    }

    /// Puts a variable in a slot that the core knows, and gives the value to start it with, if any.
    pub(super) fn share_slot(&mut self, id: VariableId, name: &str, first: Value) -> Option<Value> {
        let slot = machine::shared(name);
        self.variables[id.0].shared = Some(slot);
        let size = |display: &Display| {
            if slot == Shared::Width { display.geometry().width } else { display.geometry().height }
        };
        match (slot, self.screens) {
            (Shared::Width | Shared::Height, [only]) => {
                self.variables[id.0].shared = None;
                Some(Value::whole(size(only).into()))
            }
            (Shared::Width | Shared::Height | Shared::Time | Shared::Event | Shared::Held, _) => {
                self.variables[id.0].cell = Cell::varying(first.kind);
                None
            }
            _ => Some(first),
        }
    }

    pub(super) fn assign(
        &mut self,
        target: &'a Expression,
        value: Value,
        steps: &mut Vec<Step>,
    ) -> Checked<()> {
        let span = target.span;
        match &target.term {
            Term::Name(name) => {
                let Named::Variable(id) = self.named(name) else {
                    unreachable!("it is assigned to")
                };
                // By custom this name is for what is not needed, of whatever kind.
                if name == "_" && !self.variables[id.0].is_read {
                    steps.extend(value.effects());
                    return Ok(());
                }
                // Memory starts as zeros.
                let is_there = self.is_in_library()
                    && self.frames.len() == 1
                    && value
                        .constant()
                        .and_then(|it| it.number())
                        .is_some_and(|it| it == Default::default());
                let stored = self.store(id, value, span)?;
                steps.extend(stored.into_iter().filter(|_| !is_there));
            }
            Term::Tuple(targets) | Term::List(targets) => {
                for (target, part) in
                    targets.iter().zip(self.unpack(value, targets.len(), span, steps)?)
                {
                    self.assign(target, part, steps)?;
                }
            }
            Term::Index(items, index) => {
                let place = self
                    .pair(items, index)
                    .map_err(|never| never.after(value.clone().effects()))?;
                steps.push(self.set_item(value, place, span)?);
            }
            Term::Attribute(owner, name) => {
                // The value comes first, which only shows if finding the owner calls a function.
                let is_plain = matches!(owner.term, Term::Name(_)) && !value.may_call();
                let value = if is_plain { value } else { self.share(value, steps) };
                let owner = self.owner(owner)?;
                steps.extend(self.set_attribute(owner, name, value)?);
            }
            _ => {
                return self.refuse(
                    span,
                    "A part of a list cannot be replaced at once. Change its items one by one.",
                );
            }
        }
        Ok(())
    }

    /// Each of the `count` items of a tuple, list or text, held.
    pub(super) fn unpack(
        &mut self,
        value: Value,
        count: usize,
        span: Span,
        steps: &mut Vec<Step>,
    ) -> Checked<Vec<Value>> {
        let value = self.required(value)?;
        match (&value.kind, value.node.clone()) {
            (Kind::Tuple(parts), _) if parts.len() != count => self.refuse(
                span,
                format!(
                    "There are {count} names here for {} values. Give each value one name.",
                    parts.len()
                ),
            ),
            (Kind::Tuple(_), Node::Words(parts)) => {
                Ok(parts.into_iter().map(|part| self.hold(part, steps)).collect())
            }
            (Kind::Tuple(_), _) => Ok(parts_of(&self.hold(value, steps))),
            (Kind::List(_) | Kind::Text, _) => {
                let items = self.hold(value, steps);
                let length = self.length(items.clone(), span)?;
                steps.push(Step::Require(
                    compare_words(Op::IfEqual, length, Value::whole(count as i16)),
                    Cause::WrongCount,
                ));
                let item = |at| {
                    self.item(items.clone(), Value::whole(at as i16), span, span)
                        .map(|it| self.hold(it, steps))
                };
                (0..count).map(item).collect()
            }
            _ => self.refuse(
                span,
                format!(
                    "These {count} names need as many values, but they get only {}.",
                    self.describe(&value)
                ),
            ),
        }
    }

    pub(super) fn update(
        &mut self,
        target: &'a Expression,
        operator: Operator,
        change: &'a Expression,
        span: Span,
        steps: &mut Vec<Step>,
    ) -> Checked<()> {
        match &target.term {
            Term::Index(items, index) => {
                let place = self.pair(items, index)?.map(|value| self.share(value, steps));
                let [list, at] = place.clone();
                let old = self.item(list, at, items.span, index.span)?;
                let new = self.updated(old, operator, change, span)?;
                steps.push(self.set_item(new, place, span)?);
            }
            Term::Attribute(owner, name) => {
                let owner = match self.owner(owner)? {
                    Owner::Value(value) => Owner::Value(self.share(value, steps)),
                    other => other,
                };
                let old = self.attribute(owner.clone(), name, target.span)?;
                let new = self.updated(old, operator, change, span)?;
                steps.extend(self.set_attribute(owner, name, new)?);
            }
            _ => {
                let old = self.value(target)?;
                let new = self.updated(old, operator, change, span)?;
                self.assign(target, new, steps)?;
            }
        }
        Ok(())
    }

    /// `+=` and `*=` change a list itself, for everyone who shares it.
    fn updated(
        &mut self,
        old: Value,
        operator: Operator,
        change: &'a Expression,
        span: Span,
    ) -> Checked {
        let is_list = matches!(old.kind.without_none(), Kind::List(_));
        if !is_list || !matches!(operator, Operator::Add | Operator::Multiply) {
            let change = self.value(change).map_err(|never| never.after(old.clone().effects()))?;
            return self.binary(old, operator, change, span);
        }
        self.with_steps(|this, steps| {
            let list = this.required(old)?;
            let list = this.share(list, steps);
            let changed = if operator == Operator::Add {
                let items = this.iterable(change)?;
                let items =
                    this.coerce(items, "Iterable", "`+=` on a list needs", change.span, 0)?;
                this.call_method("_List", "extend", vec![list.clone(), items], span)?
            } else {
                let times = this.value(change)?;
                let times = this.whole(times, "Repeating needs", change.span)?;
                this.call_library("_repeat_in_place", vec![list.clone(), times], span)?
            };
            steps.extend(changed.effects());
            Ok(list)
        })
    }
}
