//! Names that belong to `for` loops.

use std::collections::BTreeSet;

use super::{Use, locals, mentions, walk::assigned_by};
use crate::{
    Span,
    syntax::tree::{Block, Expression, Form, Function, Statement},
};

/// The names that only `for` assigns to, in loops that are not within each other, and that are read only there.
pub fn loop_names(block: &[Statement]) -> BTreeSet<&str> {
    let (loops, all) = (loops(block), mentions(block));
    let is_only_there = |name: &&str| {
        let binding = loops.iter().filter(|(target, _)| assigned_by(target).contains(name));
        let within = binding.map(|(_, body)| {
            let own: Vec<_> = mentions(body).into_iter().filter(|it| it.name == *name).collect();
            own.iter().all(|it| it.how == Use::Read).then_some(1 + own.len())
        });
        within.sum::<Option<usize>>() == Some(all.iter().filter(|it| it.name == *name).count())
    };
    let names: BTreeSet<_> = loops.iter().flat_map(|(target, _)| assigned_by(target)).collect();
    names.into_iter().filter(is_only_there).collect()
}

/// The same among a function's own variables, without its parameters.
pub fn own_loop_names(function: &Function) -> BTreeSet<&str> {
    let own = locals(function).split_off(function.parameters.len());
    loop_names(&function.body).into_iter().filter(|name| own.contains(name)).collect()
}

/// Whether the name at `span` is one that a `for` assigns to.
pub fn is_counter(block: &[Statement], span: Span) -> bool {
    loops(block).iter().any(|(target, _)| target.span.range().contains(&span.start))
}

/// The target and the body of each `for`, however deep.
fn loops(block: &[Statement]) -> Vec<(&Expression, &Block)> {
    block
        .iter()
        .flat_map(|statement| match &statement.form {
            Form::For { target, body, .. } => [vec![(target, body)], loops(body)].concat(),
            Form::While { body, .. } => loops(body),
            Form::If { branches, otherwise } => branches
                .iter()
                .map(|it| &it.1)
                .chain([otherwise])
                .flat_map(|body| loops(body))
                .collect(),
            _ => Vec::new(),
        })
        .collect()
}
