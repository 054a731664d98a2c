//! The words and signs that a script is made of.

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token<'a> {
    pub kind: Kind,
    /// As written.
    pub text: &'a str,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Name,
    Keyword,
    Symbol,
    Number,
    /// With its prefix and its quotes.
    Text,
    /// The end of a line that is neither empty nor continued.
    Newline,
    Indent,
    Dedent,
    End,
    /// Stands for that one of the lexer's mistakes, so that earlier ones are reported first.
    Broken(usize),
}

pub const KEYWORDS: [&str; 35] = [
    "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue",
    "def", "del", "elif", "else", "except", "finally", "for", "from", "global", "if", "import",
    "in", "is", "lambda", "nonlocal", "not", "or", "pass", "raise", "return", "try", "while",
    "with", "yield",
];

/// Each comes before any that it starts with.
pub const SYMBOLS: [&str; 45] = [
    "**=", "//=", "<<=", ">>=", "...", "**", "//", "<<", ">>", "<=", ">=", "==", "!=", "->", "+=",
    "-=", "*=", "/=", "%=", "&=", "|=", "^=", "+", "-", "*", "/", "%", "&", "|", "^", "~", "<",
    ">", "=", "(", ")", "[", "]", "{", "}", ",", ":", ";", ".", "@",
];

impl Token<'_> {
    /// Whether it is that keyword or symbol.
    pub fn is(self, text: &str) -> bool {
        matches!(self.kind, Kind::Keyword | Kind::Symbol) && self.text == text
    }

    pub fn is_any(self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.is(text))
    }

    pub fn is_word(self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Keyword)
    }

    /// Whether it is a value with no parts.
    pub fn is_plain_value(self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Number | Kind::Text)
            || self.is_any(&["True", "False", "None"])
    }

    pub fn ends_line(self) -> bool {
        matches!(self.kind, Kind::Newline | Kind::End)
    }

    /// Whether `next` follows with no space between.
    pub fn touches(self, next: Self) -> bool {
        self.span.end == next.span.start
    }
}

/// The bracket that closes `opener`.
pub fn closer(opener: &str) -> &'static str {
    match opener {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}
