//! Comparisons, `in` and `is`.

use dotcade_core::engines::script::machine::Op;

use super::{Checked, Checker, convert::present, logic::not};
use crate::{
    Span,
    constant::Constant,
    kind::Kind,
    names::advice::quoted_key,
    plan::{Node, Step, Value, jumps},
    syntax::tree::{Comparison, Expression},
};

impl<'a> Checker<'a> {
    pub(super) fn chain(
        &mut self,
        first: &'a Expression,
        rest: &'a [(Comparison, Expression)],
    ) -> Checked {
        let left = self.value(first)?;
        self.links(left, first.span, rest)
    }

    fn links(
        &mut self,
        left: Value,
        left_span: Span,
        links: &'a [(Comparison, Expression)],
    ) -> Checked {
        let [(comparison, right), rest @ ..] = links else { unreachable!("a chain has a link") };
        let span = left_span.to(right.span);
        let is_search = matches!(comparison, Comparison::In | Comparison::NotIn) && rest.is_empty();
        let value = if is_search { self.iterable(right) } else { self.value(right) };
        let value = value.map_err(|never| never.after(left.clone().effects()))?;
        if rest.is_empty() {
            return self.compare(left, *comparison, value, span);
        }
        self.with_steps(|this, steps| {
            let (left, value) = this.share_in_order(left, value, steps);
            let test = this.compare(left, *comparison, value.clone(), span)?;
            this.short_circuit(test, false, |this| this.links(value, right.span, rest))
        })
    }

    fn compare(
        &mut self,
        left: Value,
        comparison: Comparison,
        right: Value,
        span: Span,
    ) -> Checked {
        let op = match comparison {
            Comparison::Is => return self.is(left, right, span),
            Comparison::IsNot => return self.is(left, right, span).map(not),
            Comparison::In => return self.is_in(left, right, span),
            Comparison::NotIn => return self.is_in(left, right, span).map(not),
            Comparison::Equal => return self.equals(left, right, span),
            Comparison::NotEqual => return self.equals(left, right, span).map(not),
            Comparison::Less => Op::IfLess,
            Comparison::LessOrEqual => Op::IfNotGreater,
            Comparison::Greater => Op::IfGreater,
            Comparison::GreaterOrEqual => Op::IfNotLess,
        };
        let (left, right) = (self.required(left)?, self.required(right)?);
        if left.kind.is_number() && right.kind.is_number() {
            return Ok(self.compare_numbers(op, left, right));
        }
        let order = self.call_library("_order", vec![left, right], span)?;
        Ok(compare_words(op, order, Value::whole(0)))
    }

    fn equals(&mut self, left: Value, right: Value, span: Span) -> Checked {
        let is_one_of =
            |kind: Kind| *left.kind.without_none() == kind && *right.kind.without_none() == kind;
        match (left.known_text(), right.known_text()) {
            (Some(left), Some(right)) => Ok(Value::truth(left == right)),
            _ if left.kind.is_number() && right.kind.is_number() => {
                Ok(self.compare_numbers(Op::IfEqual, left, right))
            }
            (_, Some(text))
                if left.kind.is_whole()
                    && let Some(advice) = quoted_key(text) =>
            {
                self.refuse(span, advice)
            }
            _ if left.kind == Kind::None || right.kind == Kind::None => self.is(left, right, span),
            _ if is_one_of(Kind::Actor) || is_one_of(Kind::Picture) => self.is(left, right, span),
            _ => self.call_library("_equal", vec![left, right], span),
        }
    }

    pub(super) fn compare_numbers(&mut self, op: Op, left: Value, right: Value) -> Value {
        let number = |value: &Value| value.constant()?.number();
        if let Some((left, right)) = number(&left).zip(number(&right)) {
            return Value::truth(jumps(op, left.cmp(&right)));
        }
        if left.kind.is_whole() && right.kind.is_whole() {
            return compare_words(op, left, right);
        }
        // A fraction is less than a whole number just when its floor is.
        if right.kind.is_whole() && matches!(op, Op::IfLess | Op::IfNotLess) {
            return compare_words(op, left.part(0, Kind::Whole), right);
        }
        let [left, right] = [left, right].map(|value| self.convert(value, &Kind::Fraction));
        compare_words(
            op,
            Value::operate(Op::ComparePair, Kind::Whole, left, right),
            Value::whole(0),
        )
    }

    fn is(&mut self, left: Value, right: Value, span: Span) -> Checked {
        let is_thing =
            |value: &Value| matches!(value.kind.without_none(), Kind::Actor | Kind::Picture);
        match (&left.kind, &right.kind) {
            (_, Kind::None) => self.with_steps(|this, steps| {
                let (left, _) = this.share_in_order(left, right, steps);
                Ok(is_none(left))
            }),
            (Kind::None, _) => Ok(is_none(right).after(left.effects())),
            (Kind::Truth, Kind::Truth) => Ok(self.compare_numbers(Op::IfEqual, left, right)),
            _ if is_thing(&left) && is_thing(&right) => Ok(compare_words(Op::IfEqual, left, right)),
            _ => self.refuse(span, "Use `==` or `!=` to compare these. `is` is for `is None`."),
        }
    }

    fn is_in(&mut self, wanted: Value, items: Value, span: Span) -> Checked {
        self.with_steps(|this, steps| {
            // The library takes them the other way round.
            let wanted = if items.may_call() || wanted.may_call() {
                this.share(wanted, steps)
            } else {
                wanted
            };
            let items = this.required(items)?;
            let place = if items.kind == Kind::Text {
                let wanted =
                    this.coerce(wanted, "str", "Looking in text with `in` needs", span, 0)?;
                this.call_library("_find", vec![items, wanted, Value::whole(0)], span)?
            } else {
                let items = this.coerce(items, "Iterable", "`in` needs", span, 0)?;
                this.call_library("_place_of", vec![items, wanted], span)?
            };
            Ok(compare_words(Op::IfNotLess, place, Value::whole(0)))
        })
    }

    /// Both, to be read again before anything else happens that could change `left`.
    fn share_in_order(
        &mut self,
        left: Value,
        right: Value,
        steps: &mut Vec<Step>,
    ) -> (Value, Value) {
        let left = if right.constant().is_some() { left } else { self.share(left, steps) };
        (left, self.share(right, steps))
    }
}

pub fn is_none(value: Value) -> Value {
    match (&value.kind, value.constant()) {
        (_, Some(constant)) => Value::truth(*constant == Constant::None),
        (Kind::Maybe(_), _) => {
            compare_words(Op::IfEqual, value.part(0, Kind::Whole), Value::whole(0))
        }
        (kind, _) => Value::truth(*kind == Kind::None).after(present(value).effects()),
    }
}

pub fn compare_words(op: Op, left: Value, right: Value) -> Value {
    match left.known_whole().zip(right.known_whole()) {
        Some((left, right)) => Value::truth(jumps(op, left.cmp(&right))),
        None => Value { kind: Kind::Truth, node: Node::Compare(op, Box::new([left, right])) },
    }
}
