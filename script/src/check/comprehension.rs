//! List comprehensions, whose names are their own.

use super::{Checked, Checker};
use crate::{
    Span,
    constant::Constant,
    kind::Kind,
    names,
    plan::{Node, Step, Value},
    syntax::tree::{Clause, Expression, Term},
};

impl<'a> Checker<'a> {
    pub(super) fn comprehension(
        &mut self,
        item: &'a Expression,
        clauses: &'a [Clause],
        span: Span,
    ) -> Checked {
        let list = self.list_site(span, 0);
        self.lists.change(list);
        let bound = self.frame().bound.len();
        if let Some(early) = names::used_too_early(clauses) {
            return self.refuse(early.span, format!("`{}` gets its value from a later `for` in these brackets. Use another name there.", early.name));
        }
        let checked = self.with_steps(|this, steps| {
            let result =
                this.hold(Value { kind: Kind::List(list), node: Node::NewList(Vec::new()) }, steps);
            this.clauses(clauses, item, &result, steps)?;
            Ok(result)
        });
        self.frame_mut().bound.truncate(bound);
        checked
    }

    fn clauses(
        &mut self,
        clauses: &'a [Clause],
        item: &'a Expression,
        result: &Value,
        steps: &mut Vec<Step>,
    ) -> Checked<()> {
        match clauses {
            [Clause::For { target, items }, rest @ ..] => {
                self.each(items, None, steps, &mut |this, value, steps| {
                    let value = this.hold(value, steps);
                    this.bind(target, value, steps)?;
                    this.clauses(rest, item, result, steps)
                })
            }
            [Clause::If(condition), rest @ ..] => {
                let test = self.condition(condition)?;
                if test.constant().is_none_or(Constant::is_true) {
                    let before = self.flow.clone();
                    let then = self.steps(|this, steps| this.clauses(rest, item, result, steps));
                    steps.push(Step::If(test, then, Vec::new()));
                    self.flow = before;
                }
                Ok(())
            }
            [] => {
                let value = self.value(item)?;
                let append =
                    self.call_method("_List", "append", vec![result.clone(), value], item.span)?;
                steps.extend(append.effects());
                Ok(())
            }
        }
    }

    pub(super) fn bind(
        &mut self,
        target: &'a Expression,
        value: Value,
        steps: &mut Vec<Step>,
    ) -> Checked<()> {
        match &target.term {
            Term::Name(name) => self.frame_mut().bound.push((name, value)),
            Term::Tuple(targets) | Term::List(targets) => {
                for (target, part) in
                    targets.iter().zip(self.unpack(value, targets.len(), target.span, steps)?)
                {
                    self.bind(target, part, steps)?;
                }
            }
            _ => return self.refuse(target.span, "Put a plain name after this `for`."),
        }
        Ok(())
    }
}
