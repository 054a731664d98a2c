//! Finds the names that statements use.

use crate::{
    Span,
    syntax::tree::{Clause, Expression, Form, Piece, Statement, Term},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Read,
    Assigned,
    DeclaredGlobal,
}

#[derive(Clone, Copy)]
pub struct Mention<'a> {
    pub name: &'a str,
    pub span: Span,
    pub how: Use,
}

/// In the order of the text. Functions' bodies and comprehensions' own names are left out.
pub fn mentions(block: &[Statement]) -> Vec<Mention<'_>> {
    let mut walk = Walk::default();
    walk.block(block);
    walk.found.sort_by_key(|mention| mention.span.start);
    walk.found
}

/// The names that an assignment to `target` gives values.
pub fn assigned_by(target: &Expression) -> Vec<&str> {
    let mut walk = Walk::default();
    walk.target(target);
    walk.found.iter().filter(|it| it.how == Use::Assigned).map(|it| it.name).collect()
}

/// A comprehension's own name, where it is read before its `for` has given it a value.
pub fn used_too_early(clauses: &[Clause]) -> Option<Mention<'_>> {
    let mut walk = Walk::default();
    walk.clauses(clauses);
    let assigned_at =
        |name: &str| walk.found.iter().position(|it| it.how == Use::Assigned && it.name == name);
    let is_early = |&(place, mention): &(usize, &Mention)| {
        assigned_at(mention.name).is_some_and(|at| at > place)
    };
    walk.found.iter().enumerate().find(is_early).map(|(_, mention)| *mention)
}

#[derive(Default)]
struct Walk<'a> {
    found: Vec<Mention<'a>>,
}

impl<'a> Walk<'a> {
    fn block(&mut self, block: &'a [Statement]) {
        for statement in block {
            self.statement(&statement.form);
        }
    }

    fn statement(&mut self, form: &'a Form) {
        match form {
            Form::Expression(value) | Form::Return(Some(value)) => self.read(value),
            Form::Assign { targets, value } => {
                self.read(value);
                targets.iter().for_each(|target| self.target(target));
            }
            Form::Update { target, value, .. } => {
                self.read(target);
                self.read(value);
                self.target(target);
            }
            Form::Delete { items, index } => self.all([items, index]),
            Form::If { branches, otherwise } => {
                for (condition, body) in branches {
                    self.read(condition);
                    self.block(body);
                }
                self.block(otherwise);
            }
            Form::While { condition, body } => {
                self.read(condition);
                self.block(body);
            }
            Form::For { target, items, body } => {
                self.read(items);
                self.target(target);
                self.block(body);
            }
            Form::Def(function) => self.all(function.parameters.iter().flat_map(|it| &it.default)),
            Form::Global(names) => {
                let how = Use::DeclaredGlobal;
                self.found.extend(names.iter().map(|it| Mention {
                    name: &it.text,
                    span: it.span,
                    how,
                }));
            }
            Form::Break | Form::Continue | Form::Pass | Form::Return(None) => {}
            Form::Class { .. } | Form::Import(_) | Form::ImportFrom { .. } => {}
        }
    }

    fn target(&mut self, target: &'a Expression) {
        match &target.term {
            Term::Name(name) => {
                self.found.push(Mention { name, span: target.span, how: Use::Assigned })
            }
            Term::Tuple(targets) | Term::List(targets) => {
                targets.iter().for_each(|it| self.target(it))
            }
            _ => self.read(target),
        }
    }

    fn all(&mut self, expressions: impl IntoIterator<Item = &'a Expression>) {
        expressions.into_iter().for_each(|expression| self.read(expression));
    }

    fn read(&mut self, expression: &'a Expression) {
        match &expression.term {
            Term::None
            | Term::Truth(_)
            | Term::Whole(_)
            | Term::Fraction(_)
            | Term::Text(_)
            | Term::Ellipsis => {}
            Term::Name(name) => {
                self.found.push(Mention { name, span: expression.span, how: Use::Read })
            }
            Term::Format(pieces) => self.all(pieces.iter().filter_map(|piece| match piece {
                Piece::Value(value, _) => Some(value),
                Piece::Text(_) => None,
            })),
            Term::Tuple(items) | Term::List(items) => self.all(items),
            Term::Comprehension { item, clauses } => self.comprehension(item, clauses),
            Term::Unary(_, inner) | Term::Attribute(inner, _) => self.read(inner),
            Term::Binary(left, _, right)
            | Term::And(left, right)
            | Term::Or(left, right)
            | Term::Index(left, right) => {
                self.all([&**left, right]);
            }
            Term::Compare(first, rest) => {
                self.all([&**first].into_iter().chain(rest.iter().map(|it| &it.1)))
            }
            Term::Choice { condition, then, otherwise } => {
                self.all([&**condition, then, otherwise])
            }
            Term::Call(function, arguments) => {
                self.all([&**function].into_iter().chain(arguments.iter().map(|it| &it.value)));
            }
            Term::Slice(items, bounds) => {
                self.all([items].into_iter().chain(bounds.iter().flatten()).map(|it| &**it))
            }
        }
    }

    /// Leaves out the first list, which is worked out before the comprehension's names exist.
    fn clauses(&mut self, clauses: &'a [Clause]) {
        for (place, clause) in clauses.iter().enumerate() {
            match clause {
                Clause::For { target, items } => {
                    self.all((place > 0).then_some(items));
                    self.target(target);
                }
                Clause::If(condition) => self.read(condition),
            }
        }
    }

    fn comprehension(&mut self, item: &'a Expression, clauses: &'a [Clause]) {
        if let Some(Clause::For { items, .. }) = clauses.first() {
            self.read(items);
        }
        let mut inner = Walk::default();
        inner.clauses(clauses);
        inner.read(item);
        let is_own = |name| inner.found.iter().any(|it| it.how == Use::Assigned && it.name == name);
        self.found.extend(inner.found.iter().filter(|mention| !is_own(mention.name)));
    }
}
