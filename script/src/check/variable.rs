//! What is known of each variable, and reading and changing one.

use dotcade_core::engines::script::{machine::Cause, stage::Shared};

use super::{Checked, Checker, expression::Named, stop};
use crate::{
    Span,
    constant::Constant,
    kind::Kind,
    names::{self, Binding},
    plan::{Node, Place, Step, Value, VariableId},
};

/// What all the values that get somewhere have in common. It only ever grows less exact.
#[derive(Clone)]
pub struct Cell {
    pub kind: Kind,
    known: Known,
}

#[derive(Clone, PartialEq)]
enum Known {
    Nothing,
    Always(Constant),
    Varies,
}

impl Cell {
    pub const EMPTY: Self = Self { kind: Kind::Unknown, known: Known::Nothing };

    pub fn varying(kind: Kind) -> Self {
        Self { kind, known: Known::Varies }
    }

    /// A number that starts at zero.
    pub fn zero(kind: Kind) -> Self {
        Self { known: Known::Always(Constant::Whole(0).widened(&kind)), kind }
    }

    pub fn constant(&self) -> Option<&Constant> {
        match &self.known {
            Known::Always(constant) => Some(constant),
            Known::Nothing | Known::Varies => None,
        }
    }

    /// Whether it needs memory.
    pub fn varies(&self) -> bool {
        self.known == Known::Varies
    }
}

pub struct Variable {
    pub name: String,
    pub cell: Cell,
    pub is_global: bool,
    pub is_library: bool,
    pub shared: Option<Shared>,
    pub is_read: bool,
    /// Whether the run can stop within an assignment to it.
    is_attempted: bool,
    /// The assignment that last widened its kind.
    widened_at: Span,
    /// A variable that tells whether it has a value, once some reading is found to need that.
    pub flag: Option<VariableId>,
}

impl<'a> Checker<'a> {
    pub(super) fn new_variable(
        &mut self,
        name: &str,
        is_global: bool,
        is_library: bool,
    ) -> VariableId {
        let (name, cell, widened_at) = (name.into(), Cell::EMPTY, Span::default());
        self.variables.push(Variable {
            name,
            cell,
            is_global,
            is_library,
            shared: None,
            is_read: false,
            is_attempted: false,
            widened_at,
            flag: None,
        });
        VariableId(self.variables.len() - 1)
    }

    /// The library's globals are apart from the author's.
    pub(super) fn global(&mut self, name: &str, is_library: bool) -> VariableId {
        let key = (is_library, name.into());
        self.global_variables.get(&key).copied().unwrap_or_else(|| {
            let id = self.new_variable(name, true, is_library);
            self.global_variables.insert(key, id);
            id
        })
    }

    /// `cell` with `value` let in too, unless their kinds clash.
    pub(super) fn admitted(&mut self, cell: &Cell, value: &Value) -> Option<Cell> {
        let kind = self.lists.join(&cell.kind, &value.kind)?;
        let known = match (&cell.known, value.constant().map(|it| it.widened(&kind))) {
            (Known::Nothing, Some(new)) => Known::Always(new),
            (Known::Always(old), Some(new)) if old.widened(&kind) == new => Known::Always(new),
            _ => Known::Varies,
        };
        self.has_grown |= kind != self.lists.settled(&cell.kind) || known != cell.known;
        Some(Cell { kind, known })
    }

    /// Lets `value` into the variable, and gives it in the variable's kind.
    pub(super) fn admit(&mut self, id: VariableId, value: Value, span: Span) -> Checked {
        let old = self.variables[id.0].cell.clone();
        let Some(cell) = self.admitted(&old, &value) else {
            let Variable { name, widened_at, .. } = &self.variables[id.0];
            let (line, held) = (self.line_of(*widened_at), self.lists.describe(&old.kind));
            let message = format!(
                "`{name}` holds {held} in line {line}, but this gives it {}. A name keeps one kind of value, so use another name here.",
                self.describe(&value)
            );
            return self.refuse(span, message);
        };
        if cell.kind != self.lists.settled(&old.kind) {
            self.variables[id.0].widened_at = self.blamed(span);
        }
        let value = self.convert(value, &cell.kind);
        self.variables[id.0].cell = cell;
        Ok(value)
    }

