//! Lists, and the items of lists, tuples and text.

use dotcade_core::engines::script::machine::{Cause, Op};

use super::{
    Checked, Checker,
    convert::{parts_of, present},
    operator::on_wholes,
    stop,
};
use crate::{
    Span,
    constant::Constant,
    kind::{Kind, ListId},
    plan::{Node, Step, Value},
    syntax::tree::Expression,
};

impl<'a> Checker<'a> {
    /// The class of the lists that are made at this place. `nth` tells several there apart.
    pub(super) fn list_site(&mut self, span: Span, nth: usize) -> ListId {
        let site = (self.frame().instance, self.frame().file.unwrap_or_default(), span, nth);
        *self.list_sites.entry(site).or_insert_with(|| self.lists.create())
    }

    /// Lets `value` into a list, and gives it in the kind of the list's items.
    fn admit_item(&mut self, list: ListId, value: Value, span: Span) -> Checked {
        match self.lists.admit(list, &value.kind) {
            Some(kind) => Ok(self.convert(value, &kind)),
            None if self.lists.item(list) == Kind::Unknown => {
                self.refuse(span, "A list cannot lie in itself, or so deep in others.")
            }
            None => {
                let (held, new) =
                    (self.lists.describe(&self.lists.item(list)), self.describe(&value));
                self.refuse(span, format!(
                    "This list holds {held}, and cannot hold {new} too. To keep different kinds together, use a tuple such as `(\"Ada\", 12)`."
                ))
            }
        }
    }

    pub(super) fn list_of(&mut self, items: Vec<(Value, Span)>, span: Span, nth: usize) -> Checked {
        let list = self.list_site(span, nth);
        let admitted = items.into_iter().map(|(item, span)| self.admit_item(list, item, span));
        let items: Vec<Value> = admitted.collect::<Checked<_>>()?;
        let kind = self.lists.settled(&Kind::List(list));
        if !self.lists.is_modest(&kind) {
            return self.refuse(span, "These lists lie too deep in each other.");
        }
        match items.iter().map(|item| item.constant().cloned()).collect() {
            Some(constants) if !self.lists.is_changed(list) => {
                Ok(Value::known(kind, &Constant::Items(constants)))
            }
            _ => Ok(Value { kind, node: Node::NewList(items) }),
        }
    }

    pub(super) fn tuple_as_list(&mut self, tuple: Value, span: Span, nth: usize) -> Checked {
        self.with_steps(|this, steps| {
            let parts = parts_of(&this.share(tuple, steps));
            if parts.iter().try_fold(Kind::Unknown, |kind, part| this.lists.join(&kind, &part.kind)).is_none() {
                return this.refuse(span, "This tuple holds different kinds of value, so take its items by number, such as `pair[0]`.");
            }
            this.list_of(parts.into_iter().map(|part| (part, span)).collect(), span, 1 + nth)
        })
    }

    pub(super) fn length(&mut self, items: Value, span: Span) -> Checked {
        let items = self.required(items)?;
        let count = |count: usize| Value::whole(count as i16);
        let bytes = |items, halvings| {
            Value::operate(Op::Length, Kind::Whole, items, Value::whole(halvings))
        };
        match (&items.kind, items.constant()) {
            (_, Some(Constant::Text(text))) => Ok(count(text.len())),
            (_, Some(Constant::Items(all))) => Ok(count(all.len())),
            (Kind::Tuple(parts), _) => Ok(count(parts.len()).after(items.effects())),
            (Kind::Text, _) => Ok(bytes(items, 0)),
            (Kind::List(list), _) => Ok(match self.lists.item(*list).item_size() {
                size @ (1 | 2 | 4) => bytes(items, 1 + size.ilog2() as i16),
                size => on_wholes(Op::FloorDivide, bytes(items, 1), count(size)),
            }),
            _ => self.refuse(
                span,
                format!("`len` needs a list or text, but this is {}.", self.describe(&items)),
            ),
        }
    }

    /// A list or text needs no check for `None`, since reading from it makes one.
    fn indexed(&mut self, items: Value) -> Checked {
        if items.kind.without_none().is_reference() {
            Ok(present(items))
        } else {
            self.required(items)
        }
    }

