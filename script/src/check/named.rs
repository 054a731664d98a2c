//! The author's names, as the checker has settled them, for whoever looks into a run.

use std::ops::RangeInclusive;

use super::{Checker, variable::Cell};
use crate::{
    Span,
    constant::Constant,
    kind::Kind,
    library,
    names::mentions,
    plan::{FunctionId, Node, Place, Shown, VariableId},
    syntax::tree::Block,
};

/// A variable, a loop's own name, or a field of actors.
pub struct Named {
    pub name: String,
    pub kind: Kind,
    /// Its value, if that is always the same, and so is kept nowhere.
    pub constant: Option<Constant>,
    /// What holds it, unless it is a field.
    pub place: Option<Place>,
    /// The words before it there, or in an actor.
    pub offset: usize,
    /// The variable that tells whether it has a value, if it needs one.
    pub flag: Option<VariableId>,
}

#[derive(Default)]
pub struct Names {
    pub globals: Vec<Named>,
    /// Each with its function, and the lines on which the name means it.
    pub locals: Vec<(FunctionId, RangeInclusive<usize>, Named)>,
    pub fields: Vec<Named>,
}

impl Names {
    /// What holds the names of the loops in `function`.
    pub fn shown_in(&self, function: FunctionId) -> Vec<Shown> {
        let own = self.locals.iter().filter(|it| it.0 == function);
        let shown = own.filter_map(|(_, lines, it)| {
            let place = it.place.filter(|place| matches!(place, Place::Temporary(_)))?;
            Some(Shown {
                place,
                words: it.offset..it.offset + it.kind.size(),
                lines: lines.clone(),
            })
        });
        shown.collect()
    }
}

impl Checker<'_> {
    /// Notes the names that the loop at `span` has bound, which are the last but for `outer`.
    pub(super) fn note_loop_names(&mut self, outer: usize, span: Span, body: &Block) {
        let Some(frame) = self.frames.last().filter(|frame| frame.file.is_none()) else { return };
        let mentions = mentions(body);
        for (name, value) in &frame.bound[outer..] {
            let Some(last) = mentions.iter().rfind(|it| it.name == *name) else { continue };
            let lines = self.line_of(span) + 1..=self.line_of(last.span);
            let (mut offset, mut whole) = (0, value);
            while let Node::Part(inner, words) = &whole.node {
                (offset, whole) = (offset + words, inner);
            }
            let (kind, constant, place) =
                (value.kind.clone(), value.constant().cloned(), value.place());
            let named = Named { name: name.to_string(), kind, constant, place, offset, flag: None };
            self.facts.names.locals.push((frame.instance, lines, named));
        }
    }

    pub(super) fn note_names(&mut self) {
        let named = |name: &str, cell: &Cell, place, offset, flag| {
            let (kind, constant) = (self.lists.settled(&cell.kind), cell.constant().cloned());
            Named { name: name.into(), kind, constant, place, offset, flag }
        };
        let variable = |id: VariableId| {
            let it = &self.variables[id.0];
            named(&it.name, &it.cell, Some(Place::Variable(id)), 0, it.flag)
        };
        let is_own =
            |id: &VariableId| self.variables[id.0].is_global && !self.variables[id.0].is_library;
        // The name of a function or of an import is a variable that is always `None`.
        let is_value = |it: &Named| it.constant != Some(Constant::None);
        let globals = (0..self.variables.len())
            .map(VariableId)
            .filter(is_own)
            .map(variable)
            .filter(is_value)
            .collect();
        let own = self.instances.iter().enumerate().filter(|(_, it)| !it.is_library);
        let locals = own.flat_map(|(id, it)| {
            it.locals.iter().map(move |local| (FunctionId(id), 0..=usize::MAX, variable(local.1)))
        });
        let mut locals: Vec<_> = locals.collect();
        let fields = self.fields.iter().zip(self.field_offsets());
        let fields = fields.filter(|(it, _)| library::is_public(it.name) && it.cell.varies());
        let fields =
            fields.map(|(it, offset)| named(it.name, &it.cell, None, offset, None)).collect();
        locals.append(&mut self.facts.names.locals);
        self.facts.names = Names { globals, locals, fields };
    }
}
