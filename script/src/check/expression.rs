//! Literals and names, and the way to each other kind of expression.

use dotcade_core::engines::script::machine::Fraction;

use super::{Checked, Checker, convert::tuple_of, instance::TOO_TANGLED};
use crate::{
    Span,
    constant::Constant,
    kind::Kind,
    library::{KEYS, Meaning, NAMES},
    names::Binding,
    plan::{Value, VariableId},
    syntax::tree::{Expression, Function, Sign, Term},
};

/// How deep expressions and statements may lie in each other, through all calls. It bounds the stack.
const MOST_DEPTH: usize = 200;

/// What a name stands for where it is used.
pub enum Named<'a> {
    Variable(VariableId),
    /// A comprehension's own.
    Bound(Value),
    Function {
        function: &'a Function,
        is_library: bool,
    },
    Module(&'a str),
    Game,
}

impl<'a> Checker<'a> {
    pub(super) fn value(&mut self, expression: &'a Expression) -> Checked {
        if self.depth >= MOST_DEPTH {
            return self.refuse(expression.span, TOO_TANGLED);
        }
        self.depth += 1;
        let checked = self.term(expression);
        self.depth -= 1;
        checked
    }

    fn term(&mut self, expression: &'a Expression) -> Checked {
        let span = expression.span;
        match &expression.term {
            Term::None | Term::Ellipsis => Ok(Value::NONE),
            Term::Truth(is_true) => Ok(Value::truth(*is_true)),
            Term::Whole(_) | Term::Fraction(_) => self.number(&expression.term, 1, span),
            Term::Unary(Sign::Minus, inner)
                if matches!(inner.term, Term::Whole(_) | Term::Fraction(_)) =>
            {
                self.number(&inner.term, -1, span)
            }
            Term::Text(text) => {
                self.has_grown |= !self.is_in_library() && self.texts.insert(text.as_str().into());
                self.plain_text(Value::text(text), span)
            }
            Term::Format(pieces) => self.format(pieces, span),
            Term::Name(name) => {
                let named = self.named(name);
                self.named_value(named, name, span)
            }
            Term::Tuple(items) => {
                let tuple = tuple_of(self.values(items)?);
                if !self.lists.is_modest(&tuple.kind) {
                    return self.refuse(
                        span,
                        "This tuple is too large, or lies too deep in others. Use a list.",
                    );
                }
                Ok(tuple)
            }
            Term::List(items) => {
                let values = self.values(items)?;
                let spans = items.iter().map(|item| item.span);
                self.list_of(values.into_iter().zip(spans).collect(), span, 0)
            }
            Term::Comprehension { item, clauses } => self.comprehension(item, clauses, span),
            Term::Unary(Sign::Not, _) => self.condition(expression),
            Term::Unary(sign, inner) => {
                let value = self.value(inner)?;
                self.unary(*sign, value, span)
            }
            Term::Binary(left, operator, right) => {
                let [left, right] = self.pair(left, right)?;
                self.binary(left, *operator, right, span)
            }
            Term::And(left, right) => self.and_or(left, right, false, span),
            Term::Or(left, right) => self.and_or(left, right, true, span),
            Term::Compare(first, rest) => self.chain(first, rest),
            Term::Choice { condition, then, otherwise } => {
                self.choice(condition, then, otherwise, span)
            }
            Term::Call(function, arguments) => self.call(function, arguments, span),
            Term::Attribute(owner, name) => {
                let owner = self.owner(owner)?;
                self.attribute(owner, name, span)
            }
            Term::Index(items, index) => {
                let [values, at] = self.pair(items, index)?;
                self.item(values, at, items.span, index.span)
            }
            Term::Slice(items, bounds) => self.slice(items, bounds, span),
        }
    }

    /// From left to right. If one has no value, those before it still have their effects.
    pub(super) fn values(
        &mut self,
        expressions: impl IntoIterator<Item = &'a Expression>,
    ) -> Checked<Vec<Value>> {
        self.each_of(expressions, Self::value)
    }

