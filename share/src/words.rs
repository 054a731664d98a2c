//! People's text, in the characters that the LCDs have.
//!
//! The table behind it is over 100 KB to download, so the page's player must not call this.

use dotcade_core::variant::is_showable;

/// Text as the LCDs can show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LcdText {
    /// It may be longer than what was typed: `ß` takes two letters.
    pub text: String,
    /// The first character that has no stand-in, such as an emoji. All such are left out.
    pub left_out: Option<char>,
}

/// Drops accents, straightens quotes and dashes, and spells other alphabets in ours.
pub fn for_lcd(typed: &str) -> LcdText {
    // From here on, what is not a letter is a picture, which would be spelt out by its name.
    const FIRST_PICTURE: char = '\u{2190}';
    let (mut text, mut left_out) = (String::new(), None);
    for character in typed.chars() {
        let is_text =
            character.is_alphanumeric() || (character < FIRST_PICTURE && !character.is_control());
        match deunicode::deunicode_char(character) {
            Some(plain) if is_text && plain.chars().all(is_showable) => text.push_str(plain),
            _ => left_out = left_out.or(Some(character)),
        }
    }
    LcdText { text, left_out }
}
