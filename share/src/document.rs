//! A TOML file as a list of keys and values, with errors that name the line.

use dotcade_core::variant::Kind;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::validate::{allowed, one_of};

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
    /// In lower case, with `_` for `-`, and the names of its tables before it.
    pub key: String,
    /// The value as text, whatever its type. The items of a list are its lines.
    pub value: String,
    /// Where its key starts, in bytes, and on which line.
    at: usize,
    line: usize,
}

/// Every entry, in the order of the file.
pub fn entries(text: &str) -> Result<Vec<Entry>, FileError> {
    if text.len() > SIZE_LIMIT {
        let message = format!("the file is larger than {} KiB", SIZE_LIMIT / 1024);
        return Err(FileError { line: None, message });
    }
    // Text that was copied from a web page has no-break spaces, which look like any other.
    let text = &text.replace('\u{a0}', " ");
    let table = DeTable::parse(text).map_err(|error| {
        let line =
            error.span().map(|span| line_after(&text[..text.floor_char_boundary(span.start)]));
        let source = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
        let source: String = source.trim().chars().filter(|c| !c.is_control()).take(60).collect();
        FileError { line, message: format!("this is not TOML ({}): {source}", error.message()) }
    })?;
    let mut entries = Vec::new();
    flatten(table.get_ref(), "", text, &mut entries);
    if entries.is_empty() {
        return Err(FileError { line: None, message: "the file sets nothing".into() });
    }
    entries.sort_unstable_by_key(|entry| entry.at);
    let (mut line, mut counted) = (1, 0);
    for entry in &mut entries {
        line += line_after(&text[counted..entry.at]) - 1;
        (entry.line, counted) = (line, entry.at);
    }
    match first_twin(&entries) {
        Some(twin) => Err(twin.error("is set twice")),
        None => Ok(entries),
    }
}

/// The first entry whose key came before. TOML itself lets `a-b` stand beside `A_b`.
fn first_twin(entries: &[Entry]) -> Option<&Entry> {
    let mut by_key: Vec<&Entry> = entries.iter().collect();
    by_key.sort_unstable_by_key(|&entry| (&entry.key, entry.at));
    let twins = by_key.windows(2).filter(|pair| pair[0].key == pair[1].key);
    twins.map(|pair| pair[1]).min_by_key(|entry| entry.at)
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
            items.iter().map(|item| as_text(item, file)).collect::<Vec<_>>().join("\n")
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

    /// The error for a key that is none of the `known` ones.
    pub fn unknown(&self, known: &[&str]) -> FileError {
        let last = self.key.rsplit('.').next().unwrap_or_default();
        self.error(if known.contains(&last) {
            format!("is not a key; move {last} above the first [section]")
        } else if let Some(key) = closest(&self.key, known.iter().copied()) {
            format!("is not a key; did you mean {key}?")
        } else {
            format!("is not a key; the keys are {}", known.join(", "))
        })
    }

    /// The value's place among `names`, in any case.
    pub fn choice(&self, names: &[&str]) -> Result<usize, FileError> {
        let typed = self.value.trim().replace(['_', ' '], "-");
        let place = names.iter().position(|name| name.eq_ignore_ascii_case(&typed));
        place.ok_or_else(|| self.must_be(one_of(names)))
    }

    /// The value as the number that stands for it, if it is of this `kind`.
    pub fn stored(&self, kind: Kind) -> Result<u16, FileError> {
        let stored = match kind {
            Kind::Choice(names) => Some(self.choice(names)? as u16),
            Kind::Switch => self.choice(&["false", "true"]).ok().map(|place| place as u16),
            Kind::Number { min, max, .. } => {
                let typed = self.value.trim();
                let whole = typed.strip_suffix(".0").unwrap_or(typed);
                whole.parse().ok().filter(|number| (min..=max).contains(number))
            }
        };
        stored.ok_or_else(|| self.must_be(allowed(kind)))
    }
}

/// Enough of someone's text to recognise it, with nothing that a terminal would obey.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars()
        .take(40)
        .map(|character| if character.is_control() { ' ' } else { character })
        .collect()
}
