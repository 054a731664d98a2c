//! A TOML file as a list of keys and values, with errors that name the line.

mod keys;
mod mending;
pub mod values;

pub use keys::Keys;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::words::for_lcd;
pub(crate) use dotcade_notation::excerpt;
use dotcade_notation::shortened;

/// The most bytes in a file. A variant with every comment takes about 8,000.
pub const SIZE_LIMIT: usize = 256 * 1024;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct FileError {
    /// Counted from 1, if one line is to blame.
    pub line: Option<usize>,
    /// What is wrong, and what is allowed.
    pub message: String,
}

/// One `key = value`.
#[derive(Debug)]
pub struct Entry {
    /// As the manual has it.
    pub key: String,
    /// The value as text, whatever its type. The items of a list are its lines.
    pub value: String,
    /// Where its key starts, in bytes, and on which line.
    at: usize,
    line: usize,
}

/// Every entry, in the order of the file. Each has a different one of the `keys`.
pub fn entries(text: &str, keys: &Keys) -> Result<Vec<Entry>, FileError> {
    if text.len() > SIZE_LIMIT {
        let message = format!("the file is larger than {} KiB", SIZE_LIMIT / 1024);
        return Err(FileError { line: None, message });
    }
    let text = &tidied(text);
    // The first error that the parser reports may only follow from one further up.
    let (table, errors) = DeTable::parse_recoverable(text);
    let start = |error: &toml::de::Error| error.span().map_or(text.len(), |span| span.start);
    if let Some(error) = errors.iter().min_by_key(|error| start(error)) {
        let line = line_after(&text[..text.floor_char_boundary(start(error))]);
        return Err(mending::explain(text, line, error.message(), keys));
    }
    let mut entries = Vec::new();
    flatten(table.get_ref(), "", text, &mut entries);
    if entries.is_empty() {
        return Err(FileError { line: None, message: "the file sets nothing".into() });
    }
    entries.sort_unstable_by_key(|entry| entry.at);
    let (mut line, mut counted) = (1, 0);
    for place in 0..entries.len() {
        let (earlier, rest) = entries.split_at_mut(place);
        let entry = &mut rest[0];
        line += line_after(&text[counted..entry.at]) - 1;
        (entry.line, counted) = (line, entry.at);
        entry.key = keys
            .find(&entry.key)
            .ok_or_else(|| entry.error(keys.advice(&excerpt(&entry.key))))?
            .into();
        // TOML itself lets `a-b` stand beside `A_b`.
        if earlier.iter().any(|other| other.key == entry.key) {
            return Err(entry.error("is set twice; keep just one"));
        }
    }
    Ok(entries)
}

/// Without what copying from a web page or a chat leaves behind. Each line keeps its number.
fn tidied(text: &str) -> String {
    let text = text
        .replace(['\u{a0}', '\u{202f}', '\u{3000}'], " ")
        .replace(['\u{200b}', '\u{feff}'], "")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let is_fence = |line: &str| ["```", "```toml"].contains(&line.trim());
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}

fn flatten(table: &DeTable, prefix: &str, file: &str, entries: &mut Vec<Entry>) {
    for (name, value) in table {
        let key = format!("{prefix}{}", name.get_ref().to_ascii_lowercase().replace('-', "_"));
        match value.get_ref() {
            // Each of its entries copies the name, and no real one is long.
            DeValue::Table(inner) => flatten(inner, &format!("{}.", excerpt(&key)), file, entries),
            _ => {
                let (value, at) = (as_text(value, file), name.span().start);
                entries.push(Entry { key, value, at, line: 0 })
            }
        }
    }
}

fn as_text(value: &Spanned<DeValue>, file: &str) -> String {
    let written = &file[value.span()];
    match value.get_ref() {
        DeValue::String(text) => (**text).into(),
        DeValue::Integer(number) => u32::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| written.into(), |number| number.to_string()),
        DeValue::Float(number) => number.as_str().into(),
        DeValue::Boolean(_) | DeValue::Datetime(_) => written.into(),
        DeValue::Array(items) => {
            let line = |item: &Spanned<DeValue>| match item.get_ref() {
                // Its leading zeros may be pixels.
                DeValue::Integer(_) => file[item.span()].into(),
                DeValue::Array(_) => as_text(item, file).replace('\n', ","),
                _ => as_text(item, file),
            };
            items.iter().map(line).collect::<Vec<_>>().join("\n")
        }
        DeValue::Table(_) => "{...}".into(),
    }
}

fn line_after(before: &str) -> usize {
    before.matches('\n').count() + 1
}

/// The name that `typed` was most likely meant to be.
pub fn closest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let scored = names.into_iter().map(|name| (strsim::jaro_winkler(typed, name), name));
    scored
        .filter(|&(score, _)| score > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

impl Entry {
    /// An error on this line, as a sentence that starts with the key.
    pub fn error(&self, problem: impl std::fmt::Display) -> FileError {
        let message = format!("{} {problem}", excerpt(&self.key));
        FileError { line: Some(self.line), message }
    }

    /// The error for a value that is not what is `allowed`.
    pub fn must_be(&self, allowed: impl std::fmt::Display) -> FileError {
        self.error(format!("must be {allowed}, not \"{}\"", excerpt(&self.value)))
    }
}

/// Just the letters and digits, in lower case, so that `By Lane` and `by-lane` are one.
pub fn squashed(text: &str) -> String {
    let text = for_lcd(text).text.to_ascii_lowercase();
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}