    pub(super) fn store(&mut self, id: VariableId, value: Value, span: Span) -> Checked<Vec<Step>> {
        let value = self.admit(id, value, span)?;
        let variable = &self.variables[id.0];
        // Memory starts as zeros, which the core also takes for an empty list.
        let is_there =
            variable.cell.constant().is_some_and(|it| variable.shared.is_none() || !it.is_true());
        let is_needed = !is_there && (variable.is_read || variable.shared.is_some());
        let mut steps = if is_needed {
            vec![Step::Assign(Place::Variable(id), value)]
        } else {
            value.effects()
        };
        steps.extend(self.note_assigned(id));
        Ok(steps)
    }

    /// If it never gets a value, the fault is that assignment's, which the run will tell.
    pub(super) fn note_attempt(&mut self, name: &'a str) {
        if let Named::Variable(id) = self.named(name) {
            self.has_grown |= !std::mem::replace(&mut self.variables[id.0].is_attempted, true);
        }
    }

    pub(super) fn note_assigned(&mut self, id: VariableId) -> Option<Step> {
        let flag = self.variables[id.0].flag.filter(|_| !self.flow.is_assigned(id));
        if !self.variables[id.0].is_library {
            self.flow.assign(id);
        }
        flag.map(|flag| Step::Assign(Place::Variable(flag), Value::truth(true)))
    }

    pub(super) fn read(&mut self, id: VariableId, span: Span) -> Checked {
        self.has_grown |= !std::mem::replace(&mut self.variables[id.0].is_read, true);
        let Variable { name, cell, is_global, is_library, flag, .. } = &self.variables[id.0];
        let kind = self.lists.settled(&cell.kind);
        if kind == Kind::Unknown && self.variables[id.0].is_attempted {
            return stop([], Cause::NotAssigned);
        }
        if kind == Kind::Unknown {
            let message = match self.globals.get(name) {
                Some(Binding::Variable) if !is_global => names::missing_global(name),
                Some(Binding::Function(_)) => format!(
                    "`{name}` is not made yet when this line runs. Move its `def` further up."
                ),
                Some(Binding::Module(_) | Binding::Library(_)) if *is_global => {
                    format!(
                        "`{name}` is not imported yet when this line runs. Move the `import` to the top."
                    )
                }
                _ => format!(
                    "`{name}` has no value yet when this line runs. Give it one first, such as `{name} = 0`."
                ),
            };
            return self.refuse(span, message);
        }
        let value = match cell.constant() {
            Some(constant) => Value::known(kind, constant),
            None => Value { kind, node: Node::Read(Place::Variable(id)) },
        };
        if *is_library || self.flow.is_assigned(id) {
            return Ok(value);
        }
        let (flag, is_global) = (*flag, *is_global);
        let flag = flag.unwrap_or_else(|| {
            let flag = self.new_variable("", is_global, true);
            self.variables[flag.0].cell = Cell::varying(Kind::Truth);
            (self.variables[id.0].flag, self.has_grown) = (Some(flag), true);
            flag
        });
        self.flow.assign(id);
        let is_assigned = Value { kind: Kind::Truth, node: Node::Read(Place::Variable(flag)) };
        Ok(value.after(vec![Step::Require(is_assigned, Cause::NotAssigned)]))
    }

    /// A few words on why `value` is a fraction, if it is a variable that was made one.
    pub(super) fn why_fraction(&self, value: &Value) -> String {
        match value.node {
            Node::Read(Place::Variable(id)) if !self.variables[id.0].is_library => {
                let Variable { name, widened_at, .. } = &self.variables[id.0];
                format!("line {} makes `{name}` a fraction", self.line_of(*widened_at))
            }
            _ => "this is a fraction".into(),
        }
    }
}
