//! Takes a value of one kind as one of another.

use dotcade_core::engines::script::machine::Cause;

use super::{Checked, Checker, intrinsic::word};
use crate::{
    Span,
    constant::Constant,
    kind::Kind,
    names::advice::quoted_key,
    plan::{Node, Step, Value},
};

impl Checker<'_> {
    /// `to` holds all the values of its kind.
    pub(super) fn convert(&mut self, value: Value, to: &Kind) -> Value {
        let (from, to) = (self.lists.settled(&value.kind), self.lists.settled(to));
        if let Some(constant) = value.constant() {
            return Value::known(to, constant);
        }
        let mut steps = Vec::new();
        let node = match (&from, &to) {
            _ if from == to => return value,
            (Kind::Unknown | Kind::None, _) => {
                return Value { kind: to, ..Value::NONE }.after(value.effects());
            }
            (_, Kind::Fraction) => Node::Widen(value.into()),
            (Kind::Tuple(_), Kind::Tuple(parts)) => {
                let held = self.share(value, &mut steps);
                let pairs = parts_of(&held).into_iter().zip(parts.iter());
                Node::Words(pairs.map(|(part, kind)| self.convert(part, kind)).collect())
            }
            (Kind::Maybe(_), Kind::Maybe(inner)) if !inner.is_reference() => {
                let held = self.share(value, &mut steps);
                Node::Words(vec![
                    held.clone().part(0, Kind::Truth),
                    self.convert(present(held), inner),
                ])
            }
            (_, Kind::Maybe(inner)) if !inner.is_reference() => {
                Node::Words(vec![Value::truth(true), self.convert(value, inner)])
            }
            _ => return value.part(0, to),
        };
        Value { kind: to, node }.after(steps)
    }

    /// Stops the run if it is `None`.
    pub(super) fn required(&mut self, value: Value) -> Checked {
        match (&value.kind, value.constant()) {
            (Kind::Maybe(_), Some(Constant::None)) => super::stop([], Cause::IsNone),
            (Kind::Maybe(_), None) => {
                let mut steps = Vec::new();
                let held =
                    if value.place().is_some() { value } else { self.hold(value, &mut steps) };
                steps.push(Step::Require(held.clone().part(0, Kind::Whole), Cause::IsNone));
                Ok(present(held).after(steps))
            }
            _ => Ok(present(value)),
        }
    }

    /// `needer` starts a sentence on what goes wrong if it is no whole number.
    pub(super) fn whole(&mut self, value: Value, needer: &str, span: Span) -> Checked {
        let value = self.required(value)?;
        match (&value.kind, value.known_whole()) {
            (_, Some(number)) => Ok(Value::whole(number)),
            (Kind::Whole, _) => Ok(value),
            (kind, _) if kind.is_whole() => Ok(value.part(0, Kind::Whole)),
            _ if let Some(advice) = value.known_text().and_then(quoted_key) => {
                self.refuse(span, advice)
            }
            (Kind::Fraction, _) => {
                let why = self.why_fraction(&value);
                // `//` on a fraction gives another.
                let or =
                    if matches!(value.node, Node::Call(..)) { "" } else { ", or divide with `//`" };
                self.refuse(
                    span,
                    format!("{needer} a whole number, but {why}. Put `int(...)` around it{or}."),
                )
            }
            _ => self.refuse(
                span,
                format!("{needer} a whole number, but this is {}.", self.describe(&value)),
            ),
        }
    }

    /// Takes an argument as the library's `annotation` asks. `nth` tells it from the call's others.
    pub(super) fn coerce(
        &mut self,
        value: Value,
        annotation: &str,
        needer: &str,
        span: Span,
        nth: usize,
    ) -> Checked {
        let (wanted, words) = match annotation {
            "" | "Callable" => return Ok(value),
            "bool" => return Ok(self.truth(value)),
            // An actor's place is a fraction, and is at home wherever pixels or tiles are counted.
            "Floored" => {
                let value = self.required(value)?;
                let value = if value.kind == Kind::Fraction { word(value) } else { value };
                return self.whole(value, needer, span);
            }
            "int" => return self.whole(value, needer, span),
            "float" => (Kind::Fraction, "a number"),
            "str" => (Kind::Text, "text"),
            "Picture" => (Kind::Picture, "a picture"),
            "Tune" => (Kind::Tune, "notes in quotes"),
            "Actor" => (Kind::Actor, "an actor"),
            _ => (Kind::Unknown, "a list"),
        };
        let value = self.required(value)?;
        match (&value.kind, annotation) {
            (kind, _) if *kind == wanted => Ok(value),
            (kind, "float") if kind.is_whole() => Ok(self.convert(value, &wanted)),
            (Kind::List(_), "list" | "Iterable") => Ok(value),
            (Kind::Tuple(_), "Iterable") => self.tuple_as_list(value, span, nth),
            (Kind::Text, "Iterable") => self.call_library("_letters_of", vec![value], span),
            (Kind::Text, "Tune") => self.tune(value, span),
            (Kind::Text, "Picture") => self.refuse(
                span,
                format!(
                    "{needer} a picture, but this is text. Put `picture(...)` around the drawing."
                ),
            ),
            _ => self
                .refuse(span, format!("{needer} {words}, but this is {}.", self.describe(&value))),
        }
    }
}

/// What a value that may be `None` holds when it is not.
pub fn present(value: Value) -> Value {
    let Kind::Maybe(inner) = value.kind.clone() else { return value };
    match value.constant() {
        Some(constant) if *constant != Constant::None => Value::known((*inner).clone(), constant),
        _ => value.part(usize::from(!inner.is_reference()), (*inner).clone()),
    }
}

/// The items of a tuple that is constant or held.
pub fn parts_of(tuple: &Value) -> Vec<Value> {
    let Kind::Tuple(kinds) = &tuple.kind else { return Vec::new() };
    if let Some(Constant::Items(items)) = tuple.constant() {
        return kinds
            .iter()
            .zip(items.iter())
            .map(|(kind, it)| Value::known(kind.clone(), it))
            .collect();
    }
    let mut offset = 0;
    let part = |kind: &Kind| {
        offset += kind.size();
        tuple.clone().part(offset - kind.size(), kind.clone())
    };
    kinds.iter().map(part).collect()
}

pub fn tuple_of(parts: Vec<Value>) -> Value {
    let kind = Kind::Tuple(parts.iter().map(|part| part.kind.clone()).collect());
    match parts.iter().map(|part| part.constant().cloned()).collect() {
        Some(constants) => Value::known(kind, &Constant::Items(constants)),
        None => Value { kind, node: Node::Words(parts) },
    }
}
