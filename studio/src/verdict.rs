//! The fairness check's verdict, for the game and the hardware on show.

use dotcade_core::variant::{Art, Tune, Variant, Words};
use dotcade_judge::{self as judge, Place, Verdict};

use crate::{News, Studio, Tone, message::Hardware};

/// It works only when asked to, so that the preview never waits for it.
#[derive(Default)]
pub struct Judge {
    case: Option<(Variant, Hardware)>,
    verdict: Option<Verdict>,
}

/// Words, pictures and tunes need no new verdict.
fn case(game: &Variant, hardware: Hardware) -> Option<(Variant, Hardware)> {
    let mut bare = game.clone();
    (bare.head.author, bare.head.how_to_play) = Default::default();
    Words::ALL.into_iter().for_each(|words| bare.set_words(words, ""));
    Tune::ALL.into_iter().for_each(|tune| bare.set_tune(tune, []));
    for art in Art::ALL {
        bare.set_sprite(art, Default::default());
        bare.set_glyph(art, Default::default());
    }
    Some((bare, hardware))
}

impl Judge {
    pub fn has_seen(&self, game: &Variant, hardware: Hardware) -> bool {
        self.case == case(game, hardware)
    }

    pub fn judge(&mut self, game: &Variant, hardware: Hardware) {
        if !self.has_seen(game, hardware) {
            self.case = case(game, hardware);
            self.verdict = Some(Verdict::of(game, hardware.display, hardware.gear.controls()));
        }
    }
}

impl Studio {
    /// What is unfinished in the game, or else whether it is fair. It may be an edit behind.
    pub fn verdict(&self) -> News {
        if let Some(gap) = self.editor.gap() {
            return Tone::Doubtful.news(gap);
        }
        let Some(verdict) = &self.judge.verdict else { return News::default() };
        let tone = match verdict.tone() {
            judge::Tone::Good => Tone::Good,
            judge::Tone::Doubtful => Tone::Doubtful,
            judge::Tone::Bad => Tone::Bad,
        };
        tone.news(verdict.to_string())
    }

    /// The place in the level that the verdict names.
    pub fn blamed(&self) -> Option<Place> {
        self.judge.verdict.as_ref().filter(|_| self.editor.gap().is_none())?.place()
    }
}
