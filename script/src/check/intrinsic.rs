//! The library's functions whose body is `...`.

use dotcade_core::{
    engines::script::machine::{Op, Signal},
    input::Key,
};

use super::{
    Checked, Checker, Never,
    convert::{parts_of, present, tuple_of},
    expression::Named,
    machine,
};
use crate::{
    Span,
    constant::Constant,
    kind::Kind,
    library,
    names::Binding,
    plan::{Node, Step, Value},
    syntax::tree::{Argument, Expression, Form, Function, Statement, Term},
};

impl<'a> Checker<'a> {
    /// Those that need their arguments as they are written.
    pub(super) fn special_form(
        &mut self,
        function: &'a Function,
        arguments: &'a [Argument],
        span: Span,
        steps: &mut Vec<Step>,
    ) -> Option<Checked> {
        Some(match function.name.text.as_str() {
            "print" => self.print(function, arguments, span, steps),
            name @ ("range" | "enumerate") => self.refuse(
                span,
                format!("`{name}` is for `for`. To keep its items, put `list(...)` around it."),
            ),
            _ => return None,
        })
    }

    /// The name and arguments of a call of `range` or `enumerate`, which need no list in a loop.
    pub(super) fn lazy_call(
        &mut self,
        expression: &'a Expression,
    ) -> Option<(&'a str, &'a [Argument])> {
        let Term::Call(callee, arguments) = &expression.term else { return None };
        let Term::Name(name) = &callee.term else { return None };
        let Named::Function { function, is_library: true } = self.named(name) else { return None };
        let name = function.name.text.as_str();
        matches!(name, "range" | "enumerate").then_some((name, arguments))
    }

    /// As [`Self::value`], where only its items matter, so that a range may become a list.
    pub(super) fn iterable(&mut self, expression: &'a Expression) -> Checked {
        let span = expression.span;
        match self.lazy_call(expression) {
            None => self.value(expression),
            Some(("range", arguments)) => self.with_steps(|this, steps| {
                let bounds = this.range(arguments, span, steps)?;
                this.call_library("_numbers", bounds.into(), span)
            }),
            Some((_, arguments)) => {
                let (items, start) = self.enumerated(arguments, span)?;
                let items = self.iterable(items)?;
                let start = start.map_or(Ok(Value::whole(0)), |start| self.value(start))?;
                self.call_library("_places", vec![items, start], span)
            }
        }
    }

    /// Its start, stop and step, held.
    pub(super) fn range(
        &mut self,
        arguments: &'a [Argument],
        span: Span,
        steps: &mut Vec<Step>,
    ) -> Checked<[Value; 3]> {
        if !(1..=3).contains(&arguments.len()) || arguments.iter().any(|it| it.keyword.is_some()) {
            return self.refuse(
                span,
                "Write `range(stop)`, `range(start, stop)` or `range(start, stop, step)`.",
            );
        }
        let mut bounds = [0, 0, 1].map(Value::whole);
        for (bound, Argument { value: expression, .. }) in
            bounds[usize::from(arguments.len() == 1)..].iter_mut().zip(arguments)
        {
            let value = self.value(expression)?;
            let value = self.whole(value, "`range` needs", expression.span)?;
            *bound = self.hold(value, steps);
        }
        Ok(bounds)
    }

    pub(super) fn enumerated(
        &mut self,
        arguments: &'a [Argument],
        span: Span,
    ) -> Checked<(&'a Expression, Option<&'a Expression>)> {
        let mut matched =
            self.match_arguments(library::function("enumerate"), 0, arguments, span)?;
        matched.sort_by_key(|it| it.0);
        Ok((matched[0].1, matched.get(1).map(|it| it.1)))
    }

