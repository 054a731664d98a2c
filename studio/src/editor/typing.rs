//! Fields that change the game as they are typed in.
//!
//! Each keystroke starts again from the game as it was before the first. So on the way to 10 lives
//! the game has 1 for a moment, and when 10 is refused it has what it had.

use dotcade_core::variant::{Glyph, Variant, Words};
use dotcade_share::{allowed, file::notes, import, words::for_lcd};

use super::{Canvas, Caption, Editor, Imports, level, pictures::Pair, rule};
use crate::sentence;

/// A field of the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// A piece of text.
    Words(Words),
    /// A line beside the screen.
    Caption(Caption),
    /// The number of the rule with this key.
    Rule(&'static str),
    /// The columns in the course.
    CourseLength,
    /// One of the LCD's characters, as the picture.
    Character,
    /// The picture as bytes.
    Array,
    /// The tune.
    Notes,
}

/// The field that was last typed in.
pub struct Typing {
    /// Which it is.
    pub field: Field,
    /// What it must show in place of its part of the game: while it is typed, and for as long as it is refused.
    pub text: Option<String>,
    /// Why it is refused, or what was changed to make it fit.
    pub remark: String,
    /// Whether the game is as it was.
    pub is_refused: bool,
}

/// A remark on text that was taken, or why it was not.
type Outcome = Result<Option<String>, String>;

impl Editor {
    /// The field that was last typed in.
    pub fn typing(&self) -> Option<&Typing> {
        self.typing.as_ref()
    }

    /// What `field` must show in place of its part of the sketch.
    pub fn typed(&self, field: Field) -> Option<&str> {
        self.typing_in(field)?.text.as_deref()
    }

    /// What to say below `field`, and whether that is a refusal.
    pub fn remark(&self, field: Field) -> (&str, bool) {
        self.typing_in(field).map_or(("", false), |it| (&it.remark, it.is_refused))
    }

    fn typing_in(&self, field: Field) -> Option<&Typing> {
        self.typing.as_ref().filter(|typing| typing.field == field)
    }

    pub(super) fn take_text(&mut self, field: Field, text: String) {
        if self.typing_in(field).is_none() {
            self.end_gesture();
        }
        self.history.call_off_gesture();
        let mut sketch = self.sketch().clone();
        let (remark, is_refused) = match self.apply(&mut sketch, field, &text) {
            Ok(remark) => {
                self.set_sketch(sketch);
                (remark.unwrap_or_default(), false)
            }
            Err(problem) => (problem, true),
        };
        self.typing = Some(Typing { field, text: Some(text), remark, is_refused });
    }

    /// A field may be left only after the press that starts a stroke, which must stay one gesture.
    pub(super) fn leave_field(&mut self) {
        if self.pad.stroke.is_none() {
            self.history.end_gesture();
        }
        if let Some(typing) = self.typing.as_mut().filter(|typing| !typing.is_refused) {
            typing.text = None;
        }
    }

    pub(super) fn end_typing(&mut self) {
        if self.typing.is_some() {
            self.end_gesture();
        }
    }

    fn apply(&mut self, sketch: &mut Variant, field: Field, text: &str) -> Outcome {
        let number = text.trim().parse::<u16>().ok();
        let whole = if text.contains(['.', ',']) { "a whole number from " } else { "" };
        let refusal = |range, old| format!("This must be {whole}{range}. It is still {old}.");
        match field {
            Field::Words(words) => return Ok(set_words(sketch, words, text)),
            Field::Caption(caption) => caption.set(sketch, text),
            Field::Rule(key) => {
                let (rule, old) = (rule(key), sketch.rules().get(rule(key)));
                let problem = || refusal(allowed(rule.kind), usize::from(old));
                sketch.set_rule(rule, number.filter(|&it| rule.allows(it)).ok_or_else(problem)?);
            }
            Field::CourseLength => {
                let (most, old) = (level::Level::most_columns(), self.course_length());
                let problem = || refusal(format!("1 to {most} columns"), old);
                let length = number.map(usize::from).filter(|it| (1..=most).contains(it));
                self.set_course_length(sketch, length.ok_or_else(problem)?);
            }
            Field::Character => {
                let Some(typed) = text.chars().next() else { return Ok(None) };
                let glyph = Glyph::from_character(typed);
                let glyph = glyph.ok_or_else(|| format!("The LCD cannot show “{typed}”."))?;
                *sketch = self.redrawn(sketch, Pair { glyph, ..self.pair() });
            }
            Field::Array => {
                self.imports = Imports::default();
                let readings = import::from_text(text, self.picture_size());
                self.imports = Imports::new(readings.map_err(|error| sentence(&error))?, true);
                *sketch = self.with_import(sketch, 0);
            }
            Field::Notes => {
                let tune = notes::read(text).map_err(|problem| format!("The tune {problem}."))?;
                sketch.set_tune(self.tune, tune.notes.iter().copied());
                return Ok(tune.remark());
            }
        }
        Ok(None)
    }
}

fn set_words(sketch: &mut Variant, words: Words, typed: &str) -> Option<String> {
    let lcd = for_lcd(typed);
    sketch.set_words(words, &lcd.text);
    let shown = sketch.words(words);
    match lcd.left_out {
        Some(stray) => Some(format!("The LCD cannot show “{stray}”, so it is left out.")),
        None => (shown != typed).then(|| format!("The LCD shows this as “{shown}”.")),
    }
}
