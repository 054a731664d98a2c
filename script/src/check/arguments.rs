//! Gives each parameter of a call its value.

use super::{Checked, Checker, convert::tuple_of};
use crate::{
    Span,
    kind::Kind,
    library,
    names::advice::nearest,
    plan::{Step, Value, VariableId},
    syntax::tree::{Argument, Expression, Function, Parameter, Term},
};

/// Python takes all other arguments of its own functions by their places alone.
const PYTHONS_KEYWORDS: [&str; 4] = ["sep", "end", "start", "reverse"];

/// For each argument in the order of the text, the parameter that takes it.
type Matched<'a> = Vec<(usize, &'a Expression)>;

impl<'a> Checker<'a> {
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
            let parameter = parameters[place].name.text.as_str();
            let is_allowed = match keyword {
                Some(_) => PYTHONS_KEYWORDS.contains(&parameter),
                None => parameter != "reverse",
            };
            if !is_allowed && !self.is_in_library() && library::is_pythons(function) {
                let advice = if keyword.is_some() { "Leave out" } else { "Put in" };
                let span = keyword.as_ref().map_or(value.span, |keyword| keyword.span);
                return self.refuse(span, format!("{advice} `{parameter}=` here."));
            }
            matched.push((place, value));
        }
        let is_missing = |&place: &usize| {
            parameters[place].default.is_none()
                && Some(place) != rest
                && matched.iter().all(|it| it.0 != place)
        };
        let missing = (first..parameters.len()).filter(is_missing);
        let missing: Vec<_> = missing.map(|place| parameters[place].name.text.as_str()).collect();
        if let Some(advice) = forgotten_place(function, arguments, missing.len()) {
            return self.refuse(span, advice);
        }
        let lack = match missing[..] {
            [] => return Ok(matched),
            [one] => format!("a value for `{one}`"),
            [ref others @ .., last] => format!("values for `{}` and `{last}`", others.join("`, `")),
        };
        self.refuse(span, format!("`{name}` needs {lack}. Write `{}`.", usage(function)))
    }

    /// A value for each parameter.
    pub(super) fn arguments(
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
            let takes_items = match function.name.text.as_str() {
                "len" => matches!(self.lazy_call(expression), Some(("range", _))),
                "min" | "max" => arguments.len() == 1,
                _ => annotation == "Iterable",
            };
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
        let coerce = |(nth, (parameter, (value, span))): (usize, (&Parameter, (Value, Span)))| {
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
}

/// For a call of `text` that starts with its words, as one of `print` would.
fn forgotten_place(function: &Function, arguments: &[Argument], missing: usize) -> Option<String> {
    let is_text = std::ptr::eq(function, library::function("text"));
    let first = arguments.first().filter(|it| is_text && it.keyword.is_none())?;
    let words = match &first.value.term {
        Term::Text(words) if words.len() <= 16 && !words.contains('`') => format!("{words:?}"),
        Term::Text(_) | Term::Format(_) => "words".into(),
        Term::Name(name) if missing == 2 => name.clone(),
        _ if missing == 2 && !matches!(first.value.term, Term::Whole(_)) => "words".into(),
        _ => return None,
    };
    Some(format!(
        "`text` needs a place first: how far from the left, and from the top. Write `text(0, 8, {words})`."
    ))
}

/// How to call it, with only what must be given.
fn usage(function: &Function) -> String {
    let needed =
        function.parameters.iter().filter(|it| it.default.is_none() && it.name.text != "self");
    let names: Vec<&str> = needed.map(|parameter| parameter.name.text.as_str()).collect();
    format!("{}({})", function.name.text, names.join(", "))
}