    pub(super) fn each_of(
        &mut self,
        expressions: impl IntoIterator<Item = &'a Expression>,
        check: fn(&mut Self, &'a Expression) -> Checked,
    ) -> Checked<Vec<Value>> {
        let mut values: Vec<Value> = Vec::new();
        for expression in expressions {
            match check(self, expression) {
                Ok(value) => values.push(value),
                Err(never) => {
                    return Err(never.after(values.into_iter().flat_map(Value::effects).collect()));
                }
            }
        }
        Ok(values)
    }

    pub(super) fn pair(
        &mut self,
        left: &'a Expression,
        right: &'a Expression,
    ) -> Checked<[Value; 2]> {
        Ok(self.values([left, right])?.try_into().expect("there are two"))
    }

    fn number(&mut self, literal: &Term, sign: i64, span: Span) -> Checked {
        let value = match *literal {
            Term::Whole(number) => (sign * number).try_into().ok().map(Value::whole),
            Term::Fraction(parts) => i32::try_from(sign * parts)
                .ok()
                .and_then(|parts| Fraction::carried(0, parts).ok())
                .map(|fraction| Value::known(Kind::Fraction, &Constant::Fraction(fraction))),
            _ => None,
        };
        value.map_or_else(
            || self.refuse(span, "This number is too large. Numbers go from -32768 to 32767."),
            Ok,
        )
    }

    pub(super) fn plain_text(&mut self, value: Value, span: Span) -> Checked {
        let is_stray = |letter: &char| !matches!(letter, ' '..='~' | '\n' | '\t');
        match value.known_text().and_then(|text| text.chars().find(is_stray)) {
            Some(stray) => {
                let stray = stray.escape_debug();
                self.refuse(span, format!("A board cannot show `{stray}`. In text, use letters with no accents, digits and plain signs."))
            }
            None => Ok(value),
        }
    }

    pub(super) fn named(&mut self, name: &'a str) -> Named<'a> {
        let frame = self.frame();
        if let Some((_, value)) = frame.bound.iter().rev().find(|bound| bound.0 == name) {
            return Named::Bound(value.clone());
        }
        if let Some(&(_, id)) =
            self.instances[frame.instance.0].locals.iter().find(|it| it.0 == name)
        {
            return Named::Variable(id);
        }
        let binding = if self.is_in_library() {
            Some(Binding::Library(NAMES[name]))
        } else {
            self.globals.get(name)
        };
        match binding.expect("every name has been looked up") {
            Binding::Variable => Named::Variable(self.global(name, false)),
            Binding::Function(function) => Named::Function { function, is_library: false },
            Binding::Module(module) => Named::Module(module),
            Binding::Library(entry) => self.library_name(entry.name, entry.meaning),
        }
    }

    pub(super) fn library_name(&mut self, name: &str, meaning: Meaning) -> Named<'a> {
        match meaning {
            Meaning::Function(function) => Named::Function { function, is_library: true },
            Meaning::Class(_) => Named::Game,
            Meaning::Variable => Named::Variable(self.global(name, true)),
        }
    }

    pub(super) fn named_value(&mut self, named: Named, name: &str, span: Span) -> Checked {
        match named {
            Named::Variable(id) => {
                let (value, variable) = (self.read(id, span)?, &self.variables[id.0]);
                if variable.is_library && KEYS.contains(&variable.name.as_str()) {
                    self.facts.keys |= value.known_whole().unwrap_or(0) as u8;
                }
                // A heading is the only text that has not been through this.
                self.plain_text(value, span)
            }
            Named::Bound(value) => Ok(value),
            Named::Function { function, .. } => self.not_called(function, name, span),
            Named::Module(_) => self
                .refuse(span, format!("`{name}` is a module. Name something in it, after a dot.")),
            Named::Game => self.refuse(span, "Name a part of `game`, such as `game.score`."),
        }
    }

    pub(super) fn not_called<T>(
        &mut self,
        function: &Function,
        name: &str,
        span: Span,
    ) -> Checked<T> {
        let needs_values =
            function.parameters.iter().any(|it| it.default.is_none() && it.name.text != "self");
        let brackets = if needs_values { "(...)" } else { "()" };
        self.refuse(span, format!("`{name}` is a function, and only does its work when it is called. Put `{brackets}` after it."))
    }
}
