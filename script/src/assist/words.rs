//! The words of a text that is still being typed, and so may not parse.

use crate::Span;

/// Stands for each byte in quotes, and of the quotes.
pub const QUOTED: char = '"';
/// Stands for each byte of a comment.
pub const COMMENT: char = '#';

/// `text` with its quotes and comments blotted out. Every byte keeps its place.
pub fn code_of(text: &str) -> String {
    let (mut code, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(start) = rest.find(['"', '\'', '#']) {
        code += &rest[..start];
        rest = &rest[start..];
        let (blot, length) = match rest.starts_with('#') {
            true => (COMMENT, rest.find('\n').unwrap_or(rest.len())),
            false => (QUOTED, quoted_length(rest.as_bytes())),
        };
        code.extend(std::iter::repeat_n(blot, length));
        rest = &rest[length..];
    }
    code + rest
}

/// Single quotes that never close end with their line.
fn quoted_length(bytes: &[u8]) -> usize {
    let quotes = &bytes[..if bytes.starts_with(&[bytes[0]; 3]) { 3 } else { 1 }];
    let mut at = quotes.len();
    while at < bytes.len() && (quotes.len() == 3 || bytes[at] != b'\n') {
        if bytes[at..].starts_with(quotes) {
            return at + quotes.len();
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at.min(bytes.len())
}

pub fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The word that `at` is in or beside. It may be empty.
pub fn word_at(code: &str, at: usize) -> Span {
    let start = code[..at].trim_end_matches(is_in_word).len();
    Span { start, end: code.len() - code[at..].trim_start_matches(is_in_word).len() }
}

/// If a dot stands before `start`, the word before that. It is empty after a bracket.
pub fn owner_of(code: &str, start: usize) -> Option<&str> {
    let before = code[..start].strip_suffix('.')?;
    Some(&before[word_at(before, before.len()).start..])
}

/// The names that one line reads, each once.
pub(crate) fn names_in(line: &str) -> Vec<&str> {
    let code = code_of(line);
    // Those that it assigns to, or loops with, have no value to show yet.
    let (assigned, mut names, mut at) = (own_names(&code), Vec::new(), 0);
    while let Some(gap) = code[at..].find(is_in_word) {
        let word = word_at(&code, at + gap);
        let is_read = owner_of(&code, word.start).is_none()
            && assigned.iter().all(|it| it.start != word.start);
        if is_read && !names.contains(&&line[word.range()]) {
            names.push(&line[word.range()]);
        }
        at = word.end;
    }
    let loops = code.split("for ").skip(1).filter_map(|rest| rest.split(" in ").next());
    loops
        .flat_map(|targets| targets.split(|it| !is_in_word(it)))
        .for_each(|own| names.retain(|it| *it != own));
    names
}

/// A name that the author has given a value.
pub struct OwnName<'a> {
    pub name: &'a str,
    pub start: usize,
    /// Whether it is kept with an actor, and so follows a dot.
    pub is_attribute: bool,
}

/// In the order of the text, as often as each is given one.
pub fn own_names(code: &str) -> Vec<OwnName<'_>> {
    let (mut names, mut line_start) = (Vec::new(), 0);
    for line in code.split_inclusive('\n') {
        let targets = match line.split_whitespace().next() {
            Some("def") => line.split(COMMENT).next(),
            Some("for") => line.split(" in ").next(),
            _ => line.split_once('=').map(|it| it.0).filter(|it| are_targets(it)),
        };
        let (targets, mut at) = (targets.unwrap_or_default(), 0);
        while let Some(gap) = targets[at..].find(is_in_word) {
            let word = word_at(targets, at + gap);
            let name = &targets[word.range()];
            let is_attribute = owner_of(targets, word.start).is_some();
            at = word.end;
            let is_name = !name.starts_with(char::is_numeric) && !matches!(name, "def" | "for");
            if is_name && !targets[at..].starts_with('.') {
                names.push(OwnName { name, start: line_start + word.start, is_attribute });
            }
        }
        line_start += line.len();
    }
    names
}

fn are_targets(text: &str) -> bool {
    text.split(',').all(|target| target.trim().chars().all(|it| is_in_word(it) || it == '.'))
}
