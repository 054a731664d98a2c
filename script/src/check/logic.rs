//! Conditions, `and`, `or` and `a if c else b`.

use dotcade_core::engines::script::machine::Op;

use super::{
    Checked, Checker, Never,
    compare::{compare_words, is_none},
    convert::present,
};
use crate::{
    Span,
    kind::Kind,
    library::KEYS,
    plan::{Node, Value},
    syntax::tree::{Expression, Sign, Term},
};

impl<'a> Checker<'a> {
    /// Whether it is true. Here the sides of `and` and `or` may be of any kinds.
    pub(super) fn condition(&mut self, expression: &'a Expression) -> Checked {
        match &expression.term {
            Term::Unary(Sign::Not, inner) => self.condition(inner).map(not),
            Term::Or(_, right) if let Term::Name(key) = &right.term && KEYS.contains(&key.as_str()) && !self.globals.is_bound(key) => {
                self.refuse(right.span, format!("`{key}` alone always counts as true. Write `key == {key}` or `held({key})`."))
            }
            Term::And(left, right) | Term::Or(left, right) => {
                let left = self.condition(left)?;
                self.short_circuit(left, matches!(expression.term, Term::Or(..)), |this| {
                    this.condition(right)
                })
            }
            _ => self.value(expression).map(|value| self.truth(value)),
        }
    }

    pub(super) fn truth(&mut self, value: Value) -> Value {
        if let Some(constant) = value.constant() {
            return Value::truth(constant.is_true());
        }
        let zero = Value::whole(0);
        match value.kind.clone() {
            Kind::Truth => value,
            Kind::Whole | Kind::WholeOrTruth | Kind::Fraction => {
                self.compare_numbers(Op::IfUnequal, value, zero)
            }
            Kind::Text | Kind::List(_) => compare_words(
                Op::IfUnequal,
                Value::operate(Op::Length, Kind::Whole, value, zero.clone()),
                zero,
            ),
            Kind::Maybe(inner) if matches!(*inner, Kind::Actor | Kind::Picture) => {
                not(is_none(value))
            }
            Kind::Maybe(_) => {
                let mut steps = Vec::new();
                let held = self.share(value, &mut steps);
                let both = [not(is_none(held.clone())), self.truth(present(held))];
                Value { kind: Kind::Truth, node: Node::Both(both.into()) }.after(steps)
            }
            Kind::Tuple(parts) => Value::truth(!parts.is_empty()).after(value.effects()),
            kind => Value::truth(kind != Kind::None).after(value.effects()),
        }
    }

    /// `left or right` if `ends_on` is true, and `left and right` if not, of two conditions.
    pub(super) fn short_circuit(
        &mut self,
        left: Value,
        ends_on: bool,
        right: impl FnOnce(&mut Self) -> Checked,
    ) -> Checked {
        match left.constant() {
            Some(constant) if constant.is_true() == ends_on => Ok(left),
            Some(_) => right(self),
            None => {
                let right = self.perhaps(right);
                let both = Box::new([left, self.convert(right, &Kind::Truth)]);
                Ok(Value {
                    kind: Kind::Truth,
                    node: if ends_on { Node::Either(both) } else { Node::Both(both) },
                })
            }
        }
    }

    /// A value that may be skipped.
    pub(super) fn perhaps(&mut self, check: impl FnOnce(&mut Self) -> Checked) -> Value {
        let before = self.flow.clone();
        let checked = check(self);
        let value = self.settle(checked);
        self.flow = before;
        value
    }

    pub(super) fn and_or(
        &mut self,
        left: &'a Expression,
        right: &'a Expression,
        is_or: bool,
        span: Span,
    ) -> Checked {
        let left = self.value(left)?;
        if let Some(constant) = left.constant() {
            return if constant.is_true() == is_or { Ok(left) } else { self.value(right) };
        }
        let right = self.perhaps(|this| this.value(right));
        if left.kind == Kind::Truth && right.kind == Kind::Truth {
            return self.short_circuit(left, is_or, |_| Ok(right));
        }
        self.with_steps(|this, steps| {
            let held = this.share(left, steps);
            let is_true = this.truth(held.clone());
            if is_or {
                return this.either(is_true, present(held), right, span);
            }
            // An actor or a picture is only false when it is `None`.
            let is_thing = matches!(held.kind.without_none(), Kind::Actor | Kind::Picture);
            this.either(is_true, right, if is_thing { Value::NONE } else { held }, span)
        })
    }

    pub(super) fn choice(
        &mut self,
        condition: &'a Expression,
        then: &'a Expression,
        otherwise: &'a Expression,
        span: Span,
    ) -> Checked {
        let test = self.condition(condition)?;
        if let Some(constant) = test.constant() {
            return self.value(if constant.is_true() { then } else { otherwise });
        }
        let [then, otherwise] = [then, otherwise].map(|side| self.perhaps(|this| this.value(side)));
        self.either(test, then, otherwise, span)
    }

    pub(super) fn either(
        &mut self,
        test: Value,
        then: Value,
        otherwise: Value,
        span: Span,
    ) -> Checked {
        if let Some(constant) = test.constant() {
            let chosen = if constant.is_true() { then } else { otherwise };
            return if chosen.kind == Kind::Unknown {
                Err(Never(chosen.effects()))
            } else {
                Ok(chosen)
            };
        }
        let Some(kind) = self.lists.join(&then.kind, &otherwise.kind) else {
            let (one, other) = (self.describe(&then), self.describe(&otherwise));
            return self.refuse(
                span,
                format!(
                    "This gives either {one} or {other}. Make both sides the same kind of value."
                ),
            );
        };
        let [then, otherwise] = [then, otherwise].map(|side| self.convert(side, &kind));
        let value = Value { kind, node: Node::Choice(Box::new([test, then, otherwise])) };
        if value.kind == Kind::Unknown { Err(Never(value.effects())) } else { Ok(value) }
    }
}

pub fn not(test: Value) -> Value {
    match test.constant() {
        Some(constant) => Value::truth(!constant.is_true()),
        None => Value { kind: Kind::Truth, node: Node::Not(test.into()) },
    }
}
