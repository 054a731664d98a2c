//! Pictures and tunes as people type them, in files and in scripts.

pub mod drawing;
pub mod notes;
pub mod sketch;

/// Enough of someone's text to recognise it, with nothing that a terminal would obey.
pub fn excerpt(text: &str) -> String {
    shortened(text, 40)
}

/// As [`excerpt`], with up to `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    let harmless = |character: char| if character.is_control() { ' ' } else { character };
    text.chars().take(most).map(harmless).collect()
}
