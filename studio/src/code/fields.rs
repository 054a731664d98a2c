//! A script's knobs, words and tunes. Each change rewrites only its own literal.

use dotcade_core::variant::{Note, Words};
use dotcade_script::assist::{Knob, Literal, Tune, quoted};
use dotcade_share::{file::notes, script::Span};

use super::{Code, Sheet};
use crate::editor::{Canvas, Caption, Field, Typing};

/// A knob of fractions has at least this many stops.
const LEAST_STOPS: f64 = 20.0;
const MOST_PLACES: usize = 4;

/// The decimal places that `knob` is turned in.
pub fn places(knob: &Knob) -> usize {
    let is_enough = |&places: &usize| {
        let scale = 10f64.powi(places as i32);
        let is_on_a_stop = |number: f64| (number * scale - (number * scale).round()).abs() < 1e-6;
        (knob.high - knob.low) * scale >= LEAST_STOPS
            && is_on_a_stop(knob.low)
            && is_on_a_stop(knob.high)
    };
    if knob.is_fraction { (1..MOST_PLACES).find(is_enough).unwrap_or(MOST_PLACES) } else { 0 }
}

impl Code {
    /// The value that `knob` has in the game that this was made from, if that is another.
    pub fn original_value(&self, knob: &Knob) -> Option<f64> {
        let original = self.original.knobs.iter().find(|it| it.name == knob.name)?;
        Some(original.value).filter(|&it| it != knob.value && (knob.low..=knob.high).contains(&it))
    }

    pub(super) fn turn(&mut self, place: usize, value: f64) {
        let Some(knob) = self.outline.knobs.get(place).filter(|_| value.is_finite()) else {
            return;
        };
        let value = value.clamp(knob.low, knob.high);
        let scale = if knob.is_fraction { 10_000.0 } else { 1.0 };
        // Adding nothing takes the sign off a zero.
        let value = (value * scale).round() / scale + 0.0;
        if value != knob.value {
            let written = if knob.is_fraction { format!("{value:?}") } else { value.to_string() };
            self.rewrite(vec![(knob.span, written)]);
        }
    }

    /// The tune that is open.
    pub fn tune(&self) -> Option<&Tune> {
        self.outline.tunes.get(self.chosen(Sheet::Tunes))
    }

    /// Its notes, or none if they cannot be read.
    pub fn notes(&self) -> Vec<Note> {
        self.tune().and_then(|it| notes::parse_any_length(&it.notes.text).ok()).unwrap_or_default()
    }

    pub(super) fn compose(&mut self, notes: &[Note]) {
        if let Some(tune) = self.tune() {
            self.rewrite(vec![(tune.notes.span, quoted(&notes::format(notes.iter().copied())))]);
        }
    }

    fn literal(&self, field: Field) -> Option<&Literal> {
        match field {
            Field::Words(Words::Title) => self.outline.title.as_ref(),
            Field::Caption(Caption::Author) => self.outline.author.as_ref(),
            Field::Caption(Caption::HowToPlay) => self.outline.docstring.as_ref(),
            Field::Notes => self.tune().map(|tune| &tune.notes),
            _ => None,
        }
    }

    /// What the script has for `field`, on one line.
    pub fn value_of(&self, field: Field) -> String {
        let words = self.literal(field).map(|it| it.text.split_whitespace().collect::<Vec<_>>());
        words.unwrap_or_default().join(" ")
    }

    /// The field that was last typed in.
    pub fn typing(&self) -> Option<&Typing> {
        self.typing.as_ref()
    }

    pub(super) fn take_text(&mut self, field: Field, text: String) {
        if self.typing.as_ref().is_none_or(|typing| typing.field != field) {
            self.end_gesture();
        }
        self.call_off_gesture();
        let mut remark = String::new();
        match field {
            Field::Notes => match notes::parse_any_length(&text) {
                Ok(notes) => self.compose(&notes),
                Err(problem) => remark = format!("The tune {problem}."),
            },
            _ => self.set_words(field, text.replace(char::is_control, " ").trim()),
        }
        let is_refused = !remark.is_empty();
        self.typing = Some(Typing { field, text: Some(text), remark, is_refused });
    }

    /// What the script lacks is added to its heading.
    fn set_words(&mut self, field: Field, words: &str) {
        let (literal, name) = match field {
            _ if words == self.value_of(field) => return,
            Field::Words(Words::Title) => (quoted(words), "TITLE = "),
            Field::Caption(Caption::Author) => (quoted(words), "AUTHOR = "),
            Field::Caption(Caption::HowToPlay) => (format!("\"\"{}\"\"", quoted(words)), ""),
            _ => return,
        };
        let above = [&self.outline.title, &self.outline.docstring].into_iter().flatten().next();
        let below = |it: &Literal| it.span.end + self.text()[it.span.end..].find('\n').unwrap_or(0);
        self.rewrite(vec![match (self.literal(field), above.map(below)) {
            (Some(old), _) => (old.span, literal),
            (None, Some(end)) if !name.is_empty() => {
                (Span { start: end, end }, format!("\n{name}{literal}"))
            }
            (None, _) => (Span::default(), format!("{name}{literal}\n")),
        }]);
    }
}
