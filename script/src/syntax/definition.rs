//! What only stands directly in a module: functions, imports and the library's classes.

use std::mem::replace;

use super::block::take_docstring;
use super::parser::{Parser, Scope};
use super::token::Kind;
use super::tree::{Alias, Form, Function, Name, Parameter, Statement, Term};
use super::{Parsed, refuse};
use crate::Span;

const NO_CLASSES: &str = "Scripts do not have classes. Use functions, \
                          and give an actor attributes of your own, as in `alien.hits = 3`.";
const NO_DECORATORS: &str = "Scripts do not have decorators. Remove this line.";
const NO_STARS: &str =
    "Scripts do not have `*args` or `**kwargs`. Name each parameter, or take a list.";

impl Parser<'_> {
    pub fn definition(&mut self) -> Parsed<Statement> {
        if self.depth > 0 {
            let outer = if self.scope.is_function { "another function" } else { "a block" };
            let message = format!(
                "Scripts cannot have a `def` inside {outer}. Move it out, to the left edge."
            );
            return refuse(self.peek().span, message);
        }
        let (span, function) = self.function()?;
        self.scope.used_names.insert(self.written(function.name.span));
        Ok(Statement { span, form: Form::Def(function) })
    }

    fn function(&mut self) -> Parsed<(Span, Function)> {
        if self.at("@") {
            self.only_in_library(NO_DECORATORS)?;
        }
        let decorator = self.after("@", Self::expression)?;
        self.eat_kind(Kind::Newline);
        let keyword = self.peek();
        self.expect("def")?;
        let name = self.name()?;
        if !self.eat("(") {
            let message = format!("Add `()` after the name: `def {}():`.", name.text);
            return Err(self.stuck(self.gap(), message));
        }
        let parameters = self.until(")", Vec::new(), Self::parameter)?;
        let result = self.after("->", Self::expression)?;
        let span = self.since(keyword.span);

        let names = parameters.iter().map(|parameter| self.written(parameter.name.span)).collect();
        let inner = Scope { is_function: true, parameters: names, ..Scope::default() };
        let outer = replace(&mut self.scope, inner);
        let mut body = self.block(keyword)?;
        self.scope = outer;
        let docstring = take_docstring(&mut body);
        Ok((span, Function { name, decorator, parameters, result, docstring, body }))
    }

    fn parameter(&mut self, earlier: &[Parameter]) -> Parsed<Parameter> {
        if self.at("*") || self.at("**") {
            self.only_in_library(NO_STARS)?;
        }
        if matches!(self.peek().kind, Kind::Number | Kind::Text) {
            let message =
                "Write a name here, as in `def jump(height):`. The value goes in the call.";
            return refuse(self.peek().span, message);
        }
        let is_keyword_only = earlier.iter().any(|parameter| parameter.takes_the_rest);
        let takes_the_rest = !is_keyword_only && self.eat("*");
        let name = self.name()?;
        let text = &name.text;
        if earlier.iter().any(|parameter| parameter.name.text == *text) {
            return refuse(name.span, format!("Two parameters are called `{text}`. Rename one."));
        }
        let annotation = self.after(":", Self::expression)?;
        let default = if takes_the_rest { None } else { self.after("=", Self::expression)? };
        let follows_default = earlier.last().is_some_and(|parameter| parameter.default.is_some());
        if follows_default && default.is_none() && !takes_the_rest && !is_keyword_only {
            let message = format!(
                "Move `{text}` before the parameters that have `=`, or give it a value too."
            );
            return refuse(name.span, message);
        }
        Ok(Parameter { name, takes_the_rest, annotation, default })
    }

    pub fn class(&mut self) -> Parsed<Statement> {
        self.only_in_library(NO_CLASSES)?;
        let keyword = self.advance();
        if self.depth > 0 {
            return refuse(keyword.span, "Move this class out, to the left edge.");
        }
        let name = self.name()?;
        let span = self.since(keyword.span);
        self.expect(":")?;
        let is_indented = self.eat_kind(Kind::Newline) && self.eat_kind(Kind::Indent);
        let mut opening = Vec::new();
        if !self.at("def") && !self.at("@") {
            self.simple_statements(&mut opening)?;
        }
        let docstring = take_docstring(&mut opening);
        if let Some(stray) = opening.iter().find(|statement| !is_filler(statement)) {
            return refuse(stray.span, "A class holds only a docstring and methods.");
        }
        let mut methods = Vec::new();
        while is_indented && !self.eat_kind(Kind::Dedent) {
            methods.push(self.nested(Self::function)?.1);
        }
        Ok(Statement { span, form: Form::Class { name, docstring, methods } })
    }

    pub fn import(&mut self) -> Parsed<Form> {
        let keyword = self.advance();
        if self.depth > 0 {
            return refuse(
                keyword.span,
                "Move this `import` to the top of the script, at the left edge.",
            );
        }
        if keyword.is("import") {
            let modules = self.separated(Self::alias)?;
            if self.at("from") {
                return refuse(
                    self.peek().span,
                    "Put `from` first, as in `from random import randint`.",
                );
            }
            return Ok(Form::Import(modules));
        }
        let module = self.imported_name()?;
        self.expect("import")?;
        let names = if self.eat("*") {
            Vec::new()
        } else if self.eat("(") {
            let first = self.alias()?;
            self.until(")", vec![first], |parser, _| parser.alias())?
        } else {
            self.separated(Self::alias)?
        };
        Ok(Form::ImportFrom { module, names })
    }

    fn alias(&mut self) -> Parsed<Alias> {
        let name = self.imported_name()?;
        let known_as = self.after("as", Self::name)?.unwrap_or_else(|| name.clone());
        Ok(Alias { name, known_as })
    }

    fn imported_name(&mut self) -> Parsed<Name> {
        if let Some(dot) = [self.peek(), self.peek_second()].into_iter().find(|token| token.is("."))
        {
            let message = "Scripts import names without dots, as in `from random import randint`.";
            return refuse(dot.span, message);
        }
        self.name()
    }
}

/// `pass` or `...`
fn is_filler(statement: &Statement) -> bool {
    match &statement.form {
        Form::Expression(expression) => expression.term == Term::Ellipsis,
        form => *form == Form::Pass,
    }
}
