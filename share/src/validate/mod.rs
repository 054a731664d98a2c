//! Whether a variant's bytes make a game. The core trusts them, so everything from outside passes here.

mod flaw;

use dotcade_core::{
    engines::{EngineKind, RULES},
    variant::{Art, Glyph, Kind, Note, Sprite, TITLE_SIZE, Tune, Variant, Words},
};
pub use flaw::{Flaw, allowed};
pub(crate) use flaw::{one_of, words_key};

use crate::{engines, format_1};

/// The most characters in an author's name.
pub const AUTHOR_LIMIT: usize = 24;
/// The most characters in a line on how to play.
pub const HOW_TO_PLAY_LIMIT: usize = 120;

/// What is wrong with a variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    /// One part of it is.
    #[error("{} {}", .0.key(), .0.problem())]
    Part(Flaw),
    /// It has an engine, a rule, a choice or a part that this release does not.
    #[error("it uses something from a newer version of Dotcade")]
    Newer,
    /// It holds bytes that no editor or file could have made.
    #[error("its words, tunes or pictures are garbled")]
    Garbled,
    /// It is a script's program alone, as read from a board.
    #[error("it came from a board that had no room for its text; ask its author for the .py file")]
    NoText,
}

/// Finds the first thing that is wrong.
pub fn validate(variant: &Variant) -> Result<(), Invalid> {
    if engines::is_script(variant) {
        // Its program came from the compiler, and the machine trusts none.
        let flaw = Flaw::of_words(Words::Title, variant.words(Words::Title));
        return match flaw.or_else(|| credits(variant)) {
            Some(flaw) => Err(Invalid::Part(flaw)),
            None if variant.text.is_empty() => Err(Invalid::NoText),
            None => Ok(()),
        };
    }
    let rules = variant.rules();
    for (at, rule) in RULES.iter().enumerate() {
        let value = rules.get(rule);
        if !rule.allows(value) && matches!(rule.kind, Kind::Choice(_)) {
            return Err(Invalid::Newer);
        } else if !rule.allows(value) {
            return Err(Invalid::Part(Flaw::Rule(at, value)));
        }
    }
    let rebuilt = rebuild(variant);
    if rebuilt.rules() != rules || variant.body().len() > format_1::SIZE - TITLE_SIZE {
        return Err(Invalid::Newer);
    }
    if rebuilt != *variant {
        return Err(Invalid::Garbled);
    }
    let words =
        Words::ALL.into_iter().find_map(|words| Flaw::of_words(words, variant.words(words)));
    let flaw = words
        .or_else(|| credits(variant))
        .or_else(|| Art::ALL.into_iter().find_map(|art| picture(variant, art)))
        .or_else(|| engines::of(variant).flaw(variant));
    flaw.map_or(Ok(()), |flaw| Err(Invalid::Part(flaw)))
}

/// The variant with only those bytes that mean something.
fn rebuild(variant: &Variant) -> Variant {
    let mut clean = Variant::blank();
    clean.head = variant.head.clone();
    let rules = variant.rules();
    for rule in RULES {
        clean.set_rule(rule, rules.get(rule));
    }
    for words in Words::ALL {
        clean.set_words(words, variant.words(words));
    }
    for tune in Tune::ALL {
        let is_note =
            |note: &Note| matches!(note.pitch(), Note::LOWEST..=Note::HIGHEST | Note::REST);
        clean.set_tune(tune, variant.tune(tune).filter(is_note));
    }
    for art in Art::ALL {
        let glyph = variant.glyph(art);
        let character = glyph.character().and_then(Glyph::from_character);
        clean.set_glyph(art, character.unwrap_or_else(|| Glyph::from_fn(|x, y| glyph.pixel(x, y))));
        if let Some(sprite) = variant.sprite(art) {
            clean.set_sprite(art, Sprite::from_fn(|x, y| sprite.pixel(x, y)));
        }
    }
    for &engine in EngineKind::CLASSIC {
        engines::described(engine).copy_level(variant, &mut clean);
    }
    clean
}

fn credits(variant: &Variant) -> Option<Flaw> {
    text("author", &variant.head.author, AUTHOR_LIMIT)
        .or_else(|| text("how_to_play", &variant.head.how_to_play, HOW_TO_PLAY_LIMIT))
}

fn text(key: &'static str, text: &str, limit: usize) -> Option<Flaw> {
    let mut length = 0;
    for character in text.chars() {
        if character.is_control() {
            return Some(Flaw::NotPlain(key));
        }
        length += 1;
    }
    (length > limit).then_some(Flaw::LongText { key, length, limit })
}

fn picture(variant: &Variant, art: Art) -> Option<Flaw> {
    let no_glyph = variant.glyph(art).is_blank();
    let no_sprite = variant.sprite(art).map_or(no_glyph, |sprite| sprite.is_blank());
    match (no_glyph, no_sprite) {
        (true, true) if art.first().is_some() => None,
        (true, _) => Some(Flaw::BlankGlyph(art)),
        (false, true) => Some(Flaw::BlankSprite(art)),
        (false, false) => None,
    }
}
