//! Variants as TOML that a person can edit.

mod marks;
mod pictures;
mod read;
mod remarks;
mod write;

use dotcade_core::variant::{Variant, Words};
pub use dotcade_notation::notes;
pub use read::Opened;
pub use write::write;

use crate::{built_in, document::FileError};

/// Reads a valid variant, or says which line is wrong and what it may hold.
pub fn read(text: &str) -> Result<Variant, FileError> {
    open(text).map(|opened| opened.variant)
}

/// As [`read`], with remarks on the lines that have no effect, to show to whoever opened the file.
pub fn open(text: &str) -> Result<Opened, FileError> {
    let bases: Vec<_> = built_in::ALL.iter().map(|game| (game.name, &game.variant)).collect();
    read::read_over(text, &built_in::DEFAULTS, &bases)
}

/// The name and the contents of a file for any game: a script's text, or a classic as TOML.
pub fn saved(variant: &Variant) -> (String, String) {
    if crate::is_script(variant) {
        (format!("{}.py", stem(variant)), variant.text.clone())
    } else {
        (format!("{}.toml", stem(variant)), write(variant))
    }
}

/// A file's name from the title: letters, digits and hyphens, which every system and shell takes as they are.
pub fn stem(variant: &Variant) -> String {
    stem_of(variant.words(Words::Title), "game")
}

/// The same from any `name`, or `otherwise` if that has no such letter.
pub fn stem_of(name: &str, otherwise: &str) -> String {
    let name = crate::words::for_lcd(name).text;
    let words = name.split(|c: char| !c.is_ascii_alphanumeric());
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if stem.is_empty() { otherwise.into() } else { stem.to_ascii_lowercase() }
}
