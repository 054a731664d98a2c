//! Arithmetic, and the same signs on text and lists.

use dotcade_core::engines::script::machine::{Fraction, Op, whole_result};

use super::{
    Checked, Checker,
    convert::{parts_of, tuple_of},
};
use crate::{
    Span,
    constant::Constant,
    kind::Kind,
    plan::Value,
    syntax::tree::{Operator, Sign},
};

/// Longer text is built during the run, where the limit on memory applies.
const MOST_FOLDED_TEXT: usize = 200;

impl Checker<'_> {
    pub(super) fn unary(&mut self, sign: Sign, value: Value, span: Span) -> Checked {
        let value = self.required(value)?;
        match sign {
            _ if !value.kind.is_number() => self.refuse(
                span,
                format!("This sign needs a number, but this is {}.", self.describe(&value)),
            ),
            Sign::Minus => self.binary(Value::whole(0), Operator::Subtract, value, span),
            Sign::Invert => self.binary(value, Operator::Xor, Value::whole(-1), span),
            _ if value.kind == Kind::Fraction => Ok(value),
            _ => self.whole(value, "", span),
        }
    }

    pub(super) fn binary(
        &mut self,
        left: Value,
        operator: Operator,
        right: Value,
        span: Span,
    ) -> Checked {
        let left = self.required(left)?;
        let right = self.required(right).map_err(|never| never.after(left.clone().effects()))?;
        let is_row = |kind: &Kind| matches!(kind, Kind::Text | Kind::List(_));
        match (&left.kind, operator, &right.kind) {
            (a, _, b) if a.is_number() && b.is_number() => {
                self.arithmetic(left, operator, right, span)
            }
            (Kind::Text, Operator::Add, _)
                if let (Some(start), Some(end)) = (left.known_text(), right.known_text())
                    && start.len() + end.len() <= MOST_FOLDED_TEXT =>
            {
                Ok(Value::text(&format!("{start}{end}")))
            }
            (Kind::Tuple(_), Operator::Add, Kind::Tuple(_)) => self.with_steps(|this, steps| {
                let both = [left, right].map(|tuple| parts_of(&this.share(tuple, steps)));
                let tuple = tuple_of(both.concat());
                if this.lists.is_modest(&tuple.kind) {
                    Ok(tuple)
                } else {
                    this.refuse(span, "This tuple is too large. Use a list.")
                }
            }),
            (_, Operator::Add, _) => self.call_library("_add", vec![left, right], span),
            (row, Operator::Multiply, times) if is_row(row) && times.is_number() => {
                let times = self.whole(right, "Repeating needs", span)?;
                self.call_library("_repeat", vec![left, times], span)
            }
            (times, Operator::Multiply, row) if is_row(row) && times.is_number() => self
                .with_steps(|this, steps| {
                    let times = this.share(left, steps);
                    this.binary(right, operator, times, span)
                }),
            (Kind::Text, Operator::Remainder, _) => self.refuse(
                span,
                "`%` cannot fill in text here. Use an f-string, such as `f\"{score} points\"`.",
            ),
            (a, _, b) => {
                let other = self.lists.describe(if a.is_number() { b } else { a });
                self.refuse(
                    span,
                    format!(
                        "`{}` needs a number on each side, but one is {other}.",
                        sign_of(operator)
                    ),
                )
            }
        }
    }

    fn arithmetic(&mut self, left: Value, operator: Operator, right: Value, span: Span) -> Checked {
        let has_fraction = left.kind == Kind::Fraction || right.kind == Kind::Fraction;
        let op = match (operator, has_fraction) {
            (Operator::Power, _) => return self.power(left, right, span),
            (Operator::FloorDivide, true) => {
                return self.call_library("_floor_divide", vec![left, right], span);
            }
            (Operator::Remainder, true) => {
                return self.call_library("_remainder", vec![left, right], span);
            }
            (Operator::Divide, _) => return Ok(self.on_fractions(Op::DividePair, left, right)),
            (Operator::Add, true) => return Ok(self.on_fractions(Op::AddPair, left, right)),
            (Operator::Subtract, true) => {
                return Ok(self.on_fractions(Op::SubtractPair, left, right));
            }
            (Operator::Multiply, true) => {
                return Ok(self.on_fractions(Op::MultiplyPair, left, right));
            }
            (_, true) => {
                let fraction = if left.kind == Kind::Fraction { left } else { right };
                return self.whole(fraction, &format!("`{}` needs", sign_of(operator)), span);
            }
            (Operator::ShiftLeft, _) => {
                return match right.known_whole() {
                    Some(places @ 0..15) => {
                        Ok(on_wholes(Op::Multiply, left, Value::whole(1 << places)))
                    }
                    _ => self.call_library("_shift_left", vec![left, right], span),
                };
            }
            (Operator::Add, _) => Op::Add,
            (Operator::Subtract, _) => Op::Subtract,
            (Operator::Multiply, _) => Op::Multiply,
            (Operator::FloorDivide, _) => Op::FloorDivide,
            (Operator::Remainder, _) => Op::Remainder,
            (Operator::ShiftRight, _) => Op::ShiftRight,
            (Operator::And, _) => Op::And,
            (Operator::Or, _) => Op::Or,
            (Operator::Xor, _) => Op::Xor,
        };
        // `True & True` is `True`, where `True + True` is 2.
        let kind = match (&left.kind, &right.kind) {
            _ if !matches!(op, Op::And | Op::Or | Op::Xor) => Kind::Whole,
            (Kind::Whole, _) | (_, Kind::Whole) => Kind::Whole,
            (Kind::Truth, Kind::Truth) => Kind::Truth,
            _ => Kind::WholeOrTruth,
        };
        Ok(Value { kind, ..on_wholes(op, left, right) })
    }

    fn power(&mut self, base: Value, exponent: Value, span: Span) -> Checked {
        match (base.known_whole(), exponent.known_whole()) {
            (Some(base), Some(exponent @ 0..))
                if let Some(power) = base.checked_pow(exponent as u32) =>
            {
                Ok(Value::whole(power))
            }
            (_, Some(2)) => self.with_steps(|this, steps| {
                let base = this.share(base, steps);
                this.arithmetic(base.clone(), Operator::Multiply, base, span)
            }),
            _ => self.call_library("_power", vec![base, exponent], span),
        }
    }

    fn on_fractions(&mut self, op: Op, left: Value, right: Value) -> Value {
        let number = |value: &Value| value.constant()?.number();
        // What fails is left for the run, which may never get there.
        if let Some((left, right)) = number(&left).zip(number(&right))
            && let Ok(result) = Fraction::result(op as u8, left, right)
        {
            return Value::known(Kind::Fraction, &Constant::Fraction(result));
        }
        let [left, right] = [left, right].map(|value| self.convert(value, &Kind::Fraction));
        Value::operate(op, Kind::Fraction, left, right)
    }
}

pub fn on_wholes(op: Op, left: Value, right: Value) -> Value {
    let known = left.known_whole().zip(right.known_whole());
    if let Some(Ok(result)) = known.map(|(left, right)| whole_result(op, left, right)) {
        return Value::whole(result);
    }
    // Python rounds down, just as shifts and masks do, and they spare an AVR its slow division.
    let power = right.known_whole().filter(|&it| it > 0 && it.count_ones() == 1);
    let (op, right) = match (op, power) {
        (Op::FloorDivide, Some(power)) => {
            (Op::ShiftRight, Value::whole(power.trailing_zeros() as i16))
        }
        (Op::Remainder, Some(power)) => (Op::And, Value::whole(power - 1)),
        _ => (op, right),
    };
    Value::operate(op, Kind::Whole, left, right)
}

fn sign_of(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "+",
        Operator::Subtract => "-",
        Operator::Multiply => "*",
        Operator::Divide => "/",
        Operator::FloorDivide => "//",
        Operator::Remainder => "%",
        Operator::Power => "**",
        Operator::ShiftLeft => "<<",
        Operator::ShiftRight => ">>",
        Operator::And => "&",
        Operator::Or => "|",
        Operator::Xor => "^",
    }
}
