//! The parser's place in the tokens, and the steps that every rule is made of.

use std::collections::BTreeSet;
use std::mem::replace;

use super::lexer::Tokens;
use super::token::{Kind, Token, closer};
use super::tree::Name;
use super::{Parsed, refuse};
use crate::{Mistake, Span};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Script,
    Library,
}

/// What is known so far of the function being read, or of the main program.
#[derive(Default)]
pub struct Scope<'a> {
    pub is_function: bool,
    pub open_loops: usize,
    pub parameters: BTreeSet<&'a str>,
    pub used_names: BTreeSet<&'a str>,
    pub globals: BTreeSet<&'a str>,
}

pub struct Parser<'a> {
    pub source: &'a str,
    pub dialect: Dialect,
    pub scope: Scope<'a>,
    /// How many blocks, brackets and operators are open.
    pub depth: usize,
    /// The index of the next token.
    pub position: usize,
    tokens: Tokens<'a>,
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a str, tokens: Tokens<'a>, dialect: Dialect) -> Self {
        Self { source, dialect, scope: Scope::default(), depth: 0, position: 0, tokens }
    }

    /// Past the last token, every one is `End`.
    pub fn token(&self, index: usize) -> Token<'a> {
        self.tokens.list[index.min(self.tokens.list.len() - 1)]
    }

    pub fn peek(&self) -> Token<'a> {
        self.token(self.position)
    }

    pub fn peek_second(&self) -> Token<'a> {
        self.token(self.position + 1)
    }

    pub fn previous(&self) -> Token<'a> {
        self.token(self.position.saturating_sub(1))
    }

    /// The tokens from that index to the end of their line.
    pub fn line_from(&self, index: usize) -> impl Iterator<Item = Token<'a>> {
        (index..).map(|index| self.token(index)).take_while(|token| !token.ends_line())
    }

    pub fn advance(&mut self) -> Token<'a> {
        self.position += 1;
        self.previous()
    }

    pub fn at(&self, text: &str) -> bool {
        self.peek().is(text)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.at(text);
        self.position += usize::from(found);
        found
    }

    pub fn eat_kind(&mut self, kind: Kind) -> bool {
        let found = self.peek().kind == kind;
        self.position += usize::from(found);
        found
    }

    pub fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    /// What `rule` reads, if `text` comes first.
    pub fn after<T>(&mut self, text: &str, rule: fn(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        self.eat(text).then(|| rule(self)).transpose()
    }

    /// From `start` to the last token read.
    pub fn since(&self, start: Span) -> Span {
        start.to(self.previous().span)
    }

    /// The empty place right after the last token read, where something may be missing.
    pub fn gap(&self) -> Span {
        let end = self.previous().span.end;
        Span { start: end, end }
    }

    pub fn written(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    pub fn name(&mut self) -> Parsed<Name> {
        let Token { kind, text, span } = self.peek();
        if kind == Kind::Keyword {
            return Err(self.keyword_as_name());
        }
        if !self.eat_kind(Kind::Name) {
            return Err(self.expected("a name"));
        }
        Ok(Name { text: text.into(), span })
    }

    /// One or more of what `rule` reads, with commas between them.
    pub fn separated<T>(&mut self, rule: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![rule(self)?];
        while self.eat(",") {
            items.push(rule(self)?);
        }
        Ok(items)
    }

    /// Items up to and with `bracket`. The last may have a comma too. `rule` sees those before.
    pub fn until<T>(
        &mut self,
        bracket: &str,
        mut items: Vec<T>,
        mut rule: impl FnMut(&mut Self, &[T]) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        loop {
            if !items.is_empty() && !self.eat(",") && !self.at(bracket) {
                return Err(self.unfinished_item(bracket));
            }
            if self.eat(bracket) {
                return Ok(items);
            }
            items.push(rule(self, &items)?);
        }
    }

    /// Reads other tokens with `rule`, and comes back.
    pub fn detour<T>(&mut self, tokens: Tokens<'a>, rule: fn(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = (replace(&mut self.tokens, tokens), replace(&mut self.position, 0));
        let parsed = rule(self).map_err(|mistake| self.unclosed_bracket().unwrap_or(mistake));
        (self.tokens, self.position) = outer;
        parsed
    }

    /// Refuses the next token unless this is the library.
    pub fn only_in_library(&self, message: &str) -> Parsed<()> {
        if self.dialect == Dialect::Library { Ok(()) } else { refuse(self.peek().span, message) }
    }

    /// What the lexer found wrong with `token`.
    pub fn flaw(&self, token: Token) -> Option<Mistake> {
        let Kind::Broken(index) = token.kind else { return None };
        Some(self.tokens.mistakes[index].clone())
    }

    /// A bracket that is open here and never closes, which explains most mistakes after it.
    pub fn unclosed_bracket(&self) -> Option<Mistake> {
        let here = self.peek().span.start;
        let earlier = self.tokens.unclosed.iter().filter(|opener| opener.span.start < here);
        let opener = earlier.max_by_key(|opener| opener.span)?;
        // Text that never ends swallows the bracket, and is the real cause.
        let mut ahead = self.line_from(self.position);
        let flaw = ahead.find_map(|token| self.flaw(token));
        let line_end = self.source[here..].find('\n').map_or(self.source.len(), |end| here + end);
        if flaw.is_some_and(|flaw| flaw.span.start <= line_end) {
            return None;
        }
        let (text, closer) = (opener.text, closer(opener.text));
        let message = format!("This `{text}` is never closed. Add `{closer}` where it should end.");
        Some(Mistake::new(opener.span, message))
    }
}
