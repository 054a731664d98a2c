//! What differs from the original, and the way back.

use dotcade_core::{
    engines::RULES,
    variant::{Art, Rule, Tune, Variant, Words},
};
use dotcade_share::bitmap::Bitmap;

use super::{
    Caption, Editor, Section, level,
    pictures::{Pair, SLOTS, second_frame},
};

/// A part of a game that can go back to the original by itself.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    /// A picture, with both its frames, for every display.
    Picture(Art),
    /// A rule.
    Rule(&'static Rule),
    /// The drawn level, and whether it is played.
    Level,
    /// A piece of text.
    Words(Words),
    /// A line beside the screen.
    Caption(Caption),
    /// A tune.
    Tune(Tune),
}

impl Editor {
    /// Whether `part` differs from the original's.
    pub fn has_changed(&self, part: Part) -> bool {
        self.restored(part) != *self.sketch()
    }

    /// Whether anything that `section` shows does.
    pub fn has_changes_in(&self, section: Section) -> bool {
        let rules = self.sketch().rules();
        let parts: Vec<_> = match section {
            Section::Pictures => SLOTS.into_iter().map(Part::Picture).collect(),
            Section::Rules => {
                RULES.iter().filter(|rule| (rule.applies)(&rules)).map(Part::Rule).collect()
            }
            Section::Level => vec![Part::Level],
            // The title stands above the tabs.
            Section::Words => {
                let words = Words::ALL[1..].iter().copied().map(Part::Words);
                words.chain(Caption::ALL.map(Part::Caption)).collect()
            }
            Section::Tunes => Tune::ALL.into_iter().map(Part::Tune).collect(),
        };
        parts.into_iter().any(|part| self.has_changed(part))
    }

    pub(super) fn restore(&mut self, part: Part) {
        if matches!(part, Part::Level) {
            self.uncut_course = Bitmap::default();
        }
        self.set_sketch(self.restored(part));
    }

    fn restored(&self, part: Part) -> Variant {
        let (mut sketch, original) = (self.sketch().clone(), &self.original);
        match part {
            Part::Picture(art) => {
                for frame in [art].into_iter().chain(second_frame(art)) {
                    Pair::of(original, frame).store(&mut sketch, frame);
                }
            }
            Part::Rule(rule) => sketch.set_rule(rule, original.rules().get(rule)),
            Part::Level => level::restore(&mut sketch, original),
            Part::Words(words) => sketch.set_words(words, original.words(words)),
            Part::Caption(caption) => caption.set(&mut sketch, caption.of(original)),
            Part::Tune(tune) => sketch.set_tune(tune, original.tune(tune)),
        }
        sketch
    }
}
