//! What follows a dot.

use dotcade_core::engines::script::program::{HAS_LIVES, HAS_SCORE};

use super::{Checked, Checker, expression::Named, fields, variable::Cell};
use crate::{
    Span,
    kind::Kind,
    library::{self, Role},
    names::{self, advice::nearest},
    plan::{Step, Value},
    syntax::tree::{Expression, Function, Name, Term},
};

/// What stands before a dot.
#[derive(Clone)]
pub enum Owner<'a> {
    Module(&'a str),
    Game,
    Value(Value),
}

impl Owner<'_> {
    fn class(&self) -> Option<&'static str> {
        match self {
            Self::Game => Some("game"),
            Self::Value(value) => match value.kind.without_none() {
                Kind::Actor => Some("Actor"),
                Kind::List(_) => Some("_List"),
                Kind::Text => Some("_Text"),
                _ => None,
            },
            Self::Module(_) => None,
        }
    }

    /// The argument for `self`.
    pub fn into_value(self) -> Value {
        match self {
            Self::Value(value) => value,
            Self::Game | Self::Module(_) => Value::NONE,
        }
    }
}

impl<'a> Checker<'a> {
    pub(super) fn owner(&mut self, expression: &'a Expression) -> Checked<Owner<'a>> {
        if let Term::Name(name) = &expression.term {
            match self.named(name) {
                Named::Module(module) => {
                    let made = self.global(name, false);
                    self.read(made, expression.span)?;
                    return Ok(Owner::Module(module));
                }
                Named::Game => return Ok(Owner::Game),
                Named::Function { function, .. } if function.name.text == "random" => {
                    return self.refuse(expression.span, "`from random import` has made `random` a function. To use it with a dot, write `import random`.");
                }
                _ => {}
            }
        }
        self.value(expression).map(Owner::Value)
    }

    pub(super) fn member(
        &self,
        owner: &Owner,
        name: &str,
        is_wanted: fn(Role) -> bool,
    ) -> Option<&'static Function> {
        let members = library::members(owner.class()?).iter();
        let mut visible = members.filter(|_| library::is_public(name) || self.is_in_library());
        visible.find(|member| member.name.text == name && is_wanted(library::role(member)))
    }

    pub(super) fn declare_game(&mut self) {
        for member in library::members("game") {
            if let Role::Field(Some(slot)) = library::role(member) {
                let id = self.global(&format!("game.{}", member.name.text), true);
                let kind = fields::kind_of(library::annotated(member.result.as_ref()));
                self.variables[id.0].cell = Cell::zero(kind.clone());
                self.share_slot(id, slot, Value { kind, ..Value::NONE });
            }
        }
    }

    pub(super) fn attribute(&mut self, owner: Owner<'a>, name: &'a Name, span: Span) -> Checked {
        if let Some(getter) = self.member(&owner, &name.text, |role| role == Role::Getter) {
            let owner = self.required(owner.into_value())?;
            return self.enter(getter, true, vec![owner], span);
        }
        if let Some(method) = self.member(&owner, &name.text, |role| role == Role::Method) {
            return self.not_called(method, &name.text, name.span);
        }
        match owner {
            Owner::Module(module) => {
                let named = self.module_member(module, name)?;
                self.named_value(named, &name.text, span)
            }
            Owner::Game if self.member(&owner, &name.text, |_| true).is_some() => {
                let id = self.global(&format!("game.{}", name.text), true);
                self.read(id, span)
            }
            Owner::Value(actor)
                if *actor.kind.without_none() == Kind::Actor
                    && let Some(field) = self.field_named(&name.text)
                    && self.fields[field].cell.kind != Kind::Unknown =>
            {
                self.read_field(actor, field)
            }
            _ => self.no_such_member(&owner, name),
        }
    }

