//! `while` and `for`.

use dotcade_core::engines::script::machine::{Cause, Op};

use super::{
    Checked, Checker, compare::compare_words, convert::tuple_of, expression::Named, flow::Flow,
    operator::on_wholes,
};
use crate::{
    Span,
    kind::Kind,
    names::{Use, mentions},
    plan::{Node, Place, Step, Value, VariableId},
    syntax::tree::{Block, Expression, Term},
};

/// Adds the steps of one turn of a loop, which gets that turn's item.
pub type Turn<'t, 'a> = &'t mut dyn FnMut(&mut Checker<'a>, Value, &mut Vec<Step>) -> Checked<()>;

/// What a `for` goes through.
enum Source {
    Range([Value; 3]),
    /// `enumerate`, with its start.
    Numbered(Box<Source>, Value),
    Items(Value, Span),
}

impl<'a> Checker<'a> {
    pub(super) fn repeat(
        &mut self,
        condition: &'a Expression,
        body: &'a Block,
        steps: &mut Vec<Step>,
    ) -> Checked<()> {
        let test = self.condition(condition)?;
        self.loop_while(test, steps, |this, steps| {
            steps.extend(this.block(body));
            Ok(())
        });
        Ok(())
    }

    fn loop_while(
        &mut self,
        test: Value,
        steps: &mut Vec<Step>,
        body: impl FnOnce(&mut Self, &mut Vec<Step>) -> Checked<()>,
    ) {
        let known = test.constant().map(|constant| constant.is_true());
        if known != Some(false) {
            steps.push(Step::While(test, self.loop_body(known.is_none(), body)));
        }
    }

    fn loop_body(
        &mut self,
        can_end: bool,
        body: impl FnOnce(&mut Self, &mut Vec<Step>) -> Checked<()>,
    ) -> Vec<Step> {
        let exit = if can_end { self.flow.clone() } else { Flow::UNREACHED };
        self.frame_mut().loop_exits.push(exit);
        let steps = self.steps(body);
        self.flow = self.frame_mut().loop_exits.pop().expect("it was pushed");
        steps
    }

    pub(super) fn for_loop(
        &mut self,
        target: &'a Expression,
        items: &'a Expression,
        body: &'a Block,
        steps: &mut Vec<Step>,
    ) -> Checked<()> {
        if self.is_only_for_loops(target) {
            let bound = self.frame().bound.len();
            let checked = self.each(items, None, steps, &mut |this, value, steps| {
                let value = this.hold(value, steps);
                this.bind(target, value, steps)?;
                this.note_loop_names(bound, items.span, body);
                steps.extend(this.block(body));
                Ok(())
            });
            self.frame_mut().bound.truncate(bound);
            return checked;
        }
        // A variable that nothing else changes meanwhile can do the counting itself.
        let counter = match &target.term {
            Term::Name(name)
                if let Named::Variable(id) = self.named(name)
                    && !(self.variables[id.0].is_global
                        && self.globals.changed_by_functions.contains(name.as_str()))
                    && !mentions(body)
                        .iter()
                        .any(|it| it.name == name && it.how == Use::Assigned) =>
            {
                Some(id).filter(|id| self.variables[id.0].cell.kind == Kind::Whole)
            }
            _ => None,
        };
        self.each(items, counter, steps, &mut |this, value, steps| {
            match counter.filter(
                |&id| matches!(value.node, Node::Read(place) if place == Place::Variable(id)),
            ) {
                Some(id) => {
                    this.admit(id, value, target.span)?;
                    steps.extend(this.note_assigned(id));
                }
                None => steps.push(Step::Scope(
                    None,
                    this.steps(|this, steps| this.assign(target, value, steps)),
                )),
            }
            steps.extend(this.block(body));
            Ok(())
        })
    }

    /// Whether nothing sees these names outside their loops, so that each loop may give them another kind.
    fn is_only_for_loops(&self, target: &Expression) -> bool {
        match &target.term {
            Term::Name(name) => {
                self.instances[self.frame().instance.0].loop_names.contains(name.as_str())
            }
            Term::Tuple(all) | Term::List(all) => all.iter().all(|it| self.is_only_for_loops(it)),
            _ => false,
        }
    }

    pub(super) fn each(
        &mut self,
        items: &'a Expression,
        counter: Option<VariableId>,
        steps: &mut Vec<Step>,
        turn: Turn<'_, 'a>,
    ) -> Checked<()> {
        let source = self.source(items, steps)?;
        self.go_through(source, counter, steps, turn)
    }

