//! Cuts text into tokens. It carries on past a mistake, to learn which brackets never close.

use unicode_ident::{is_xid_continue, is_xid_start};

use super::indentation::Margins;
use super::token::{KEYWORDS, Kind, SYMBOLS, Token, closer};
use super::{MAX_DEPTH, number, strays, text};
use crate::{Mistake, Span};

#[derive(Default)]
pub struct Tokens<'a> {
    /// Its last is `End`.
    pub list: Vec<Token<'a>>,
    pub mistakes: Vec<Mistake>,
    pub unclosed: Vec<Token<'a>>,
}

/// The tokens of a whole text.
pub fn lines(source: &str) -> Tokens<'_> {
    let mut lexer = Lexer::new(source, 0);
    let mut margins = Margins::default();
    while !lexer.rest().is_empty() {
        lexer.line(&mut margins);
    }
    for _ in 0..margins.open_blocks() {
        lexer.push(Kind::Dedent, 0);
    }
    lexer.finish()
}

/// The tokens between the braces of an f-string, where lines mean nothing.
pub fn field(source: &str, span: Span) -> Tokens<'_> {
    let mut lexer = Lexer::new(&source[..span.end], span.start);
    while let Some(first) = lexer.rest().chars().next() {
        lexer.token(first);
    }
    lexer.finish()
}

struct Lexer<'a> {
    source: &'a str,
    position: usize,
    open_brackets: Vec<Token<'a>>,
    tokens: Tokens<'a>,
}

impl<'a> Lexer<'a> {
    fn new(source: &'a str, position: usize) -> Self {
        Self { source, position, open_brackets: Vec::new(), tokens: Tokens::default() }
    }

    fn finish(mut self) -> Tokens<'a> {
        self.push(Kind::End, 0);
        self.tokens.unclosed.append(&mut self.open_brackets);
        self.tokens
    }

    fn rest(&self) -> &'a str {
        &self.source[self.position..]
    }

    fn length_while(&self, belongs: impl Fn(char) -> bool) -> usize {
        self.rest().find(|character| !belongs(character)).unwrap_or(self.rest().len())
    }

    fn push(&mut self, kind: Kind, length: usize) -> Token<'a> {
        let span = Span { start: self.position, end: self.position + length };
        let token = Token { kind, text: &self.source[span.range()], span };
        self.position = span.end;
        self.tokens.list.push(token);
        token
    }

    fn refuse(&mut self, length: usize, message: impl Into<String>) {
        let token = self.push(Kind::Broken(self.tokens.mistakes.len()), length);
        self.tokens.mistakes.push(Mistake::new(token.span, message));
    }

    /// One line, with those that brackets or a backslash join to it.
    fn line(&mut self, margins: &mut Margins) {
        let (margin, code) = self.rest().split_at(self.length_while(|c| matches!(c, ' ' | '\t')));
        if code.is_empty() || code.starts_with(['#', '\n']) {
            self.position += self.rest().find('\n').map_or(self.rest().len(), |end| end + 1);
            return;
        }
        match margins.step_to(margin) {
            Ok((kind, count)) => {
                for _ in 0..count {
                    self.push(kind, if kind == Kind::Indent { margin.len() } else { 0 });
                }
            }
            Err(message) => self.refuse(margin.len(), message),
        }
        self.position = self.source.len() - code.len();
        if code.starts_with('\\') {
            self.refuse(1, "A line cannot start with `\\`. Remove it.");
        }
        while let Some(first) = self.rest().chars().next() {
            if first == '\n' && self.open_brackets.is_empty() {
                self.push(Kind::Newline, 1);
                return;
            }
            self.token(first);
        }
        self.push(Kind::Newline, 0);
    }

    fn token(&mut self, first: char) {
        let rest = self.rest();
        match first {
            ' ' | '\t' | '\n' => self.position += 1,
            '#' => self.position += self.length_while(|character| character != '\n'),
            '\\' if rest.starts_with("\\\n") && rest.len() > 2 => self.position += 2,
            '"' | '\'' => self.text(0),
            _ if number::starts(rest) => _ = self.push(Kind::Number, number::length(rest)),
            _ if first == '_' || is_xid_start(first) => self.word(),
            _ => self.symbol(first),
        }
    }

    fn word(&mut self) {
        let (word, after) = self.rest().split_at(self.length_while(is_xid_continue));
        if after.starts_with(['"', '\'']) && text::is_prefix(word) {
            self.text(word.len());
        } else if let Some(message) = strays::in_name(word) {
            self.refuse(word.len(), message);
        } else {
            self.push(
                if KEYWORDS.contains(&word) { Kind::Keyword } else { Kind::Name },
                word.len(),
            );
        }
    }

    fn text(&mut self, prefix_length: usize) {
        let quoted = &self.rest()[prefix_length..];
        let quote = text::opening_quote(quoted);
        match text::length(quoted) {
            Ok(length) => _ = self.push(Kind::Text, prefix_length + length),
            Err(length) => {
                let message = if quoted[..length].contains(['”', '’']) {
                    format!("This text ends with a curly quote. Type a straight `{quote}` there.")
                } else {
                    format!("This text never ends. Add `{quote}` after its last character.")
                };
                self.refuse(prefix_length + length, message);
            }
        }
    }

    fn symbol(&mut self, first: char) {
        if let Some((symbol, message)) = strays::foreign_symbol(self.rest()) {
            return self.refuse(symbol.len(), message);
        }
        let mut likely = SYMBOLS.iter().filter(|symbol| symbol.starts_with(first));
        match likely.find(|&symbol| self.rest().starts_with(symbol)).copied() {
            Some("(" | "[" | "{") => {
                let opener = self.push(Kind::Symbol, 1);
                self.open_brackets.push(opener);
            }
            Some(bracket @ (")" | "]" | "}")) => self.close(bracket),
            Some(symbol) => _ = self.push(Kind::Symbol, symbol.len()),
            None => self.refuse(first.len_utf8(), strays::character(first)),
        }
    }

    fn close(&mut self, bracket: &str) {
        // Looking further would be slow, and the parser never gets that deep.
        let mut nearest = self.open_brackets.iter().rev().take(MAX_DEPTH);
        if let Some(skipped) = nearest.position(|opener| closer(opener.text) == bracket) {
            let first_skipped = self.open_brackets.len() - skipped;
            self.tokens.unclosed.extend(self.open_brackets.drain(first_skipped..));
            self.open_brackets.pop();
            self.push(Kind::Symbol, 1);
        } else if let Some(Token { text: opener, .. }) = self.open_brackets.pop() {
            let wanted = closer(opener);
            self.refuse(1, format!("A `{bracket}` cannot close a `{opener}`. Write `{wanted}`."));
        } else if bracket == "}" {
            self.refuse(1, "Remove this `}`. In Python a block ends where its indentation ends.");
        } else {
            let message = format!(
                "This `{bracket}` has nothing to close. Remove it, or add the bracket that opens it."
            );
            self.refuse(1, message);
        }
    }
}