    pub(super) fn module_member(&mut self, module: &str, name: &Name) -> Checked<Named<'a>> {
        match names::member_of(module, name) {
            Ok(entry) => Ok(self.library_name(entry.name, entry.meaning)),
            Err(mistake) => self.refuse(mistake.span, mistake.message),
        }
    }

    pub(super) fn set_attribute(
        &mut self,
        owner: Owner<'a>,
        name: &'a Name,
        value: Value,
    ) -> Checked<Vec<Step>> {
        let Name { text, span } = name;
        let setter = self.member(&owner, text, |role| role == Role::Setter);
        if let Some(setter) = setter.filter(|_| !self.is_in_library()) {
            let annotation = library::annotated(setter.parameters[1].annotation.as_ref());
            let value = self.coerce(value, annotation, &format!("`{text}` needs"), *span, 0)?;
            let owner = self.required(owner.into_value())?;
            return Ok(self.enter(setter, true, vec![owner, value], *span)?.effects());
        }
        if let Some(member) =
            self.member(&owner, text, |role| matches!(role, Role::Getter | Role::Method))
        {
            return match library::role(member) {
                Role::Method => self.not_called(member, text, *span),
                _ => self.refuse(*span, format!("`{text}` can be read but not changed. Give the actor another picture instead.")),
            };
        }
        match owner {
            Owner::Game if let Some(field) = self.member(&owner, text, |_| true) => {
                let annotation = library::annotated(field.result.as_ref());
                let value =
                    self.coerce(value, annotation, &format!("`game.{text}` needs"), *span, 0)?;
                self.facts.traits |= match text.as_str() {
                    "score" => HAS_SCORE,
                    "lives" if !self.is_in_library() => HAS_LIVES,
                    _ => 0,
                };
                let id = self.global(&format!("game.{text}"), true);
                self.store(id, value, *span)
            }
            Owner::Value(actor) if *actor.kind.without_none() == Kind::Actor => {
                let field = self.ensure_field(name)?;
                self.set_field(actor, field, value, *span)
            }
            Owner::Module(module) => {
                self.refuse(*span, format!("What is in `{module}` cannot be changed."))
            }
            _ => self.no_such_member(&owner, name),
        }
    }

    pub(super) fn no_such_member<T>(
        &mut self,
        owner: &Owner,
        Name { text, span }: &Name,
    ) -> Checked<T> {
        let members = owner.class().map_or(&[][..], library::members).iter();
        let mut known: Vec<&str> =
            members.map(|it| it.name.text.as_str()).filter(|it| library::is_public(it)).collect();
        known.dedup();
        let (what, advice) = match (owner, owner.class()) {
            (_, Some("Actor")) => {
                known.extend(self.field_names().into_iter().filter(|it| it != text));
                (
                    "An actor".into(),
                    format!(
                        "To keep a value of your own there, first give it one, such as `.{text} = 0`."
                    ),
                )
            }
            (Owner::Value(value), None) if value.kind == Kind::Picture => (
                "A picture".into(),
                "Put it on the stage with `spawn(picture, x, y)`, and use the actor that you get."
                    .into(),
            ),
            (Owner::Value(value), None) if value.kind == Kind::None => (
                "This is always `None`, which".into(),
                "If it comes from a function, see that the function has a `return`.".into(),
            ),
            (Owner::Value(value), None) => {
                (format!("This is {}, which", self.describe(value)), String::new())
            }
            (_, Some("_List" | "_Text")) if matches!(text.as_str(), "length" | "len" | "size") => {
                ("A list or text".into(), "Put `len(...)` around it.".into())
            }
            (_, class) => {
                let what = match class {
                    Some("_List") => "A list",
                    Some("_Text") => "Text",
                    _ => "`game`",
                };
                (what.into(), format!("It has `{}`.", known.join("`, `")))
            }
        };
        let advice = nearest(text, known.into_iter())
            .map_or(advice, |near| format!("Did you mean `{near}`?"));
        self.refuse(*span, format!("{what} has no `{text}`. {advice}").trim_end())
    }
}