    /// Works out all that a loop needs before its first turn, in Python's order.
    fn source(&mut self, items: &'a Expression, steps: &mut Vec<Step>) -> Checked<Source> {
        let span = items.span;
        match self.lazy_call(items) {
            Some(("range", arguments)) => self.range(arguments, span, steps).map(Source::Range),
            Some((_, arguments)) => {
                let (inner, start) = self.enumerated(arguments, span)?;
                let inner = self.source(inner, steps)?;
                let start = start.map_or(Ok(Value::whole(0)), |start| self.value(start))?;
                let start = self.whole(start, "`enumerate` needs", span)?;
                Ok(Source::Numbered(inner.into(), self.hold(start, steps)))
            }
            None => Ok(Source::Items(self.held_items(items, steps)?, span)),
        }
    }

    fn held_items(&mut self, items: &'a Expression, steps: &mut Vec<Step>) -> Checked {
        let (span, value) = (items.span, self.value(items)?);
        let value = match self.required(value)? {
            text if text.kind == Kind::Text => text,
            number if number.kind.is_number() => {
                return self.refuse(span, "`for` cannot go through a number. To count up to it, put `range(...)` around it.");
            }
            other => self.coerce(other, "Iterable", "`for` needs", span, 0)?,
        };
        // The library never assigns to a list that it is going through.
        Ok(if self.is_in_library() { self.share(value, steps) } else { self.hold(value, steps) })
    }

    fn go_through(
        &mut self,
        source: Source,
        counter: Option<VariableId>,
        steps: &mut Vec<Step>,
        turn: Turn<'_, 'a>,
    ) -> Checked<()> {
        match source {
            Source::Range(bounds) => self.count(bounds, counter, steps, turn),
            Source::Items(items, span) => self.each_item(items, span, steps, turn),
            Source::Numbered(inner, start) => {
                let before = on_wholes(Op::Subtract, start, Value::whole(1));
                let (place, number) = self.temporary(before, steps);
                let next = Step::Assign(place, on_wholes(Op::Add, number.clone(), Value::whole(1)));
                self.go_through(*inner, None, steps, &mut |this, item, steps| {
                    steps.push(next.clone());
                    turn(this, tuple_of(vec![number.clone(), item]), steps)
                })
            }
        }
    }

    /// As in Python, a list that changes meanwhile is followed by its places.
    fn each_item(
        &mut self,
        value: Value,
        span: Span,
        steps: &mut Vec<Step>,
        turn: Turn<'_, 'a>,
    ) -> Checked<()> {
        let length = self.length(value.clone(), span)?;
        if value.kind == Kind::Text || length.constant().is_some() {
            let length = self.hold(length, steps);
            return self.count(
                [Value::whole(0), length, Value::whole(1)],
                None,
                steps,
                &mut |this, index, steps| {
                    let item = this.item(value.clone(), index, span, span)?;
                    turn(this, item, steps)
                },
            );
        }
        let (place, index) = self.temporary(Value::whole(-1), steps);
        let next = Step::Assign(place, on_wholes(Op::Add, index.clone(), Value::whole(1)));
        self.loop_while(
            compare_words(Op::IfLess, index.clone(), length).after(vec![next]),
            steps,
            |this, steps| {
                let item = this.item(value, index, span, span)?;
                turn(this, item, steps)
            },
        );
        Ok(())
    }

    /// The bounds are constant or held.
    fn count(
        &mut self,
        [start, stop, step]: [Value; 3],
        counter: Option<VariableId>,
        steps: &mut Vec<Step>,
        turn: Turn<'_, 'a>,
    ) -> Checked<()> {
        let is_within = |this: &mut Self, number: &Value| {
            let [up, down] = [Op::IfLess, Op::IfGreater]
                .map(|op| compare_words(op, number.clone(), stop.clone()));
            this.either(
                compare_words(Op::IfGreater, step.clone(), Value::whole(0)),
                up,
                down,
                Span::default(),
            )
        };
        if step.known_whole().is_none_or(|step| step == 0) {
            steps.push(Step::Require(step.clone(), Cause::BadNumber));
        }
        let has_turn = is_within(self, &start)?.constant().map(|constant| constant.is_true());
        if has_turn == Some(false) {
            return Ok(());
        }
        if step.known_whole() == Some(1) {
            let counter =
                counter.map_or_else(|| self.temporary(start.clone(), steps).0, Place::Variable);
            let number = Value { kind: Kind::Whole, node: Node::Read(counter) };
            let body = self.loop_body(true, |this, steps| turn(this, number, steps));
            steps.push(Step::Count { counter, start, stop, body });
            return Ok(());
        }
        let (place, next) = self.temporary(start, steps);
        let test = is_within(self, &next)?;
        self.loop_while(test, steps, |this, steps| {
            let (_, number) = this.temporary(next.clone(), steps);
            steps.push(Step::Assign(place, on_wholes(Op::Add, next, step.clone())));
            turn(this, number, steps)
        });
        Ok(())
    }
}
