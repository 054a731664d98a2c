//! Statements that have no block.

use super::expression::updating;
use super::parser::Parser;
use super::token::Kind;
use super::tree::{Block, Expression, Form, Name, Operator, Statement, Term};
use super::{Parsed, refuse};

impl Parser<'_> {
    /// The rest of a line, which may hold several with `;` between them.
    pub fn simple_statements(&mut self, block: &mut Block) -> Parsed<()> {
        loop {
            let (first, start) = (self.position, self.peek().span);
            let form = self.simple_statement().and_then(|form| self.ended(form));
            let form = form.map_err(|mistake| self.foreign_statement(first).unwrap_or(mistake))?;
            block.push(Statement { span: self.since(start), form });
            self.eat(";");
            if self.eat_kind(Kind::Newline) {
                return Ok(());
            }
        }
    }

    fn ended(&self, form: Form) -> Parsed<Form> {
        if self.at_end_of_statement() { Ok(form) } else { Err(self.leftover()) }
    }

    fn at_end_of_statement(&self) -> bool {
        self.peek().ends_line() || self.at(";")
    }

    fn simple_statement(&mut self) -> Parsed<Form> {
        let token = self.peek();
        match token.text {
            _ if token.kind != Kind::Keyword => self.assignment_or_expression(),
            _ if self.peek_second().is("=") => Err(self.keyword_as_name()),
            "pass" | "break" | "continue" => self.jump(),
            "return" => self.return_statement(),
            "del" => self.delete(),
            "global" => {
                self.advance();
                self.separated(Self::global).map(Form::Global)
            }
            "import" | "from" => self.import(),
            "if" | "while" | "for" | "def" => {
                refuse(token.span, format!("Start a new line for this `{}`.", token.text))
            }
            _ => self.assignment_or_expression(),
        }
    }

    fn jump(&mut self) -> Parsed<Form> {
        let keyword = self.advance();
        match keyword.text {
            "pass" => Ok(Form::Pass),
            word if self.scope.open_loops == 0 => {
                let message = format!(
                    "`{word}` only works inside a `for` or `while` loop. \
                     Indent it into one, or remove it."
                );
                refuse(keyword.span, message)
            }
            "break" => Ok(Form::Break),
            _ => Ok(Form::Continue),
        }
    }

    fn return_statement(&mut self) -> Parsed<Form> {
        let keyword = self.advance();
        if !self.scope.is_function {
            let message =
                "`return` only works inside a function. Indent it into one, or remove it.";
            return refuse(keyword.span, message);
        }
        let value = if self.at_end_of_statement() { None } else { Some(self.expressions()?) };
        Ok(Form::Return(value))
    }

    fn delete(&mut self) -> Parsed<Form> {
        self.advance();
        let target = self.expressions()?;
        let Term::Index(items, index) = target.term else {
            let message = "In a script, `del` only takes one item out of a list, as in \
                           `del items[0]`. To empty a name, set it to `None`.";
            return refuse(target.span, message);
        };
        Ok(Form::Delete { items: *items, index: *index })
    }

    fn global(&mut self) -> Parsed<Name> {
        let name = self.name()?;
        let text = self.written(name.span);
        if self.scope.parameters.contains(text) {
            let message = format!(
                "`{text}` is a parameter, so it cannot be `global` too. Rename the parameter."
            );
            return refuse(name.span, message);
        }
        if self.scope.used_names.contains(text) {
            let message = if self.scope.is_function {
                format!(
                    "`{text}` is used above this line. Move `global {text}` to the top of the function."
                )
            } else {
                format!(
                    "`global {text}` belongs inside the function that changes `{text}`. Move it there."
                )
            };
            return refuse(name.span, message);
        }
        self.scope.globals.insert(text);
        Ok(name)
    }

    fn assignment_or_expression(&mut self) -> Parsed<Form> {
        let mut value = self.expressions()?;
        if self.at(":") {
            return self.annotated_assignment(value);
        }
        if let (Kind::Symbol, Some(operator)) = (self.peek().kind, updating(self.peek().text)) {
            return self.update(value, operator);
        }
        let mut targets = Vec::new();
        while self.eat("=") {
            check_target(&value)?;
            targets.push(value);
            value = self.expressions()?;
        }
        Ok(if targets.is_empty() {
            Form::Expression(value)
        } else {
            Form::Assign { targets, value }
        })
    }

    fn update(&mut self, target: Expression, operator: Operator) -> Parsed<Form> {
        let symbol = self.advance().text;
        if matches!(target.term, Term::Tuple(_) | Term::List(_)) {
            let message =
                format!("`{symbol}` changes one thing at a time. Give each its own line.");
            return refuse(target.span, message);
        }
        check_target(&target)?;
        Ok(Form::Update { target, operator, value: self.expressions()? })
    }

    /// `lives: int = 3`
    fn annotated_assignment(&mut self, target: Expression) -> Parsed<Form> {
        let colon = self.advance().span;
        if self.at_end_of_statement() {
            let message = "Only a line that starts with a word like `if`, `for` or `def` ends \
                           with `:`. Add that word, or remove the `:`.";
            return refuse(colon, message);
        }
        let is_single =
            matches!(target.term, Term::Name(_) | Term::Attribute(..) | Term::Index(..));
        if !(is_single && names_a_kind(&self.expression()?) && self.eat("=")) {
            return refuse(colon, "To give a name a value, write `=`, as in `lives = 3`.");
        }
        if matches!(&target.term, Term::Name(name) if self.scope.globals.contains(name.as_str())) {
            let message =
                "A `global` name cannot have a `:` here. Remove all between it and the `=`.";
            return refuse(colon, message);
        }
        Ok(Form::Assign { targets: vec![target], value: self.expressions()? })
    }
}

/// An annotation is dropped, so it must be one that does nothing when Python works it out.
fn names_a_kind(annotation: &Expression) -> bool {
    match &annotation.term {
        Term::None | Term::Name(_) | Term::Text(_) | Term::Ellipsis => true,
        Term::Attribute(module, _) => names_a_kind(module),
        Term::Tuple(kinds) => kinds.iter().all(names_a_kind),
        Term::Index(left, right) | Term::Binary(left, Operator::Or, right) => {
            names_a_kind(left) && names_a_kind(right)
        }
        _ => false,
    }
}

pub fn check_target(target: &Expression) -> Parsed<()> {
    let message = match &target.term {
        Term::Name(_) | Term::Attribute(..) | Term::Index(..) => return Ok(()),
        Term::Tuple(targets) | Term::List(targets) => {
            return targets.iter().try_for_each(check_target);
        }
        Term::Slice(..) => "Scripts cannot set a slice. Set its items one by one, in a loop.",
        Term::Call(..) => {
            "A call cannot be given a value. For an item of a list, use square brackets: `items[0]`."
        }
        Term::Binary(left, Operator::Subtract, right) if left.span.end + 1 == right.span.start => {
            "A name cannot have a `-` in it. Write `_` instead."
        }
        _ => "Only a name can be given a value, as in `x = 5`. To compare two values, write `==`.",
    };
    refuse(target.span, message)
}
