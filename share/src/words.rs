//! People's text, in the characters that the LCDs have.
//!
//! The table behind it is over 100 KB to download, so the page's player must not call this.

use std::ops::RangeInclusive;

use dotcade_core::variant::is_showable;

/// Text as the LCDs can show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LcdText {
    /// It may be longer than what was typed: `ß` takes two letters.
    pub text: String,
    /// The first character that has no stand-in, such as an emoji or `£`. All such are left out.
    pub left_out: Option<char>,
}

/// Drops accents, straightens quotes and dashes, and spells other alphabets in ours.
pub fn for_lcd(typed: &str) -> LcdText {
    // From here on, what is not a letter is a picture, which would be spelt out by its name.
    const FIRST_PICTURE: char = '\u{2190}';
    let (mut text, mut left_out) = (String::new(), None);
    let mut characters = typed.chars().peekable();
    while let Some(character) = characters.next() {
        let is_mark = |plain: &str| {
            // A symbol's stand-in may be a word, such as `PS` for `£`. Only `×` looks like its letter.
            let is_spelt = plain.contains(char::is_alphanumeric) && character != '×';
            character < FIRST_PICTURE && !character.is_control() && !is_spelt
        };
        let stand_in = deunicode::deunicode_char(character).filter(|plain| {
            (character.is_alphanumeric() || is_mark(plain)) && plain.chars().all(is_showable)
        });
        // A syllable comes with a space, to part it from the next.
        let ends_word = characters.peek().is_none_or(|next| !next.is_alphanumeric());
        match stand_in {
            Some(plain) if ends_word && character.is_alphanumeric() => text += plain.trim_end(),
            Some(plain) => text += plain,
            None => left_out = left_out.or(Some(character)),
        }
    }
    LcdText { text, left_out }
}

/// Whether [`for_lcd`] spells some of it by its sound, so that its author may not know it again.
pub fn has_other_script(typed: &str) -> bool {
    const LATIN: [RangeInclusive<char>; 2] = ['\0'..='\u{36f}', '\u{1e00}'..='\u{1eff}'];
    typed.chars().any(|it| it.is_alphabetic() && !LATIN.iter().any(|block| block.contains(&it)))
}