    pub(super) fn item(
        &mut self,
        items: Value,
        index: Value,
        items_span: Span,
        span: Span,
    ) -> Checked {
        let items = self.indexed(items)?;
        let index = self.whole(index, "A place in square brackets must be", span)?;
        let place_among = |count: usize| {
            let index = isize::from(index.known_whole()?);
            usize::try_from(index + if index < 0 { count as isize } else { 0 })
                .ok()
                .filter(|&at| at < count)
        };
        match (items.kind.clone(), items.constant()) {
            (Kind::Tuple(parts), _) if index.constant().is_some() => match place_among(parts.len())
            {
                Some(at) => self.with_steps(|this, steps| {
                    let held =
                        if items.place().is_some() { items } else { this.hold(items, steps) };
                    Ok(parts_of(&held).swap_remove(at))
                }),
                None => self.refuse(
                    span,
                    format!("This tuple has {} items, and the first is number 0.", parts.len()),
                ),
            },
            (Kind::Tuple(_), _) => {
                let list = self.tuple_as_list(items, items_span, 0)?;
                self.item(list, index, items_span, span)
            }
            (Kind::Text, Some(Constant::Text(text))) if let Some(at) = place_among(text.len()) => {
                Ok(Value::text(&text[at..=at]))
            }
            (Kind::Text, _) => Ok(Value::operate(Op::GetByte, Kind::Text, items, index)),
            (Kind::List(list), Some(Constant::Items(all)))
                if let Some(at) = place_among(all.len()) =>
            {
                Ok(Value::known(self.lists.item(list), &all[at]))
            }
            (Kind::List(list), _) => match self.lists.item(list) {
                Kind::Unknown => stop([items, index], Cause::NoSuchItem),
                kind => Ok(Value { kind, node: Node::Item(Box::new([items, index])) }),
            },
            _ => self.no_items(&items, items_span),
        }
    }

    fn no_items<T>(&mut self, value: &Value, span: Span) -> Checked<T> {
        self.refuse(
            span,
            format!(
                "Square brackets take an item of a list or text, but this is {}.",
                self.describe(value)
            ),
        )
    }

    /// The list that an item of is about to be set or deleted.
    pub(super) fn changeable(&mut self, items: Value, span: Span) -> Checked<(Value, ListId)> {
        let items = self.indexed(items)?;
        match items.kind {
            Kind::List(list) => {
                self.lists.change(list);
                Ok((items, list))
            }
            Kind::Tuple(_) => self.refuse(span, "A tuple cannot be changed. Make it a list, with square brackets."),
            Kind::Text => self.refuse(span, "Text cannot be changed in place. Build a new one with `+`, or use a list of letters."),
            _ => self.no_items(&items, span),
        }
    }

    pub(super) fn set_item(
        &mut self,
        value: Value,
        [items, index]: [Value; 2],
        span: Span,
    ) -> Checked<Step> {
        let (list, class) = self.changeable(items, span)?;
        let index = self.whole(index, "A place in square brackets must be", span)?;
        Ok(Step::SetItem { value: self.admit_item(class, value, span)?, list, index })
    }

    pub(super) fn slice(
        &mut self,
        items: &'a Expression,
        bounds: &'a [Option<Box<Expression>>; 3],
        span: Span,
    ) -> Checked {
        let mut values = self
            .values([items].into_iter().chain(bounds.iter().flatten().map(|it| &**it)))?
            .into_iter();
        let mut arguments = vec![self.required(values.next().expect("it is the first"))?];
        match arguments[0].kind {
            Kind::Text | Kind::List(_) => {}
            Kind::Tuple(_) => {
                return self.refuse(
                    span,
                    "A tuple cannot be cut here. Make it a list, with square brackets.",
                );
            }
            _ => return self.no_items(&arguments[0], items.span),
        }
        for (bound, usual) in bounds.iter().zip([Value::NONE, Value::NONE, Value::whole(1)]) {
            arguments.push(match bound.as_ref().and_then(|_| values.next()) {
                Some(value) if value.kind != Kind::None => {
                    self.whole(value, "A place in square brackets must be", span)?
                }
                _ => usual,
            });
        }
        self.call_library("_slice", arguments, span)
    }
}
