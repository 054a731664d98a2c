//! Keeps the parser's recursion, and the tree that it makes, within `MAX_DEPTH`.

use super::parser::Parser;
use super::tree::{Clause, Expression, Piece, Term};
use super::{MAX_DEPTH, Parsed, refuse};
use crate::Span;

impl Parser<'_> {
    /// Reads with `rule`, one level further in.
    pub fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_DEPTH {
            return too_deep(self.previous().span);
        }
        self.depth += 1;
        let parsed = rule(self);
        self.depth -= 1;
        parsed
    }

    /// The expression that has been read since `start`. A chain such as `a + b + c` is read in a
    /// loop and grows at its root, so only measuring it tells how deep it is.
    pub fn node(&self, start: Span, term: Term) -> Parsed<Expression> {
        let expression = Expression { span: self.since(start), term };
        if self.depth + height(&expression) > MAX_DEPTH {
            return too_deep(expression.span);
        }
        Ok(expression)
    }
}

fn too_deep<T>(span: Span) -> Parsed<T> {
    let message = format!(
        "Brackets, blocks and operators go more than {MAX_DEPTH} deep here. \
         Split this into smaller steps."
    );
    refuse(span, message)
}

fn height(expression: &Expression) -> usize {
    match &expression.term {
        Term::None
        | Term::Truth(_)
        | Term::Whole(_)
        | Term::Fraction(_)
        | Term::Text(_)
        | Term::Ellipsis
        | Term::Name(_) => 0,
        Term::Format(pieces) => above(pieces.iter().filter_map(|piece| match piece {
            Piece::Text(_) => None,
            Piece::Value(value, _) => Some(value),
        })),
        Term::Tuple(items) | Term::List(items) => above(items),
        Term::Unary(_, inner) | Term::Attribute(inner, _) => 1 + height(inner),
        Term::Binary(left, _, right)
        | Term::And(left, right)
        | Term::Or(left, right)
        | Term::Index(left, right) => above([&**left, right]),
        Term::Choice { condition, then, otherwise } => above([&**condition, then, otherwise]),
        Term::Call(function, arguments) => {
            above(arguments.iter().map(|argument| &argument.value).chain([&**function]))
        }
        Term::Slice(items, bounds) => {
            above(bounds.iter().flatten().chain([items]).map(Box::as_ref))
        }
        // Each link or clause runs inside the one before it.
        Term::Compare(first, links) => {
            links.len() - 1 + above(links.iter().map(|(_, next)| next).chain([&**first]))
        }
        Term::Comprehension { item, clauses } => {
            let heights = clauses.iter().map(|clause| match clause {
                Clause::For { target, items } => height(target).max(height(items)),
                Clause::If(condition) => height(condition),
            });
            clauses.len() + heights.fold(height(item), usize::max)
        }
    }
}

fn above<'a>(children: impl IntoIterator<Item = &'a Expression>) -> usize {
    1 + children.into_iter().map(height).max().unwrap_or(0)
}
