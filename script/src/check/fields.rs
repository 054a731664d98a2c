//! What an actor keeps. Only the fields that a script changes take memory.

use dotcade_core::engines::script::{
    machine::Op,
    stage::{ACTOR_WORDS, Field as CoreField},
};

use super::{Checked, Checker, convert::present, variable::Cell};
use crate::{
    Mistake, Span,
    kind::Kind,
    library::{self, Role},
    names::advice::nearest,
    plan::{Node, Step, Value},
    syntax::tree::Name,
};

pub struct Field<'a> {
    pub name: &'a str,
    pub cell: Cell,
    /// Its word in an actor, if the core reads it.
    fixed: Option<CoreField>,
    /// The library's annotation, or nothing for the author's own.
    annotation: &'a str,
    /// Where one of the author's own is first assigned to, until it is found to be read.
    unread_at: Option<Span>,
}

/// What other engines call an actor's fields, and what to write instead.
const ELSEWHERE: [(&[&str], &str); 6] = [
    (&["xv", "dx", "speed_x", "x_speed", "speed", "ax"], "`vx` for its speed to the right"),
    (&["yv", "dy", "speed_y", "y_speed"], "`vy` for its speed downwards"),
    (&["gravity"], "`ay`"),
    (&["visible"], "`hidden`"),
    (&["flip", "flipped"], "`mirrored`"),
    (&["image", "sprite"], "`picture`"),
];

pub fn built_in() -> Vec<Field<'static>> {
    let fields = library::members("Actor").iter().filter_map(|member| {
        let Role::Field(place) = library::role(member) else { return None };
        let annotation = library::annotated(member.result.as_ref());
        let (kind, fixed) = (kind_of(annotation), place.map(super::machine::field));
        let cell = if fixed.is_some() { Cell::varying(kind) } else { Cell::zero(Kind::Whole) };
        Some(Field { name: &member.name.text, cell, fixed, annotation, unread_at: None })
    });
    fields.collect()
}

pub fn kind_of(annotation: &str) -> Kind {
    match annotation {
        "int" | "Floored" => Kind::Whole,
        "float" => Kind::Fraction,
        "Picture" => Kind::Picture,
        _ => unreachable!("no field is a {annotation}"),
    }
}

impl<'a> Checker<'a> {
    /// The author's `_flags` is not the library's.
    pub(super) fn field_named(&self, name: &str) -> Option<usize> {
        let is_visible = |field: &Field| {
            library::is_public(name) || field.annotation.is_empty() != self.is_in_library()
        };
        self.fields.iter().position(|field| field.name == name && is_visible(field))
    }

    pub(super) fn field_names(&self) -> Vec<&'a str> {
        self.fields
            .iter()
            .filter(|field| field.annotation.is_empty())
            .map(|field| field.name)
            .collect()
    }

    /// Makes it one of the author's own if it is new.
    pub(super) fn ensure_field(&mut self, name: &'a Name) -> Checked<usize> {
        if let Some(field) = self.field_named(&name.text) {
            return Ok(field);
        }
        let members = library::members("Actor").iter().map(|member| member.name.text.as_str());
        let is_alike = |member: &&str| member.eq_ignore_ascii_case(&name.text) || member.len() > 6;
        if let Some(near) =
            nearest(&name.text, members.filter(|it| library::is_public(it))).filter(is_alike)
        {
            return self.refuse(
                name.span,
                format!("An actor has no `{}`. Did you mean `{near}`?", name.text),
            );
        }
        self.fields.push(Field {
            name: &name.text,
            cell: Cell::varying(Kind::Unknown),
            fixed: None,
            annotation: "",
            unread_at: Some(name.span),
        });
        self.has_grown = true;
        Ok(self.fields.len() - 1)
    }

    pub(super) fn read_field(&mut self, actor: Value, field: usize) -> Checked {
        self.fields[field].unread_at = None;
        let cell = self.fields[field].cell.clone();
        let kind = self.lists.settled(&cell.kind);
        match cell.constant() {
            Some(constant) => {
                Ok(Value::known(kind, constant).after(self.required(actor)?.effects()))
            }
            None => Ok(Value { kind, node: Node::Field(present(actor).into(), field) }),
        }
    }

    pub(super) fn set_field(
        &mut self,
        actor: Value,
        field: usize,
        value: Value,
        span: Span,
    ) -> Checked<Vec<Step>> {
        let Field { name, annotation, fixed, .. } = self.fields[field];
        // A speed takes half the memory for as long as it is only given whole numbers.
        let stays_whole = annotation == "float" && fixed.is_none() && value.kind.is_whole();
        let wanted = if stays_whole { "int" } else { annotation };
        let mut value = self.coerce(value, wanted, &format!("`{name}` needs"), span, 0)?;
        // An actor that has not been given one of the author's own has zeros there.
        if annotation.is_empty() && value.kind.is_reference() {
            value = self.convert(value.clone(), &value.kind.or_none());
        }
        let old = self.fields[field].cell.clone();
        let Some(cell) = self.admitted(&old, &value) else {
            let (held, new) = (self.lists.describe(&old.kind), self.describe(&value));
            return self.refuse(span, format!("`.{name}` holds {held} elsewhere, but this gives it {new}. Use another name here."));
        };
        self.fields[field].cell = cell.clone();
        if !cell.varies() {
            return Ok(self.required(actor)?.effects());
        }
        Ok(vec![Step::SetField {
            value: self.convert(value, &cell.kind),
            actor: present(actor),
            field,
        }])
    }

    /// The step that adds a frame's share of one field to another, unless that is always zero.
    pub(super) fn glide(&mut self, place: Value, speed: Value) -> Vec<Step> {
        let Node::Field(_, from) = speed.node else { return Vec::new() };
        if let (Node::Field(actor, to), Kind::Fraction) = (place.node, place.kind) {
            let op = if speed.kind == Kind::Fraction { Op::Glide } else { Op::GlideWhole };
            return vec![Step::Glide { op, actor: *actor, place: to, speed: from }];
        }
        // Places are always fractions, so this is gravity, which makes `vy` one too.
        let vy = self.field_named("vy").expect("actors have it");
        (self.fields[vy].cell, self.has_grown) = (Cell::varying(Kind::Fraction), true);
        Vec::new()
    }

    /// A field of the author's own that nothing reads may have been meant to move or show the actor.
    pub(super) fn find_idle_fields(&mut self) {
        for Field { name, unread_at, .. } in &self.fields {
            let meant = ELSEWHERE.iter().find(|(names, _)| names.contains(name));
            if let Some((span, (_, advice))) = unread_at.zip(meant) {
                self.mistakes.push(Mistake::new(
                    span,
                    format!("Nothing reads `{name}`, so this does nothing. An actor has {advice}."),
                ));
            }
        }
    }

    /// In words, with the size of an actor last.
    pub(super) fn field_offsets(&self) -> Vec<usize> {
        let mut size = usize::from(ACTOR_WORDS);
        let place = |field: &Field| {
            let offset = field.fixed.map_or(size, |fixed| fixed as usize);
            size += if field.fixed.is_none() && field.cell.varies() {
                field.cell.kind.size()
            } else {
                0
            };
            offset
        };
        let mut offsets: Vec<usize> = self.fields.iter().map(place).collect();
        offsets.push(size);
        offsets
    }
}
