//! Does what a mistake's message says, where that leaves no choice.
//!
//! It goes by the message, so a button can never do other than its reader was told.

use super::words::{QUOTED, code_of};
use crate::{Mistake, Span};

/// A change that puts a mistake right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    /// What its button says.
    pub label: String,
    /// What goes.
    pub span: Span,
    /// What comes in its place.
    pub text: String,
}

/// After any of these, a message names what to write in place of the marked text.
const BEFORE_REPLACEMENT: [&str; 8] = [
    "Did you mean `",
    "` as `",
    "Python writes `",
    "To compare two values, write `",
    "looks misspelt. Write `",
    "and not text. Write `",
    "`++`. Write `",
    "cannot start with `0`. Write `",
];
/// A message that starts with "Write" and holds any of these does so too.
const AFTER_REPLACEMENT: [&str; 4] =
    ["` in small letters", "` with no space in it", "` here instead of", "`, with the `=` last"];

/// The mend for a mistake in `text`, if it has one.
pub fn mend(text: &str, mistake: &Mistake) -> Option<Mend> {
    let Mistake { span, message } = mistake;
    let after = |words: &str| message.split_once(words)?.1.split('`').next();
    let insert = |label: String, start, text: String| {
        Some(Mend { label, span: Span { start, end: start }, text })
    };
    let line_start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
    if let Some(import) = after("put `").filter(|_| message.ends_with("at the top.")) {
        return insert("Add the import".into(), below_docstring(text), format!("{import}\n"));
    }
    if let Some(line) = after("in a function, put `") {
        let (start, margin) = top_of_function(text, line_start)?;
        return insert(format!("Add {line}"), start, format!("{margin}{line}\n"));
    }
    if message.starts_with("This quote is curly") {
        // Its twin would be the next mistake.
        let line = text[span.start..].lines().next()?;
        let span = Span { start: span.start, end: span.start + line.len() };
        let text = line.replace(['“', '”', '„', '«', '»'], "\"").replace(['‘', '’', '‚'], "'");
        return Some(Mend { label: "Straighten it".into(), span, text });
    }
    if message.starts_with("Indent this line by four") {
        return insert("Indent it".into(), line_start, "    ".into());
    }
    if let Some(sign) =
        after("Add `").filter(|it| matches!(*it, ":" | ",") && !message.contains(" or "))
    {
        return insert(format!("Add {sign}"), span.end, sign.into());
    }
    if message.ends_with("Put `()` after it.") {
        return insert("Add ()".into(), span.end, "()".into());
    }
    if message.starts_with("Leave out the `()` here") && text[span.range()].ends_with("()") {
        let span = Span { start: span.end - 2, end: span.end };
        return Some(Mend { label: "Remove ()".into(), span, text: String::new() });
    }
    if message.starts_with("Remove the space before this line") {
        let end = text.len() - text[line_start..].trim_start().len();
        let span = Span { start: line_start, end };
        return Some(Mend { label: "Remove it".into(), span, text: String::new() });
    }
    let is_plain = AFTER_REPLACEMENT.iter().any(|words| message.contains(words));
    let new = BEFORE_REPLACEMENT.into_iter().chain(is_plain.then_some("Write `")).find_map(after);
    let new = new.filter(|_| !message.contains("this loop as"))?;
    let label = format!("Write {new}");
    // A word or a spaced sign must not run into its neighbours.
    let needs_room = matches!(new, "and" | "or" | "not" | "+= 1");
    let gap = |is_tight: bool| if needs_room && is_tight { " " } else { "" };
    let left = gap(!text[..span.start].ends_with([' ', '(']));
    let right = gap(!text[span.end..].starts_with([' ', '\n']));
    Some(Mend { label, span: *span, text: [left, new, right].concat() })
}

fn below_docstring(text: &str) -> usize {
    let code = code_of(text);
    if code.starts_with(QUOTED) { code.find('\n').map_or(0, |end| end + 1) } else { 0 }
}

/// Where the body of the function round `at` starts, and how far it is indented.
fn top_of_function(text: &str, at: usize) -> Option<(usize, &str)> {
    let code = code_of(text);
    let def =
        code[..at].rfind("\ndef ").map(|end| end + 1).or(code.starts_with("def ").then_some(0))?;
    let start = def + code[def..].find('\n')? + 1;
    let first = text[start..].lines().find(|line| !line.trim().is_empty())?;
    Some((start, &first[..first.len() - first.trim_start().len()]))
}
