//! Plain values and brackets, and the calls, indexes and attributes that follow them.

use super::parser::{Dialect, Parser};
use super::token::Kind;
use super::tree::{Argument, Clause, Expression, Term};
use super::{Parsed, number, refuse};
use crate::Span;

impl Parser<'_> {
    pub fn primary(&mut self) -> Parsed<Expression> {
        let start = self.peek().span;
        let mut value = self.atom()?;
        loop {
            let term = if self.eat("(") {
                let arguments =
                    self.nested(|parser| parser.until(")", Vec::new(), Self::argument))?;
                Term::Call(value.into(), arguments)
            } else if self.eat("[") {
                self.nested(|parser| parser.subscript(value))?
            } else if self.eat(".") {
                Term::Attribute(value.into(), self.name()?)
            } else {
                return Ok(value);
            };
            value = self.node(start, term)?;
        }
    }

    fn atom(&mut self) -> Parsed<Expression> {
        let token = self.peek();
        let term = match token.kind {
            Kind::Name => {
                self.scope.used_names.insert(token.text);
                Term::Name(self.advance().text.into())
            }
            Kind::Number => {
                number::value(self.advance().text).or_else(|message| refuse(token.span, message))?
            }
            Kind::Text => self.texts()?,
            _ if self.eat("None") => Term::None,
            _ if self.eat("True") => Term::Truth(true),
            _ if self.eat("False") => Term::Truth(false),
            _ if self.dialect == Dialect::Library && self.eat("...") => Term::Ellipsis,
            _ if self.eat("[") => self.nested(Self::list)?,
            _ if self.eat("(") => return self.parenthesised(token.span),
            _ => return Err(self.no_value()),
        };
        self.node(token.span, term)
    }

    fn parenthesised(&mut self, start: Span) -> Parsed<Expression> {
        let mut items =
            self.nested(|parser| parser.until(")", Vec::new(), |parser, _| parser.expression()))?;
        let is_tuple = items.len() != 1 || self.token(self.position - 2).is(",");
        if is_tuple { self.node(start, Term::Tuple(items)) } else { Ok(items.remove(0)) }
    }

    fn list(&mut self) -> Parsed<Term> {
        if self.eat("]") {
            return Ok(Term::List(Vec::new()));
        }
        let first = self.expression()?;
        if self.at("for") {
            return Ok(Term::Comprehension { item: first.into(), clauses: self.clauses()? });
        }
        self.until("]", vec![first], |parser, _| parser.expression()).map(Term::List)
    }

    fn clauses(&mut self) -> Parsed<Vec<Clause>> {
        let mut clauses = Vec::new();
        while !self.eat("]") {
            clauses.push(if let Some(target) = self.after("for", Self::loop_target)? {
                Clause::For { target, items: self.disjunction()? }
            } else if let Some(condition) = self.after("if", Self::disjunction)? {
                Clause::If(condition)
            } else if self.at("else") {
                let message =
                    "Put `if` and `else` before the `for`: `[a if x else b for x in items]`.";
                return refuse(self.peek().span, message);
            } else {
                return Err(self.expected("`]`"));
            });
        }
        Ok(clauses)
    }

    fn argument(&mut self, earlier: &[Argument]) -> Parsed<Argument> {
        if !(self.peek().is_word() && self.peek_second().is("=")) {
            let value = self.expression()?;
            if earlier.last().is_some_and(|argument| argument.keyword.is_some()) {
                let message =
                    "Move this before the values that have a name and `=`, or name it too.";
                return refuse(value.span, message);
            }
            return Ok(Argument { keyword: None, value });
        }
        let keyword = self.name()?;
        let mut keywords = earlier.iter().filter_map(|argument| argument.keyword.as_ref());
        if keywords.any(|other| other.text == keyword.text) {
            return refuse(keyword.span, format!("`{}` is given twice. Remove one.", keyword.text));
        }
        self.advance();
        Ok(Argument { keyword: Some(keyword), value: self.expression()? })
    }

    fn subscript(&mut self, items: Expression) -> Parsed<Term> {
        let start = match self.bound()? {
            Some(index) if self.eat("]") => return Ok(Term::Index(items.into(), index)),
            // As in the annotation `tuple[int, int]`.
            Some(first)
                if self.at(",")
                    && (self.dialect == Dialect::Library
                        || self.written(items.span) == "tuple") =>
            {
                let start = first.span;
                let kinds = self.until("]", vec![*first], |parser, _| parser.expression())?;
                return Ok(Term::Index(items.into(), self.node(start, Term::Tuple(kinds))?.into()));
            }
            Some(_) if self.at(",") => {
                let message = "Give each index its own square brackets, as in `grid[y][x]`.";
                return refuse(self.peek().span, message);
            }
            None if self.at("]") => {
                let message = "Put an index between the square brackets, as in `items[0]`. \
                               A new list is written `items = []`.";
                return refuse(self.previous().span.to(self.peek().span), message);
            }
            start => start,
        };
        let stop = self.after(":", Self::bound)?.flatten();
        let step = self.after(":", Self::bound)?.flatten();
        self.expect("]")?;
        Ok(Term::Slice(items.into(), [start, stop, step]))
    }

    fn bound(&mut self) -> Parsed<Option<Box<Expression>>> {
        if self.at(":") || self.at("]") { Ok(None) } else { Ok(Some(self.expression()?.into())) }
    }
}
