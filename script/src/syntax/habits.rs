//! What to write instead of habits from other languages, and of the Python that scripts lack.

use super::parser::Parser;
use super::token::{Kind, Token};
use crate::Mistake;

pub const BRACES: &str =
    "Python has no `{` and `}` round a block. End the line with `:`, and indent the lines inside.";
pub const COMMENT: &str = "A comment starts with `#` in Python, not with `//`.";

const STATEMENT_WORDS: [&str; 12] = [
    "if", "elif", "else", "while", "for", "def", "return", "global", "import", "from", "del",
    "class",
];

const TYPES_OF_C: [&str; 12] = [
    "int", "float", "double", "long", "byte", "char", "bool", "boolean", "str", "string", "String",
    "unsigned",
];

/// What to write instead of a keyword or symbol that scripts do not have.
pub fn left_out(word: &str) -> Option<&'static str> {
    Some(match word {
        "try" | "except" | "finally" => {
            "Scripts do not have `try` and `except`. Test with `if` before the step that could fail."
        }
        "raise" => "Scripts do not have `raise`. Use `print` to say what is wrong, and `return`.",
        "assert" => "Scripts do not have `assert`. Test with `if`, and `print` what is wrong.",
        "with" => "Scripts do not have `with`. Set the name with `=` instead.",
        "lambda" => "Scripts do not have `lambda`. Write a function with `def`, and use its name.",
        "yield" => "Scripts do not have `yield`. Put the values in a list, and `return` that.",
        "nonlocal" => "Scripts do not have `nonlocal`. Use `global`.",
        "async" | "await" => {
            "Scripts do not have `async` and `await`. Use `every` or `sleep` to do things later."
        }
        "..." => "Scripts do not have `...`. Write `pass` to do nothing.",
        _ => return None,
    })
}

impl Parser<'_> {
    /// Why the statement at that index did not parse, if its first word tells.
    pub fn foreign_statement(&self, index: usize) -> Option<Mistake> {
        let [first, second, third] = [0, 1, 2].map(|offset| self.token(index + offset));
        if first.kind != Kind::Name || second.is(".") || second.text.ends_with('=') {
            return None;
        }
        let opens_braces = |(before, brace): (Token, Token)| {
            brace.is("{") && (before.is(")") || before.is_plain_value())
        };
        let has_block = self.line_from(index).zip(self.line_from(index + 1)).any(opens_braces)
            || self.line_from(index).last().is_some_and(|token| token.is(":"));
        let (word, name) = (first.text, second.text);
        let is_named = second.kind == Kind::Name;
        let is_type = TYPES_OF_C.contains(&word);
        let small = word.to_ascii_lowercase();
        let message = match word {
            "print" if second.is_plain_value() => {
                "Put round brackets round what to print, as in `print(\"Hello\")`.".into()
            }
            "match" | "switch" | "case" if has_block => {
                format!("Scripts do not have `{word}`. Use `if` and `elif`.")
            }
            "elseif" | "elsif" => format!("Python writes `elif` instead of `{word}`."),
            "do" | "repeat" | "until" | "loop" | "forever" | "foreach" if has_block => {
                format!("Python has no `{word}`. Write `while True:`, or `for i in range(10):`.")
            }
            _ if STATEMENT_WORDS.contains(&small.as_str()) => {
                format!("Write `{small}` in small letters.")
            }
            _ if is_named
                && (matches!(word, "function" | "func" | "fn" | "void" | "define")
                    || is_type && third.is("(")) =>
            {
                format!("A function starts with `def` in Python, as in `def {name}():`.")
            }
            _ if is_named && (is_type || matches!(word, "var" | "let" | "const" | "local")) => {
                format!("Python needs no `{word}` before a name. Just set it, as in `lives = 3`.")
            }
            _ if has_block || second.is_plain_value() && !third.is("=") => {
                let is_near =
                    |known: &&str| word.len() > 2 && strsim::osa_distance(word, known) == 1;
                let meant = STATEMENT_WORDS.into_iter().find(is_near)?;
                format!("`{word}` looks misspelt. Write `{meant}`.")
            }
            _ => return None,
        };
        Some(Mistake::new(first.span, message))
    }

    /// `x++`, which reads as a sum that lacks its last value.
    pub fn increment(&self) -> Option<Mistake> {
        let start = self.position.checked_sub(3)?;
        let [name, first, second] = [0, 1, 2].map(|offset| self.token(start + offset));
        let sign = first.text;
        if !(first.is_any(&["+", "-"]) && second.is(sign) && first.touches(second)) {
            return None;
        }
        let is_alone = start == 0 || !self.token(start - 1).is(".");
        let example = if name.kind == Kind::Name && is_alone { name.text } else { "lives" };
        let message = format!(
            "Python has no `{sign}{sign}`. Write `{sign}= 1`, as in `{example} {sign}= 1`."
        );
        Some(Mistake::new(first.span.to(second.span), message))
    }

    /// `x = 1 // the speed`, which reads as a division until the words stop making sense.
    pub fn comment_behind(&self) -> Option<Mistake> {
        if self.peek().ends_line() || self.peek().kind == Kind::Symbol {
            return None;
        }
        let mut behind = (0..self.position).rev().map(|index| self.token(index));
        let before_words = behind.find(|token| !token.is_word() && token.kind != Kind::Number)?;
        before_words.is("//").then(|| Mistake::new(before_words.span, COMMENT))
    }

    /// A `//` comment after this indentation, which a real comment would be free to have.
    pub fn comment_ahead(&self) -> Option<Mistake> {
        self.peek_second().is("//").then(|| Mistake::new(self.peek_second().span, COMMENT))
    }
}
