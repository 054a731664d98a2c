//! The keys of a kind of file, and the other ways in which people write them.

use super::{closest, squashed};

/// Sections that only sort a file's lines. Any other, such as `[boss]`, could change their meaning.
const HEADINGS: [&str; 14] = [
    "game", "rules", "settings", "level", "words", "tune", "sprite", "glyph", "rig", "pins",
    "wiring", "display", "controls", "lcd",
];

/// What a kind of file may set.
pub struct Keys<'a> {
    /// Each as the manual has it.
    pub names: Vec<&'a str>,
    /// Those that are not for people to write, and are never suggested.
    pub unlisted: Vec<&'a str>,
    /// Other words, each with the one that it stands for in a key.
    pub synonyms: &'a [(&'a str, &'a str)],
    /// Words that people take for keys, each with the rest of a sentence on why it is none.
    pub mistakes: &'a [(&'a str, &'a str)],
}

impl<'a> Keys<'a> {
    /// The key that `typed` plainly is, whatever its case, its marks and the heading above it.
    pub fn find(&self, typed: &str) -> Option<&'a str> {
        let parts: Vec<String> = typed.splitn(4, '.').map(|part| self.word(part)).collect();
        let headings = parts.iter().take_while(|part| HEADINGS.contains(&part.as_str())).count();
        let is =
            |name: &str, key: &str| name.bytes().filter(u8::is_ascii_alphanumeric).eq(key.bytes());
        (0..=headings).find_map(|skipped| {
            let key = parts[skipped..].concat();
            self.names.iter().chain(&self.unlisted).copied().find(|name| is(name, &key))
        })
    }

    /// The rest of a sentence about `typed`, which is not a key.
    pub(super) fn advice(&self, typed: &str) -> String {
        let last = typed.rsplit('.').next().unwrap_or_default();
        let with_ending = |name: &&str| name.split_once('.').is_some_and(|(_, it)| it == typed);
        let fuller: Vec<&str> = self.names.iter().copied().filter(with_ending).collect();
        if let Some((_, why)) = self.mistakes.iter().find(|(word, _)| *word == squashed(last)) {
            format!("is not a key; {why}")
        } else if !fuller.is_empty() {
            format!("is not a key; did you mean {}?", fuller.join(" or "))
        } else if self.names.contains(&last) {
            format!("is not a key; if you mean {last}, write just that, above the first [section]")
        } else if let Some(key) = closest(typed, self.names.iter().copied()) {
            format!("is not a key; did you mean {key}?")
        } else {
            format!("is not a key; the keys are {}", self.names.join(", "))
        }
    }

    fn word(&self, part: &str) -> String {
        let word = squashed(part);
        let word = word.strip_suffix("pin").filter(|it| !it.is_empty()).unwrap_or(&word);
        let synonym = self.synonyms.iter().find(|(other, _)| *other == word);
        synonym.map_or(word, |(_, meant)| meant).into()
    }
}
