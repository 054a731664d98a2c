//! Whether a variant's bytes make a game. The core trusts them, so everything from outside passes here.

use dotcade_core::{
    engines::{EngineKind, RULES},
    variant::{Art, Glyph, Kind, Note, Sprite, TITLE_SIZE, Tune, Variant, Words, is_showable},
};

use crate::{engines, format_1};

/// The most characters in an author's name.
pub const AUTHOR_LIMIT: usize = 24;
/// The most characters in a line on how to play.
pub const HOW_TO_PLAY_LIMIT: usize = 120;

/// What is wrong with a variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    /// One part of it is.
    #[error("{key} {problem}")]
    Part {
        /// The part's key in a file.
        key: String,
        /// The rest of a sentence that starts with the key.
        problem: String,
    },
    /// It has an engine, a rule, a choice or a part that this release does not.
    #[error("it uses something from a newer version of Dotcade")]
    Newer,
    /// It holds bytes that no editor or file could have made.
    #[error("its words, tunes or pictures are garbled")]
    Garbled,
}

pub(crate) fn invalid(key: impl Into<String>, problem: impl Into<String>) -> Result<(), Invalid> {
    Err(Invalid::Part { key: key.into(), problem: problem.into() })
}

/// The values of `kind` in words, such as `20 to 2000 ms`.
pub fn allowed(kind: Kind) -> String {
    match kind {
        Kind::Number { min, max, unit } => format!("{min} to {max} {unit}").trim_end().into(),
        Kind::Switch => "true or false".into(),
        Kind::Choice(names) => one_of(names),
    }
}

/// `"a", "b" or "c"`.
pub(crate) fn one_of(names: &[&str]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => {
            format!("\"{}\" or \"{last}\"", others.join("\", \""))
        }
        _ => format!("\"{}\"", names.concat()),
    }
}

/// The key of a piece of text in a file.
pub(crate) fn words_key(words: Words) -> String {
    if words == Words::Title { words.key().into() } else { format!("words.{}", words.key()) }
}

/// Why `text` cannot be these `words`, if it cannot.
pub(crate) fn words_problem(words: Words, text: &str) -> Option<String> {
    if let Some(character) = text.chars().find(|&character| !is_showable(character)) {
        Some(unshowable(character))
    } else if text.len() > words.limit() {
        Some(format!("has {} characters, and the most is {}", text.len(), words.limit()))
    } else {
        (words == Words::Title && text.bytes().all(|byte| byte == b' ')).then(|| "is empty".into())
    }
}

/// The rest of a sentence about text that has this `character`.
pub(crate) fn unshowable(character: char) -> String {
    if character == char::REPLACEMENT_CHARACTER {
        return "has a letter that was not saved as UTF-8; save the file again with that encoding"
            .into();
    }
    let shown = if character.is_control() { '?' } else { character };
    format!("has \"{shown}\" (U+{:04X}), which the LCDs cannot show", u32::from(character))
}

/// Finds the first thing that is wrong.
pub fn validate(variant: &Variant) -> Result<(), Invalid> {
    let rules = variant.rules();
    for rule in RULES {
        let value = rules.get(rule);
        if !rule.allows(value) && matches!(rule.kind, Kind::Choice(_)) {
            return Err(Invalid::Newer);
        } else if !rule.allows(value) {
            invalid(rule.key, format!("must be {}, not {value}", allowed(rule.kind)))?;
        }
    }
    let rebuilt = rebuild(variant);
    if rebuilt.rules() != rules || variant.body().len() > format_1::SIZE - TITLE_SIZE {
        return Err(Invalid::Newer);
    }
    if rebuilt != *variant {
        return Err(Invalid::Garbled);
    }
    for words in Words::ALL {
        if let Some(problem) = words_problem(words, variant.words(words)) {
            invalid(words_key(words), problem)?;
        }
    }
    for (key, text, limit) in [
        ("author", &variant.head.author, AUTHOR_LIMIT),
        ("how_to_play", &variant.head.how_to_play, HOW_TO_PLAY_LIMIT),
    ] {
        let length = text.chars().count();
        if length > limit {
            invalid(key, format!("has {length} characters, and the most is {limit}"))?;
        } else if text.contains(char::is_control) {
            invalid(key, "must be one line of plain text")?;
        }
    }
    Art::ALL.into_iter().try_for_each(|art| picture(variant, art))?;
    engines::of(variant).check(variant)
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
    for &engine in EngineKind::ALL {
        engines::described(engine).copy_level(variant, &mut clean);
    }
    clean
}

fn picture(variant: &Variant, art: Art) -> Result<(), Invalid> {
    let no_glyph = variant.glyph(art).is_blank();
    let no_sprite = variant.sprite(art).map_or(no_glyph, |sprite| sprite.is_blank());
    let may_be_blank = art.first().is_some() && no_glyph && no_sprite;
    if (no_glyph || no_sprite) && !may_be_blank {
        let kind = if no_glyph { "glyph" } else { "sprite" };
        invalid(format!("{kind}.{}", art.key()), "is blank, so it could not be seen")?;
    }
    Ok(())
}
