//! Goes through every expression in a script.

use crate::syntax::tree::{Clause, Expression, Form, Statement, Term};

/// An expression, and what it stands in.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub expression: &'a Expression,
    /// The name that its statement gives a value, or nothing.
    pub name: &'a str,
    /// The function that it is in, or nothing.
    pub function: &'a str,
}

impl<'a> Found<'a> {
    /// If it calls `function`, the arguments that have no keyword.
    pub fn arguments_to(&self, function: &str) -> Option<Vec<&'a Expression>> {
        let Term::Call(callee, arguments) = &self.expression.term else { return None };
        let plain = arguments.iter().filter(|it| it.keyword.is_none()).map(|it| &it.value);
        matches!(&callee.term, Term::Name(name) if name == function).then(|| plain.collect())
    }
}

/// In the order of the text, each before its parts.
pub fn expressions<'a>(block: &'a [Statement], function: &'a str) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    for Statement { form, .. } in block {
        let mut add = |name, value: &'a Expression, body: &'a [Statement]| {
            let mut waiting = vec![value];
            while let Some(expression) = waiting.pop() {
                found.push(Found { expression, name, function });
                waiting.extend(parts(expression).into_iter().rev());
            }
            found.extend(expressions(body, function));
        };
        match form {
            Form::Assign { targets, value } => add(name_of(&targets[0]), value, &[]),
            Form::Expression(value) | Form::Return(Some(value)) | Form::Update { value, .. } => {
                add("", value, &[]);
            }
            Form::While { condition: value, body } | Form::For { items: value, body, .. } => {
                add("", value, body);
            }
            Form::If { branches, otherwise } => {
                branches.iter().for_each(|(condition, body)| add("", condition, body));
                found.extend(expressions(otherwise, function));
            }
            Form::Def(inner) => found.extend(expressions(&inner.body, &inner.name.text)),
            _ => {}
        }
    }
    found
}

fn name_of(target: &Expression) -> &str {
    match &target.term {
        Term::Name(name) => name,
        Term::Attribute(_, name) => &name.text,
        _ => "",
    }
}

fn parts(expression: &Expression) -> Vec<&Expression> {
    match &expression.term {
        Term::Tuple(items) | Term::List(items) => items.iter().collect(),
        Term::Unary(_, inner) | Term::Attribute(inner, _) | Term::Slice(inner, _) => vec![inner],
        Term::Binary(left, _, right)
        | Term::And(left, right)
        | Term::Or(left, right)
        | Term::Index(left, right) => vec![left, right],
        Term::Compare(first, rest) => {
            [&**first].into_iter().chain(rest.iter().map(|it| &it.1)).collect()
        }
        Term::Choice { condition, then, otherwise } => vec![then, condition, otherwise],
        Term::Call(callee, arguments) => {
            [&**callee].into_iter().chain(arguments.iter().map(|it| &it.value)).collect()
        }
        Term::Comprehension { item, clauses } => {
            let lists = clauses.iter().map(|(Clause::For { items: it, .. } | Clause::If(it))| it);
            [&**item].into_iter().chain(lists).collect()
        }
        _ => Vec::new(),
    }
}
