//! Calls: finding the function, and giving each parameter its argument.

use super::{Checked, Checker, attribute::Owner, convert::tuple_of, expression::Named};
use crate::{
    Span,
    constant::Constant,
    kind::Kind,
    library::{self, Role},
    names::advice::nearest,
    plan::{Step, Value, VariableId},
    syntax::tree::{Argument, Expression, Function, Term},
};

/// For each argument in the order of the text, the parameter that takes it.
type Matched<'a> = Vec<(usize, &'a Expression)>;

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

    pub(super) fn match_arguments(
        &mut self,
        function: &'a Function,
        first: usize,
        arguments: &'a [Argument],
        span: Span,
    ) -> Checked<Matched<'a>> {
        let (name, parameters) = (&function.name.text, &function.parameters);
        let rest = parameters.iter().position(|parameter| parameter.takes_the_rest);
        let mut matched: Matched = Vec::new();
        for (position, Argument { keyword, value }) in (first..).zip(arguments) {
            let place = match keyword {
                None => rest.map_or(position, |rest| position.min(rest)),
                Some(keyword) => {
                    let named = parameters
                        .iter()
                        .position(|it| it.name.text == keyword.text && !it.takes_the_rest);
                    let Some(place) = named.filter(|&place| place >= first) else {
                        let near = nearest(
                            &keyword.text,
                            parameters[first..].iter().map(|it| it.name.text.as_str()),
                        );
                        let advice = near.map_or(format!("Write `{}`.", usage(function)), |it| {
                            format!("Did you mean `{it}`?")
                        });
                        return self.refuse(
                            keyword.span,
                            format!("`{name}` takes nothing called `{}`. {advice}", keyword.text),
                        );
                    };
                    if matched.iter().any(|it| it.0 == place) {
                        return self.refuse(
                            keyword.span,
                            format!("`{}` has already got a value in this call.", keyword.text),
                        );
                    }
                    place
                }
            };
            if place >= parameters.len() {
                return self.refuse(
                    value.span,
                    format!("This is one value too many. Write `{}`.", usage(function)),
                );
            }
            matched.push((place, value));
        }
        let is_missing = |&place: &usize| {
            parameters[place].default.is_none()
                && Some(place) != rest
                && matched.iter().all(|it| it.0 != place)
        };
        match (first..parameters.len()).find(is_missing) {
            Some(place) => {
                let missing = &parameters[place].name.text;
                self.refuse(
                    span,
                    format!("`{name}` needs a value for `{missing}`. Write `{}`.", usage(function)),
                )
            }
            None => Ok(matched),
        }
    }

    /// A value for each parameter.
    fn arguments(
        &mut self,
        function: &'a Function,
        is_library: bool,
        receiver: Option<Value>,
        arguments: &'a [Argument],
        span: Span,
        steps: &mut Vec<Step>,
    ) -> Checked<Vec<Value>> {
        let matched = self.match_arguments(function, receiver.iter().count(), arguments, span)?;
        let is_in_order = matched.is_sorted_by_key(|it| it.0);
        let mut given: Vec<(usize, Value, Span)> =
            receiver.into_iter().map(|value| (0, value, span)).collect();
        for (place, expression) in matched {
            let annotation = library::annotated(function.parameters[place].annotation.as_ref());
            let takes_items = annotation == "Iterable"
                || (arguments.len() == 1 && ["len", "min", "max"].contains(&&*function.name.text));
            let checked = match annotation {
                "Callable" if is_library => self.callback(expression, &function.name.text),
                _ if is_library && takes_items => self.iterable(expression),
                _ => self.value(expression),
            };
            match checked {
                Ok(value) => given.push((place, value, expression.span)),
                Err(never) => {
                    return Err(
                        never.after(given.into_iter().flat_map(|it| it.1.effects()).collect())
                    );
                }
            }
        }
        if !is_in_order {
            given = given
                .into_iter()
                .map(|(place, value, span)| (place, self.share(value, steps), span))
                .collect();
        }
        let mut values = Vec::new();
        for (place, parameter) in function.parameters.iter().enumerate() {
            let mut own: Vec<_> =
                given.extract_if(.., |it| it.0 == place).map(|it| (it.1, it.2)).collect();
            values.push(match own.pop_if(|_| !parameter.takes_the_rest) {
                Some(argument) => argument,
                None if parameter.takes_the_rest => {
                    (tuple_of(own.into_iter().map(|it| it.0).collect()), span)
                }
                None => (self.default(function, is_library, place, span)?, span),
            });
        }
        if is_library {
            self.coerce_all(function, values, span)
        } else {
            Ok(values.into_iter().map(|it| it.0).collect())
        }
    }

    pub(super) fn default(
        &mut self,
        function: &'a Function,
        is_library: bool,
        place: usize,
        span: Span,
    ) -> Checked {
        if is_library {
            return self
                .value(function.parameters[place].default.as_ref().expect("it was not missed"));
        }
        let id = self.default_of(function, place);
        self.read(id, span)
    }

    pub(super) fn default_of(&mut self, function: &Function, place: usize) -> VariableId {
        self.global(
            &format!("{}({})", function.name.text, function.parameters[place].name.text),
            false,
        )
    }

    pub(super) fn coerce_all(
        &mut self,
        function: &Function,
        values: Vec<(Value, Span)>,
        call: Span,
    ) -> Checked<Vec<Value>> {
        let coerce = |(nth, (parameter, (value, span))): (
            usize,
            (&crate::syntax::tree::Parameter, (Value, Span)),
        )| {
            let may_be_none =
                parameter.default.as_ref().is_some_and(|default| default.term == Term::None);
            if parameter.takes_the_rest || (may_be_none && value.kind == Kind::None) {
                return Ok(value);
            }
            let needer = match (library::is_public(&function.name.text), function.parameters.len())
            {
                (false, _) => "This needs".into(),
                (true, 1) => format!("`{}` needs", function.name.text),
                (true, _) => {
                    format!("For `{}`, `{}` needs", parameter.name.text, function.name.text)
                }
            };
            let span = if span == Span::default() { call } else { span };
            self.coerce(
                value,
                library::annotated(parameter.annotation.as_ref()),
                &needer,
                span,
                nth,
            )
        };
        function.parameters.iter().zip(values).enumerate().map(coerce).collect()
    }

    /// A function of the author's that `taker` will call later.
    fn callback(&mut self, expression: &'a Expression, taker: &str) -> Checked {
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

/// How to call it, with only what must be given.
fn usage(function: &Function) -> String {
    let needed =
        function.parameters.iter().filter(|it| it.default.is_none() && it.name.text != "self");
    let names: Vec<&str> = needed.map(|parameter| parameter.name.text.as_str()).collect();
    format!("{}({})", function.name.text, names.join(", "))
}
