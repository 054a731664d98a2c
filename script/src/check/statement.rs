//! Statements and blocks.

use super::{Checked, Checker, Never, flow::Flow};
use crate::{
    Span, library,
    names::assigned_by,
    plan::{Step, Value},
    syntax::tree::{Block, Expression, Form, Function, Operator, Statement, Term},
};

impl<'a> Checker<'a> {
    pub(super) fn block(&mut self, block: &'a [Statement]) -> Vec<Step> {
        let mut steps = Vec::new();
        self.depth += 1;
        for statement in block {
            if self.flow.is_reached() {
                steps.push(
                    self.scope(statement.span, |this, steps| this.statement(statement, steps)),
                );
            }
        }
        self.depth -= 1;
        steps
    }

    pub(super) fn scope(
        &mut self,
        span: Span,
        build: impl FnOnce(&mut Self, &mut Vec<Step>) -> Checked<()>,
    ) -> Step {
        let line = (!self.is_in_library()).then(|| self.line_of(span));
        Step::Scope(line, self.steps(build))
    }

    /// The steps that `build` adds, up to any that nothing follows.
    pub(super) fn steps(
        &mut self,
        build: impl FnOnce(&mut Self, &mut Vec<Step>) -> Checked<()>,
    ) -> Vec<Step> {
        let mut steps = Vec::new();
        if let Err(Never(last)) = build(self, &mut steps) {
            steps.extend(last);
            self.flow.stop();
        }
        steps
    }

    fn statement(
        &mut self,
        Statement { span, form }: &'a Statement,
        steps: &mut Vec<Step>,
    ) -> Checked<()> {
        match form {
            // A docstring, or text that stands for a comment.
            Form::Expression(Expression { term: Term::Text(_), .. }) => {}
            Form::Expression(Expression { term: Term::Compare(..), .. }) => {
                return self.refuse(*span, "This compares, and does nothing with the answer. To give a value, write one `=`.");
            }
            Form::Expression(Expression { term: Term::Binary(left, operator, _), .. })
                if matches!(left.term, Term::Name(_) | Term::Attribute(..))
                    && let Some(sign) = match operator {
                        Operator::Add => Some('+'),
                        Operator::Subtract => Some('-'),
                        _ => None,
                    } =>
            {
                return self.refuse(*span, format!("This does a sum, and does nothing with the answer. To change the value, write `{sign}=` in place of `{sign}`."));
            }
            Form::Expression(expression) => steps.extend(self.value(expression)?.effects()),
            Form::Assign { targets, value } => {
                let mistakes = self.mistakes.len();
                let assigned = self.assignment(targets, value, steps);
                if assigned.is_err() && self.mistakes.len() == mistakes {
                    targets.iter().flat_map(assigned_by).for_each(|name| self.note_attempt(name));
                }
                return assigned;
            }
            Form::Update { target, operator, value } => {
                return self.update(target, *operator, value, *span, steps);
            }
            Form::Delete { items, index } => {
                let [list, index] = self.pair(items, index)?;
                let (list, _) = self.changeable(list, items.span)?;
                let index = self.whole(index, "A place in square brackets must be", *span)?;
                steps.extend(self.call_library("_delete", vec![list, index], *span)?.effects());
            }
            Form::If { branches, otherwise } => return self.branches(branches, otherwise, steps),
            Form::While { condition, body } => return self.repeat(condition, body, steps),
            Form::For { target, items, body } => return self.for_loop(target, items, body, steps),
            Form::Break => {
                let flow = self.flow.clone();
                self.frame_mut().loop_exits.last_mut().expect("it is in a loop").merge(&flow);
                return Err(Never(vec![Step::Break]));
            }
            Form::Continue => return Err(Never(vec![Step::Continue])),
            Form::Return(value) => {
                let value = value.as_ref().map_or(Ok(Value::NONE), |value| self.value(value))?;
                return self.leave(value, *span);
            }
            Form::Def(function) if !self.is_in_library() => return self.define(function, steps),
            Form::Class { name, .. } if name.text == "game" && self.pass == 1 => {
                self.declare_game()
            }
            Form::ImportFrom { module, names } if names.is_empty() => {
                for entry in
                    library::NAMES.values().filter(|entry| entry.import() == Some(&module.text))
                {
                    steps.extend(self.mark_made(entry.name, module.span)?);
                }
            }
            Form::Import(names) | Form::ImportFrom { names, .. } => {
                for name in names.iter().map(|alias| &alias.known_as) {
                    steps.extend(self.mark_made(&name.text, name.span)?);
                }
            }
            Form::Pass | Form::Global(_) | Form::Def(_) | Form::Class { .. } => {}
        }
        Ok(())
    }

    /// Python works out a function's defaults once, where it is defined.
    fn define(&mut self, function: &'a Function, steps: &mut Vec<Step>) -> Checked<()> {
        for (place, parameter) in function.parameters.iter().enumerate() {
            if let Some(default) = &parameter.default {
                let (value, id) = (self.value(default)?, self.default_of(function, place));
                steps.extend(self.store(id, value, default.span)?);
            }
        }
        steps.extend(self.mark_made(&function.name.text, function.name.span)?);
        Ok(())
    }

    /// A function or an import has a variable that holds nothing, to tell whether it is there yet.
    fn mark_made(&mut self, name: &str, span: Span) -> Checked<Vec<Step>> {
        let id = self.global(name, false);
        self.store(id, Value::NONE, span)
    }

    fn branches(
        &mut self,
        branches: &'a [(Expression, Block)],
        otherwise: &'a Block,
        steps: &mut Vec<Step>,
    ) -> Checked<()> {
        // A long row of `elif` must not take a long row of calls, so it is nested from its end.
        let (mut taken, mut after, mut last) = (Vec::new(), Flow::UNREACHED, otherwise.as_slice());
        for (condition, body) in branches {
            let checked = self.condition(condition);
            let test = self.settle(checked);
            match test.constant().filter(|_| self.flow.is_reached()) {
                Some(constant) if constant.is_true() => {
                    last = body;
                    break;
                }
                Some(_) => {}
                None => {
                    let (before, line) = (self.flow.clone(), self.line_of(condition.span));
                    let body = self.block(body);
                    after.merge(&std::mem::replace(&mut self.flow, before));
                    taken.push(((!self.is_in_library()).then_some(line), test, body));
                }
            }
            if !self.flow.is_reached() {
                break;
            }
        }
        let mut rest = self.block(last);
        for (line, test, body) in taken.into_iter().rev() {
            rest = vec![Step::Scope(line, vec![Step::If(test, body, rest)])];
        }
        steps.extend(rest);
        self.flow.merge(&after);
        Ok(())
    }
}
