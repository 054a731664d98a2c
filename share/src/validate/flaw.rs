//! What can be wrong with one part of a game, and the words for it.
//!
//! A flaw is only data until it is shown, which spares a page's player these sentences.

use dotcade_core::{
    engines::RULES,
    variant::{Art, Kind, Words, is_showable},
};

/// What is wrong with one part of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The rule at this place among the [`RULES`] has a value that it does not allow.
    Rule(usize, u16),
    /// These words have a character that the LCDs lack.
    Unshowable(Words, char),
    /// These words have so many characters, which is over their limit.
    LongWords(Words, usize),
    /// The title has nothing in it.
    NoTitle,
    /// The text under a key is over its limit.
    LongText {
        /// Its key in a file.
        key: &'static str,
        /// Its characters.
        length: usize,
        /// The most.
        limit: usize,
    },
    /// The text under this key has a control character.
    NotPlain(&'static str),
    /// A picture's glyph has no dark pixel.
    BlankGlyph(Art),
    /// A picture's sprite has none.
    BlankSprite(Art),
    /// The level under this key has this problem.
    Level(&'static str, String),
}

impl Flaw {
    /// Why `text` cannot be these `words`, if it cannot.
    pub(crate) fn of_words(words: Words, text: &str) -> Option<Self> {
        if let Some(character) = text.chars().find(|&character| !is_showable(character)) {
            Some(Self::Unshowable(words, character))
        } else if text.len() > words.limit() {
            Some(Self::LongWords(words, text.len()))
        } else {
            (words == Words::Title && text.bytes().all(|byte| byte == b' '))
                .then_some(Self::NoTitle)
        }
    }

    /// The part's key in a file.
    pub fn key(&self) -> String {
        match *self {
            Self::Rule(at, _) => RULES[at].key.into(),
            Self::Unshowable(words, _) | Self::LongWords(words, _) => words_key(words),
            Self::NoTitle => words_key(Words::Title),
            Self::LongText { key, .. } | Self::NotPlain(key) | Self::Level(key, _) => key.into(),
            Self::BlankGlyph(art) => format!("glyph.{}", art.key()),
            Self::BlankSprite(art) => format!("sprite.{}", art.key()),
        }
    }

    /// The rest of a sentence that starts with the key.
    pub fn problem(&self) -> String {
        let too_long = |length, limit| format!("has {length} characters, and the most is {limit}");
        match *self {
            Self::Rule(at, value) => format!("must be {}, not {value}", allowed(RULES[at].kind)),
            Self::Unshowable(_, char::REPLACEMENT_CHARACTER) => {
                "has a letter that was not saved as UTF-8; save the file again with that encoding"
                    .into()
            }
            Self::Unshowable(_, character) => {
                let shown = if character.is_control() { '?' } else { character };
                format!(
                    "has \"{shown}\" (U+{:04X}), which the LCDs cannot show",
                    u32::from(character)
                )
            }
            Self::LongWords(words, length) => too_long(length, words.limit()),
            Self::NoTitle => "is empty".into(),
            Self::LongText { length, limit, .. } => too_long(length, limit),
            Self::NotPlain(_) => "must be one line of plain text".into(),
            Self::BlankGlyph(_) | Self::BlankSprite(_) => {
                "is blank, so it could not be seen".into()
            }
            Self::Level(_, ref problem) => problem.clone(),
        }
    }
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
