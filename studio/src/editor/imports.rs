//! Pictures from elsewhere. The likeliest reading goes on the pad, and the others are on offer.

use dotcade_core::variant::Variant;
use dotcade_share::{
    bitmap::Size,
    import::{Picture, Reading},
};

use super::{Editor, pictures::Pair};

/// What came of the latest picture file or pasted array.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imports {
    /// Each picture of each reading, with its label.
    choices: Vec<(String, Picture)>,
    /// Whether they came from the field for arrays.
    pub is_from_text: bool,
    /// Why the latest file gave none.
    pub problem: String,
}

impl Imports {
    pub(super) fn new(readings: Vec<Reading>, is_from_text: bool) -> Self {
        let labelled = |Reading { label, pictures }: Reading| {
            let count = pictures.len();
            (1..).zip(pictures).map(move |(number, picture)| match count {
                1 => (label.clone(), picture),
                _ => (format!("{label}, {number} of {count}"), picture),
            })
        };
        let choices = readings.into_iter().flat_map(labelled).collect();
        Self { choices, is_from_text, problem: String::new() }
    }
}

impl Editor {
    /// The size that a picture must be read at.
    pub fn picture_size(&self) -> Size {
        self.pair().bitmap(self.half()).size()
    }

    /// The pictures to choose from, if there are several and they fit the pad.
    pub fn import_choices(&self) -> &[(String, Picture)] {
        match &self.imports.choices[..] {
            all @ [(_, first), _, ..] if first.bitmap.size() == self.picture_size() => all,
            _ => &[],
        }
    }

    pub(super) fn import_file(&mut self, readings: Result<Vec<Reading>, String>) {
        match readings {
            Ok(readings) => {
                self.imports = Imports::new(readings, false);
                self.take_import(0);
            }
            Err(problem) => self.imports = Imports { problem, ..Imports::default() },
        }
    }

    pub(super) fn take_import(&mut self, place: usize) {
        self.set_sketch(self.with_import(self.sketch(), place));
    }

    /// A file is read in its own time, and the pad may have become another size meanwhile.
    pub(super) fn with_import(&self, sketch: &Variant, place: usize) -> Variant {
        let choice = self.imports.choices.get(place).map(|(_, picture)| picture);
        let Some(picture) = choice.filter(|it| it.bitmap.size() == self.picture_size()) else {
            return sketch.clone();
        };
        let mut sketch = self.redrawn(sketch, self.pair().with(self.half(), &picture.bitmap));
        if let Some(glyph) = picture.glyph {
            Pair { glyph, ..Pair::of(&sketch, self.art()) }.store(&mut sketch, self.art());
        }
        sketch
    }
}
