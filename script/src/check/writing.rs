//! `print` and f-strings, which write their pieces one by one so that they need little memory.

use dotcade_core::engines::script::machine::Op;

use super::{Checked, Checker};
use crate::{
    Span,
    kind::Kind,
    plan::{Step, Value},
    syntax::tree::{Align, Argument, Expression, Function, Layout, Piece, Style, Term},
};

/// Writes to one text, or to the serial line, and joins the constant pieces that follow each other.
struct Writer {
    out: Value,
    waiting: String,
    span: Span,
}

impl<'a> Checker<'a> {
    pub(super) fn print(
        &mut self,
        function: &'a Function,
        arguments: &'a [Argument],
        span: Span,
        steps: &mut Vec<Step>,
    ) -> Checked {
        let matched = self.match_arguments(function, 0, arguments, span)?;
        let values = self.each_of(matched.iter().map(|it| it.1), Self::printable)?;
        // Nothing is printed until every value is worked out, and each is printed as it is by then.
        let has_calls = values.iter().any(Value::may_call);
        let mut given: [Vec<(Value, Span)>; 3] = Default::default();
        for (value, (place, expression)) in values.into_iter().zip(matched) {
            let value =
                if has_calls || value.place().is_none() { self.share(value, steps) } else { value };
            given[place].push((value, expression.span));
        }
        let [values, separator, end] = given;
        let mut text_for = |given: Vec<(Value, Span)>, usual| match given.into_iter().next() {
            Some((value, span)) if value.kind != Kind::None => {
                self.coerce(value, "str", "`sep` and `end` need", span, 0)
            }
            _ => Ok(Value::text(usual)),
        };
        let (separator, end) = (text_for(separator, " ")?, text_for(end, "\n")?);

        let mut writer = Writer { out: Value::whole(0), waiting: String::new(), span };
        for (place, (value, span)) in values.into_iter().enumerate() {
            if place > 0 {
                self.write(&mut writer, separator.clone(), span, steps)?;
            }
            self.write(&mut writer, value, span, steps)?;
        }
        self.write(&mut writer, end, span, steps)?;
        self.flush(&mut writer, steps)?;
        Ok(Value::NONE)
    }

    pub(super) fn format(&mut self, pieces: &'a [Piece], span: Span) -> Checked {
        self.with_steps(|this, steps| {
            let new = Value::operate(Op::New, Kind::Whole, Value::whole(0), Value::whole(0));
            let mut writer = Writer { out: this.hold(new, steps), waiting: String::new(), span };
            for piece in pieces {
                match piece {
                    Piece::Text(text) => {
                        let text = this.plain_text(Value::text(text), span)?;
                        this.write(&mut writer, text, span, steps)?;
                    }
                    Piece::Value(expression, layout) => {
                        let value = if layout.is_some() {
                            this.value(expression)
                        } else {
                            this.printable(expression)
                        }?;
                        match layout {
                            Some(layout) => this.write_laid_out(
                                &mut writer,
                                value,
                                *layout,
                                expression.span,
                                steps,
                            )?,
                            None => this.write(&mut writer, value, expression.span, steps)?,
                        }
                    }
                }
            }
            if steps.len() == 1 {
                steps.clear();
                return Ok(Value::text(&writer.waiting));
            }
            this.flush(&mut writer, steps)?;
            Ok(writer.out.part(0, Kind::Text))
        })
    }

    /// What is only written out may be of one kind or another, as in `"Fizz" if n % 3 == 0 else n`.
    fn printable(&mut self, expression: &'a Expression) -> Checked {
        let Term::Choice { condition, then, otherwise } = &expression.term else {
            return self.value(expression);
        };
        let (test, span) = (self.condition(condition)?, expression.span);
        if let Some(constant) = test.constant() {
            return self.printable(if constant.is_true() { then } else { otherwise });
        }
        let mut sides = [then, otherwise].map(|side| self.perhaps(|this| this.printable(side)));
        if sides.iter().any(|side| side.kind == Kind::Text)
            && sides.iter().any(|side| side.kind.is_number())
        {
            sides =
                sides.map(|side| self.perhaps(|this| this.call_library("str", vec![side], span)));
        }
        let [then, otherwise] = sides;
        self.either(test, then, otherwise, span)
    }

    fn write(
        &mut self,
        writer: &mut Writer,
        value: Value,
        span: Span,
        steps: &mut Vec<Step>,
    ) -> Checked<()> {
        let digits =
            value.known_whole().filter(|_| value.kind == Kind::Whole).map(|it| it.to_string());
        if let Some(text) = value.known_text().or(digits.as_deref()) {
            writer.waiting += text;
            return Ok(());
        }
        let function = match value.kind {
            Kind::Text => "_write_text",
            Kind::Whole => "_write_whole",
            _ => "_write",
        };
        self.flush(writer, steps)?;
        steps.extend(self.call_library(function, vec![writer.out.clone(), value], span)?.effects());
        Ok(())
    }

    fn flush(&mut self, writer: &mut Writer, steps: &mut Vec<Step>) -> Checked<()> {
        if !writer.waiting.is_empty() {
            let text = Value::text(&std::mem::take(&mut writer.waiting));
            steps.extend(
                self.call_library("_write_text", vec![writer.out.clone(), text], writer.span)?
                    .effects(),
            );
        }
        Ok(())
    }

    fn write_laid_out(
        &mut self,
        writer: &mut Writer,
        value: Value,
        layout: Layout,
        span: Span,
        steps: &mut Vec<Step>,
    ) -> Checked<()> {
        if layout.style == Style::Quoted {
            self.flush(writer, steps)?;
            let arguments = vec![writer.out.clone(), value];
            steps.extend(self.call_library("_write_item", arguments, span)?.effects());
            return Ok(());
        }
        let value = self.required(value)?;
        let is_number = value.kind.is_number();
        let words = match layout.style {
            Style::Places(places) => {
                let number = self.coerce(value, "float", "`f` after the colon needs", span, 0)?;
                self.call_library("_with_places", vec![number, Value::whole(places.into())], span)?
            }
            // With any layout, Python writes `True` as 1.
            style if style == Style::Whole || value.kind.is_whole() => {
                let number = self.whole(value, "`d` after the colon needs", span)?;
                self.call_library("str", vec![number], span)?
            }
            _ if is_number || value.kind == Kind::Text => {
                self.call_library("str", vec![value], span)?
            }
            _ => {
                return self.refuse(
                    span,
                    format!(
                        "Only a number or text can have a layout after the colon, but this is {}.",
                        self.describe(&value)
                    ),
                );
            }
        };
        if layout.width == 0 {
            return self.write(writer, words, span, steps);
        }
        let halves_before = match layout.align {
            Some(Align::Left) => 0,
            Some(Align::Centre) => 1,
            Some(Align::Right) => 2,
            None if is_number => 2 + i16::from(layout.pads_with_zeros),
            None => 0,
        };
        let fill = layout.fill.unwrap_or(if layout.pads_with_zeros { '0' } else { ' ' });
        let fill = self.plain_text(Value::text(&fill.to_string()), span)?;
        self.flush(writer, steps)?;
        let arguments = vec![
            writer.out.clone(),
            words,
            Value::whole(layout.width.into()),
            fill,
            Value::whole(halves_before),
        ];
        steps.extend(self.call_library("_write_padded", arguments, span)?.effects());
        Ok(())
    }
}
