//! Pictures, tunes and knobs, which are made before the run.

use std::rc::Rc;

use dotcade_core::engines::script::program::LESS_IS_BETTER;
use dotcade_notation::{drawing::Drawing, notes};

use super::{
    Checked, Checker,
    convert::{parts_of, tuple_of},
};
use crate::{Span, constant::Constant, kind::Kind, plan::Value};

const MOST_PIXELS: usize = 255;
const MOST_DRAWINGS: usize = 16;

impl Checker<'_> {
    pub(super) fn picture(&mut self, drawings: &Value, seconds: &Value, span: Span) -> Checked {
        let parts = drawings.constant().map_or(Vec::new(), |_| parts_of(drawings));
        let texts: Option<Vec<&str>> = parts.iter().map(Value::known_text).collect();
        let (Some(texts @ [_, ..]), Some(seconds)) =
            (texts.as_deref(), seconds.constant().and_then(Constant::number))
        else {
            return self.refuse(
                span,
                "A picture is made before the game runs, so write its drawing here, in quotes.",
            );
        };
        let drawings =
            texts.iter().map(|text| Drawing::parse_uneven(text, MOST_PIXELS, MOST_PIXELS));
        let drawings = match drawings.collect::<Result<Vec<_>, _>>() {
            Ok(drawings) if drawings.len() <= MOST_DRAWINGS => drawings,
            Ok(_) => {
                return self
                    .refuse(span, format!("A picture can have up to {MOST_DRAWINGS} drawings."));
            }
            Err(reason) => return self.refuse(span, format!("This picture {reason}.")),
        };
        let size = |drawing: &Drawing| (drawing.width(), drawing.height());
        let (width, height) = size(&drawings[0]);
        if width == 0 {
            return self
                .refuse(span, "This picture is empty. Draw it with # for ink and . for paper.");
        }
        if let Some((other_width, other_height)) =
            drawings.iter().map(size).find(|&it| it != (width, height))
        {
            return self.refuse(span, format!(
                "One drawing here is {width} by {height}, and another is {other_width} by {other_height}. Fill the smaller one up with dots."
            ));
        }
        let frames = ((i64::from(seconds.parts()) * 30 + 5000) / 10_000).clamp(1, 255);
        let mut bytes = vec![width as u8, height as u8, drawings.len() as u8, frames as u8];
        for drawing in &drawings {
            for top in (0..height).step_by(8) {
                let column =
                    |x| (0..8).map(|row| u8::from(drawing.pixel(x, top + row)) << row).sum::<u8>();
                bytes.extend((0..width).map(column));
            }
        }
        let picture = Constant::Picture { made_at: span.start, bytes: bytes.into() };
        self.facts.cover.get_or_insert_with(|| picture.clone());
        Ok(Value::known(Kind::Picture, &picture))
    }

    pub(super) fn solid_block(&mut self, width: Value, height: Value, span: Span) -> Checked {
        match [&width, &height].map(|side| side.known_whole().map(u8::try_from)) {
            [Some(Ok(width)), Some(Ok(height))] => {
                let picture =
                    Constant::Picture { made_at: span.start, bytes: [width, height, 0, 0].into() };
                Ok(Value::known(Kind::Picture, &picture))
            }
            [Some(_), Some(_)] => self
                .refuse(span, format!("A block can be from 0 to {MOST_PIXELS} pixels each way.")),
            _ => self.call_library("_block", vec![width, height], span),
        }
    }

    pub(super) fn tune(&mut self, text: Value, span: Span) -> Checked {
        if let Some(notes) = text.known_text() {
            return tune_of(notes)
                .or_else(|reason| self.refuse(span, format!("This tune {reason}.")));
        }
        let pair = |notes: &Rc<str>| {
            Some((tuple_of(vec![Value::text(notes), tune_of(notes).ok()?]), span))
        };
        let tunes = self.texts.iter().filter_map(pair).collect();
        let tunes = self.list_of(tunes, span, usize::MAX)?;
        self.call_library("_tune_of", vec![text, tunes], span)
    }

    pub(super) fn knob(&mut self, values: [Value; 3], span: Span) -> Checked {
        match values.each_ref().map(|value| value.constant().and_then(Constant::number)) {
            [Some(value), Some(low), Some(high)] if (low..=high).contains(&value) => {
                // Its kind must not depend on where it stands.
                let is_fraction = values.iter().any(|value| value.kind == Kind::Fraction);
                let [value, ..] = values;
                Ok(if is_fraction { self.convert(value, &Kind::Fraction) } else { value })
            }
            [Some(_), Some(_), Some(_)] => self.refuse(
                span,
                "A knob's first number must lie between the other two: `knob(value, low, high)`.",
            ),
            _ => self.refuse(span, "A knob takes three plain numbers: `knob(value, low, high)`."),
        }
    }

    pub(super) fn note_heading(&mut self) {
        self.note_keys();
        let constant = |name: &str| {
            let id = self.global_variables.get(&(false, name.into()))?;
            self.variables[id.0].cell.constant().cloned()
        };
        let (cover, less_is_better) = (constant("COVER"), constant("LESS_IS_BETTER"));
        if let Some(picture @ Constant::Picture { .. }) = cover {
            self.facts.cover = Some(picture);
        }
        if less_is_better.is_some_and(|it| it.is_true()) {
            self.facts.traits |= LESS_IS_BETTER;
        }
    }
}

fn tune_of(text: &str) -> Result<Value, String> {
    let notes = notes::parse_any_length(text)?;
    Ok(Value::known(Kind::Tune, &Constant::Tune(notes.iter().map(|note| note.0).collect())))
}
