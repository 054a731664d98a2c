//! What to say about characters and signs that a script cannot have.

use std::ops::RangeInclusive;

pub const INVISIBLE: &str = "There is an invisible character here. Delete it.";

/// Each comes before any that it starts with.
const FOREIGN_SYMBOLS: [(&str, &str); 11] = [
    ("&&", "Python writes `and` instead of `&&`."),
    ("||", "Python writes `or` instead of `||`."),
    ("===", "Python writes `==` instead of `===`."),
    ("!==", "Python writes `!=` instead of `!==`."),
    ("<>", "Python writes `!=` instead of `<>`."),
    ("=<", "Write `<=`, with the `=` last."),
    ("=>", "Write `>=`, with the `=` last."),
    ("/*", "A comment starts with `#` in Python. Put one before each line of this comment."),
    (":=", "Scripts do not have `:=`. Set the name with `=`, on a line of its own."),
    ("?", "Python has no `?`. To choose between two values, write `a if condition else b`."),
    ("\\", "A `\\` joins two lines, so it must come last on its line. To divide, write `/`."),
];

/// Letters and loose accents that Python turns into others before it compares names (NFKC).
const FOLDED_LETTERS: [RangeInclusive<char>; 14] = [
    'ª'..='º',
    'Ĳ'..='ĳ',
    'Ŀ'..='ŀ',
    'ſ'..='ſ',
    'Ǆ'..='ǌ',
    'Ǳ'..='ǳ',
    'ʰ'..='ʸ',
    '\u{2e0}'..='\u{37f}',
    'ϐ'..='ϵ',
    '\u{1100}'..='\u{11ff}',
    '\u{1d2c}'..='\u{1dbf}',
    '\u{200c}'..='\u{218f}',
    '\u{f900}'..='\u{ffef}',
    '\u{1d400}'..='\u{1d7ff}',
];

/// The sign from another language that `rest` starts with, and what to write instead.
pub fn foreign_symbol(rest: &str) -> Option<(&'static str, &'static str)> {
    FOREIGN_SYMBOLS.into_iter().find(|(symbol, _)| rest.starts_with(symbol))
}

/// Why `name` cannot be one, though Python would cut it out as one.
pub fn in_name(name: &str) -> Option<String> {
    if name == "__debug__" {
        return Some("Python keeps `__debug__` for itself. Choose another name.".into());
    }
    let is_folded = |letter: &char| FOLDED_LETTERS.iter().any(|range| range.contains(letter));
    let letter = name.chars().find(is_folded)?;
    Some(format!("A name cannot hold the special letter `{letter}`. Use an ordinary one."))
}

/// What to do about a character that starts no token.
pub fn character(stray: char) -> String {
    let plain = match stray {
        '“' | '”' | '„' | '«' | '»' => {
            return "This quote is curly. Type a straight `\"` instead.".into();
        }
        '‘' | '’' | '‚' => return "This quote is curly. Type a straight `'` instead.".into(),
        '`' | '´' => return "This is an accent, not a quote. Type `\"` instead.".into(),
        '!' => {
            return "Python writes `not` instead of `!`. For \"is not equal\", write `!=`.".into();
        }
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {
            return INVISIBLE.into();
        }
        _ if stray.is_control() => return INVISIBLE.into(),
        _ if stray.is_whitespace() => {
            return "This only looks like a space. Delete it and type a real one.".into();
        }
        '×' | '·' => "*",
        '÷' => "/",
        '−' | '–' | '—' => "-",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        '²' => "** 2",
        '（' => "(",
        '）' => ")",
        '，' => ",",
        '：' => ":",
        _ => return format!("`{stray}` can only stand inside quotes or a comment. Remove it."),
    };
    format!("Python writes `{plain}` instead of `{stray}`.")
}
