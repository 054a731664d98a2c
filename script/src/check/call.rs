//! Finds the function that a call means.

use super::{Checked, Checker, attribute::Owner, expression::Named};
use crate::{
    Span,
    constant::Constant,
    kind::Kind,
    library::{self, Role},
    plan::{Step, Value},
    syntax::tree::{Argument, Expression, Function, Term},
};

impl<'a> Checker<'a> {
    pub(super) fn call(
        &mut self,
        callee: &'a Expression,
        arguments: &'a [Argument],
        span: Span,
    ) -> Checked {
        self.with_steps(|this, steps| {
            let (function, is_library, receiver) = this.callee(callee, steps)?;
            if is_library && let Some(checked) = this.special_form(function, arguments, span, steps)
            {
                return checked;
            }
            let values = this.arguments(function, is_library, receiver, arguments, span, steps)?;
            if is_library && library::is_intrinsic(function) {
                return this.intrinsic(&function.name.text, values, span);
            }
            this.enter(function, is_library, values, span)
        })
    }

    /// The function, whether it is the library's, and the value before its dot.
    fn callee(
        &mut self,
        callee: &'a Expression,
        steps: &mut Vec<Step>,
    ) -> Checked<(&'a Function, bool, Option<Value>)> {
        let (named, name) = match &callee.term {
            Term::Name(name) => (self.named(name), name),
            Term::Attribute(owner, name) => match self.owner(owner)? {
                Owner::Module(module) => (self.module_member(module, name)?, &name.text),
                owner
                    if let Some(method) =
                        self.member(&owner, &name.text, |role| role == Role::Method) =>
                {
                    return Ok((method, true, Some(self.required(owner.into_value())?)));
                }
                owner => (Named::Bound(self.attribute(owner, name, callee.span)?), &name.text),
            },
            _ => {
                return self.refuse(
                    callee.span,
                    "Round brackets after a value try to call it. Is a `*` or a comma missing?",
                );
            }
        };
        match named {
            Named::Function { function, is_library } => {
                let is_imported = is_library && !self.is_in_library() && self.globals.is_bound(name) && matches!(callee.term, Term::Name(_));
                if !is_library || is_imported {
                    let made = self.global(name, false);
                    steps.extend(self.read(made, callee.span)?.effects());
                }
                Ok((function, is_library, None))
            }
            Named::Module(_) => self.refuse(callee.span, format!("`{name}` is a module. Name a function in it, after a dot.")),
            Named::Variable(_) if library::NAMES.get(name.as_str()).is_some_and(|it| matches!(it.meaning, library::Meaning::Function(_))) => {
                self.refuse(callee.span, format!("Your variable `{name}` hides the function `{name}`. Give the variable another name."))
            }
            _ => self.refuse(callee.span, format!("`{name}` is not a function, so it takes no round brackets.")),
        }
    }

    /// A function of the author's that `taker` will call later.
    pub(super) fn callback(&mut self, expression: &'a Expression, taker: &str) -> Checked {
        let span = expression.span;
        let function = match &expression.term {
            Term::Name(name)
                if let Named::Function { function, is_library: false } = self.named(name) =>
            {
                let made = self.global(name, false);
                self.read(made, span)?;
                function
            }
            Term::Call(_, arguments) if arguments.is_empty() => {
                return self.refuse(
                    span,
                    format!(
                        "Leave out the `()` here, so that `{taker}` can call the function later."
                    ),
                );
            }
            _ => {
                return self.refuse(
                    span,
                    format!(
                        "`{taker}` needs the name of a function that you have made with `def`."
                    ),
                );
            }
        };
        if !function.parameters.is_empty() {
            let name = &function.name.text;
            return self.refuse(
                span,
                format!(
                    "`{taker}` has no values to give to `{name}`. Write it as `def {name}():`."
                ),
            );
        }
        let id = self.instance_for(function, false, &[]);
        if !self.callbacks.contains(&id) {
            self.callbacks.push(id);
            self.has_grown = true;
        }
        Ok(Value::known(Kind::Callback, &Constant::Callback(id)))
    }
}
