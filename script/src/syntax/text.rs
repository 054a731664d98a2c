//! Text in quotes: where it ends, and what its escapes mean.

use super::parser::Parser;
use super::token::{Kind, Token};
use super::tree::{Piece, Term};
use super::{Parsed, refuse};
use crate::Span;

pub fn is_prefix(word: &str) -> bool {
    ["r", "u", "f", "fr", "rf", "b", "br", "rb"]
        .iter()
        .any(|known| word.eq_ignore_ascii_case(known))
}

/// The one or three quotes that `quoted` starts with.
pub fn opening_quote(quoted: &str) -> &str {
    &quoted[..if quoted.starts_with("\"\"\"") || quoted.starts_with("'''") { 3 } else { 1 }]
}

/// The length of the text that `quoted` starts with, or how far it gets without being closed.
pub fn length(quoted: &str) -> Result<usize, usize> {
    let quote = opening_quote(quoted);
    let mut characters = quoted.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' if quote.len() == 1 => return Err(at),
            _ if quoted[at..].starts_with(quote) => return Ok(at + quote.len()),
            _ => {}
        }
    }
    Err(quoted.len())
}

/// What is still to be read between a pair of quotes.
pub struct Inside<'a> {
    pub rest: &'a str,
    /// Where `rest` starts in the script.
    pub position: usize,
}

impl Inside<'_> {
    pub fn skip(&mut self, length: usize) -> Span {
        let span = Span { start: self.position, end: self.position + length };
        (self.rest, self.position) = (&self.rest[length..], span.end);
        span
    }

    pub fn eat(&mut self, prefix: &str) -> bool {
        let found = self.rest.starts_with(prefix);
        if found {
            self.skip(prefix.len());
        }
        found
    }

    /// Reads an escape from its backslash on. One that joins two lines stands for nothing.
    fn escape(&mut self) -> Parsed<Option<char>> {
        let meaning = match self.rest[1..].chars().next() {
            Some('\n') => None,
            Some(itself @ ('\\' | '\'' | '"')) => Some(itself),
            Some('a') => Some('\x07'),
            Some('b') => Some('\x08'),
            Some('f') => Some('\x0c'),
            Some('n') => Some('\n'),
            Some('r') => Some('\r'),
            Some('t') => Some('\t'),
            Some('v') => Some('\x0b'),
            Some('0'..='7') => return Ok(self.octal_escape()),
            Some('x') => return self.hex_escape(2).map(Some),
            Some('u') => return self.hex_escape(4).map(Some),
            Some('U') => return self.hex_escape(8).map(Some),
            Some('N') => {
                let message = "Scripts do not have `\\N`. For a backslash itself, write `\\\\`.";
                return refuse(self.skip(2), message);
            }
            _ => {
                self.skip(1);
                return Ok(Some('\\'));
            }
        };
        self.skip(2);
        Ok(meaning)
    }

    fn octal_escape(&mut self) -> Option<char> {
        let digits = self.rest[1..].chars().take(3).map_while(|digit| digit.to_digit(8));
        let (count, code) =
            digits.fold((0, 0), |(count, code), digit| (count + 1, code * 8 + digit));
        self.skip(1 + count);
        char::from_u32(code)
    }

    fn hex_escape(&mut self, count: usize) -> Parsed<char> {
        let append = |code: u32, digit: char| Some(code * 16 + digit.to_digit(16)?);
        let code =
            self.rest.get(2..2 + count).and_then(|digits| digits.chars().try_fold(0, append));
        let Some(character) = code.and_then(char::from_u32) else {
            let message = format!(
                "`{}` needs the {count} hex digits of a character after it. \
                 For a backslash itself, write `\\\\`.",
                &self.rest[..2]
            );
            return refuse(self.skip(2), message);
        };
        self.skip(2 + count);
        Ok(character)
    }
}

/// Adds to the text that `pieces` ends with, if it does.
pub fn add_text(pieces: &mut Vec<Piece>, more: &str) {
    match pieces.last_mut() {
        Some(Piece::Text(text)) => text.push_str(more),
        _ => pieces.push(Piece::Text(more.into())),
    }
}

impl Parser<'_> {
    /// Texts in a row, which are joined.
    pub fn texts(&mut self) -> Parsed<Term> {
        let (mut pieces, mut is_format) = (Vec::new(), false);
        while self.peek().kind == Kind::Text {
            let token = self.advance();
            is_format |= prefix(token).contains(['f', 'F']);
            self.text(token, &mut pieces)?;
        }
        if is_format {
            return Ok(Term::Format(pieces));
        }
        Ok(Term::Text(if let Some(Piece::Text(text)) = pieces.pop() {
            text
        } else {
            String::new()
        }))
    }

    fn text(&mut self, token: Token, pieces: &mut Vec<Piece>) -> Parsed<()> {
        let prefix = prefix(token);
        if prefix.contains(['b', 'B']) {
            return refuse(
                token.span,
                "Scripts do not have bytes. Remove the `b` before the quote.",
            );
        }
        let (is_raw, is_format) = (prefix.contains(['r', 'R']), prefix.contains(['f', 'F']));
        let quote = opening_quote(&token.text[prefix.len()..]);
        let mut inside = Inside {
            rest: &token.text[..token.text.len() - quote.len()],
            position: token.span.start,
        };
        inside.skip(prefix.len() + quote.len());
        while let Some(first) = inside.rest.chars().next() {
            let meaning = match first {
                '\\' if !is_raw => inside.escape()?,
                '{' if is_format && inside.eat("{{") => Some('{'),
                '}' if is_format && inside.eat("}}") => Some('}'),
                '{' if is_format => {
                    self.field(&mut inside, pieces)?;
                    None
                }
                '}' if is_format => {
                    let message = "This `}` has no `{` before it. To show a brace, write `}}`.";
                    return refuse(inside.skip(1), message);
                }
                _ => {
                    inside.skip(first.len_utf8());
                    Some(first)
                }
            };
            if let Some(character) = meaning {
                add_text(pieces, character.encode_utf8(&mut [0; 4]));
            }
        }
        Ok(())
    }
}

fn prefix(token: Token<'_>) -> &str {
    token.text.split(['"', '\'']).next().unwrap_or_default()
}