    pub(super) fn intrinsic(&mut self, name: &str, arguments: Vec<Value>, span: Span) -> Checked {
        let text =
            |value: &Value| value.known_text().expect("the library spells it out").to_owned();
        let done = |step| Ok(Value::NONE.after(vec![step]));
        let mut arguments = arguments.into_iter();
        let mut next = || arguments.next().expect("each parameter has a value");
        match name {
            "len" => self.length(next(), span),
            "knob" => self.knob([next(), next(), next()], span),
            "picture" => self.picture(&next(), &next(), span),
            "block" => self.solid_block(next(), next(), span),
            "_is" => Ok(Value::truth(is_of_kind(&next().kind, &text(&next())))),
            "_refuse" => {
                let message = text(&next());
                let Kind::Tuple(kinds) = next().kind else { unreachable!("it takes the rest") };
                let fill =
                    |message: String, kind| message.replacen("{}", &self.lists.describe(kind), 1);
                let message = kinds.iter().fold(message, fill);
                self.refuse(span, message)
            }
            "_stop" => super::stop([], machine::cause(&text(&next()))),
            "_signal" => match (machine::signal(&text(&next())), word(next())) {
                (Signal::End, value) => Err(Never(vec![Step::Signal(Signal::End, value)])),
                (signal, value) => done(Step::Signal(signal, value)),
            },
            "_get" => {
                let op = machine::op(&text(&next()));
                let result = Value::operate(op, Kind::Whole, word(next()), word(next()));
                // It sets these itself, so they are no constants.
                for name in ["_columns", "_rows"].into_iter().filter(|_| op == Op::ReadMap) {
                    let id = self.global(name, true);
                    self.admit(id, result.clone(), span)?;
                }
                Ok(result)
            }
            "_put" => {
                let (op, operands) = (machine::op(&text(&next())), [next(), next(), next()]);
                if let Kind::List(list) = operands[0].kind {
                    self.lists.change(list);
                }
                done(Step::Put(op, operands.map(word)))
            }
            "_word" => Ok(word(next())),
            "_part" => Ok(next().part(1, Kind::Whole)),
            "_as" => Ok(next().part(
                0,
                match text(&next()).as_str() {
                    "text" => Kind::Text,
                    "picture" => Kind::Picture,
                    "actor" => Kind::Actor,
                    _ => Kind::Actor.or_none(),
                },
            )),
            "_present" => self.required(next()),
            "_rest" => Ok(tuple_of(parts_of(&next()).split_off(1))),
            "_item_size" => {
                let Kind::List(list) = present(next()).kind else {
                    unreachable!("only lists have items")
                };
                Ok(Value::whole(2 * self.lists.item(list).item_size() as i16))
            }
            "_actor_size" => Ok(Value { kind: Kind::Whole, node: Node::ActorSize }),
            "_glide" => Ok(Value::NONE.after(self.glide(next(), next()))),
            "_has" => Ok(Value::truth(matches!(
                self.globals.get(&text(&next())),
                Some(Binding::Function(_))
            ))),
            "_handle" => self.handle(&text(&next()), next(), span),
            "_call" => {
                for id in self.callbacks.clone() {
                    self.visit(id, span)?;
                }
                Ok(Value { kind: Kind::None, node: Node::CallBack(next().into()) })
            }
            _ => unreachable!("{name} has no meaning"),
        }
    }

    fn handle(&mut self, name: &str, values: Value, span: Span) -> Checked {
        let Some(Binding::Function(function)) = self.globals.get(name) else {
            return Ok(Value::NONE);
        };
        let mut arguments = match values.node {
            Node::Words(parts) => parts,
            _ => parts_of(&values),
        };
        for place in arguments.len()..function.parameters.len() {
            arguments.push(self.default(function, false, place, span)?);
        }
        self.facts.has_on_press |= name == "on_press";
        self.facts.takes_other_keys |= name == "on_press" && has_else_for_key(function);
        // One that ends the run at once must not make the library's other branches look unreached.
        let before = self.flow.clone();
        let called = self.enter(function, false, arguments, span);
        let call = self.settle(called);
        self.flow = before;
        Ok(Value::NONE.after(call.effects()))
    }

    /// A script that names no key but hears them all, or has an `else` for the rest, wants the button.
    pub(super) fn note_keys(&mut self) {
        if self.facts.keys == 0 && self.facts.has_on_press || self.facts.takes_other_keys {
            self.facts.keys |= Key::Button as u8;
        }
    }
}

/// Whether it has an `if` that tests its key, and an `else` to that.
fn has_else_for_key(handler: &Function) -> bool {
    fn within(block: &[Statement], key: &str) -> bool {
        block.iter().any(|statement| {
            let Form::If { branches, otherwise } = &statement.form else { return false };
            let tests_key = |test: &Expression| {
                matches!(&test.term, Term::Compare(first, _) if matches!(&first.term, Term::Name(name) if name == key))
            };
            !otherwise.is_empty() && branches.iter().any(|(test, _)| tests_key(test))
                || branches.iter().map(|it| &it.1).chain([otherwise]).any(|inner| within(inner, key))
        })
    }
    handler.parameters.first().is_some_and(|key| within(&handler.body, &key.name.text))
}

/// Its first word, which of a fraction is its floor.
pub fn word(value: Value) -> Value {
    match value.constant() {
        _ if value.kind == Kind::None => Value::whole(0).after(value.effects()),
        Some(Constant::Text(text)) if text.len() == 1 => Value::whole(text.as_bytes()[0].into()),
        Some(constant) if let Some(number) = constant.number() => Value::whole(number.whole),
        _ => value.part(0, Kind::Whole),
    }
}

fn is_of_kind(kind: &Kind, name: &str) -> bool {
    match kind {
        _ if name == "number" => kind.is_number(),
        Kind::None => name == "none",
        Kind::Truth => name == "truth",
        Kind::Whole => name == "whole",
        Kind::Fraction => name == "fraction",
        Kind::Text => name == "text",
        Kind::Picture => name == "picture",
        Kind::Actor => name == "actor",
        Kind::Tuple(_) => name == "tuple",
        Kind::List(_) => name == "list",
        Kind::Maybe(_) => name == "maybe",
        Kind::Unknown | Kind::WholeOrTruth | Kind::Tune | Kind::Callback => false,
    }
}
