//! Blocks, and the statements that choose and repeat them.

use super::parser::Parser;
use super::statement::check_target;
use super::token::{Kind, Token};
use super::tree::{Block, Expression, Form, Module, Statement, Term};
use super::{Parsed, refuse};
use crate::{Mistake, Span};

/// CPython's own limit.
const MAX_LOOPS: usize = 20;

const COUNTING: &str =
    "Python writes this loop as `for i in range(10):`, which counts from 0 to 9.";

/// Takes out the text that `block` starts with, if it does.
pub fn take_docstring(block: &mut Block) -> Option<String> {
    let Form::Expression(Expression { term: Term::Text(text), .. }) = &block.first()?.form else {
        return None;
    };
    let docstring = text.clone();
    block.remove(0);
    Some(docstring)
}

impl Parser<'_> {
    pub fn module(&mut self) -> Parsed<Module> {
        let mut body = self.statements_until(Kind::End)?;
        Ok(Module { docstring: take_docstring(&mut body), body })
    }

    fn statements_until(&mut self, end: Kind) -> Parsed<Block> {
        let mut block = Block::new();
        while !self.eat_kind(end) {
            self.statement(&mut block)?;
        }
        Ok(block)
    }

    fn statement(&mut self, block: &mut Block) -> Parsed<()> {
        let token = self.peek();
        if token.kind == Kind::Indent {
            let message = match self.position {
                0 => "Remove the space before this line. A script starts at the left edge.",
                _ => "This line is indented too far. Line it up with the line above.",
            };
            return Err(self.comment_ahead().unwrap_or(Mistake::new(token.span, message)));
        }
        let statement = match token.text {
            _ if self.peek_second().is("=") => return self.simple_statements(block),
            "if" => self.if_statement()?,
            "while" => self.while_loop()?,
            "for" => self.for_loop()?,
            "def" | "@" => self.definition()?,
            "class" => self.class()?,
            word @ ("elif" | "else") => {
                let message = format!(
                    "This `{word}` has no `if`. Line it up with its `if`, \
                     and indent every line between them."
                );
                return refuse(token.span, message);
            }
            _ => return self.simple_statements(block),
        };
        block.push(statement);
        Ok(())
    }

    /// The colon of the line that starts with `keyword`, and its block.
    pub fn block(&mut self, keyword: Token) -> Parsed<Block> {
        if !self.eat(":") {
            return Err(self.no_colon(keyword));
        }
        self.nested(|parser| {
            if !parser.eat_kind(Kind::Newline) {
                let mut block = Block::new();
                parser.simple_statements(&mut block)?;
                return Ok(block);
            }
            if !parser.eat_kind(Kind::Indent) {
                return Err(parser.no_block(keyword));
            }
            parser.statements_until(Kind::Dedent)
        })
    }

    fn no_block(&self, keyword: Token) -> Mistake {
        let (next, word) = (self.peek(), keyword.text);
        if matches!(next.kind, Kind::Dedent | Kind::End) || next.is_any(&["elif", "else", "def"]) {
            let message = format!(
                "This `{word}` needs an indented line under it. Write `pass` there to do nothing."
            );
            return Mistake::new(keyword.span, message);
        }
        let message =
            format!("Indent this line by four more spaces, to put it inside the `{word}`.");
        self.stuck(next.span, message)
    }

    fn if_statement(&mut self) -> Parsed<Statement> {
        let (span, first) = self.branch()?;
        let mut branches = vec![first];
        while self.at("elif") {
            branches.push(self.branch()?.1);
        }
        let keyword = self.peek();
        let otherwise = if self.eat("else") { self.block(keyword)? } else { Block::new() };
        Ok(Statement { span, form: Form::If { branches, otherwise } })
    }

    fn branch(&mut self) -> Parsed<(Span, (Expression, Block))> {
        let keyword = self.advance();
        if keyword.is("elif") && self.at(":") {
            return refuse(
                keyword.span,
                "`elif` needs a condition. For all other cases, write `else:`.",
            );
        }
        let condition = self.expression()?;
        Ok((self.since(keyword.span), (condition, self.block(keyword)?)))
    }

    fn while_loop(&mut self) -> Parsed<Statement> {
        let keyword = self.advance();
        let condition = self.expression()?;
        let span = self.since(keyword.span);
        Ok(Statement { span, form: Form::While { condition, body: self.loop_body(keyword)? } })
    }

    fn for_loop(&mut self) -> Parsed<Statement> {
        let keyword = self.advance();
        let divider = self.line_from(self.position).find(|token| token.is_any(&["in", "=", ";"]));
        if divider.is_some_and(|token| !token.is("in")) {
            return refuse(keyword.span, COUNTING);
        }
        let target = self.loop_target()?;
        let items = self.expressions()?;
        let span = self.since(keyword.span);
        Ok(Statement { span, form: Form::For { target, items, body: self.loop_body(keyword)? } })
    }

    /// What follows a `for`, up to and with its `in`.
    pub fn loop_target(&mut self) -> Parsed<Expression> {
        let target = self.bare_tuple(Self::primary)?;
        if !self.eat("in") {
            let message = "A `for` needs a name and then `in`, as in `for i in range(10):`.";
            return refuse(self.peek().span, message);
        }
        check_target(&target)?;
        Ok(target)
    }

    fn loop_body(&mut self, keyword: Token) -> Parsed<Block> {
        if self.scope.open_loops == MAX_LOOPS {
            let message = format!(
                "Only {MAX_LOOPS} loops fit inside each other. Move the inner ones into a function."
            );
            return refuse(keyword.span, message);
        }
        self.scope.open_loops += 1;
        let body = self.block(keyword)?;
        self.scope.open_loops -= 1;
        if self.at("else") {
            let message = format!(
                "Scripts do not have `else` after `{}`. Line it up with an `if`, \
                 or set a name to `True` in the loop and test that afterwards.",
                keyword.text
            );
            return refuse(self.peek().span, message);
        }
        Ok(body)
    }
}
