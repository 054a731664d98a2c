//! Fields that change the game as they are typed in, and buttons that undo a part's changes.

use std::{cell::Cell, rc::Rc};

use dotcade_studio::editor::{Action, Editor, Field, Part, Typing};
use dotcade_web::dom::{self, Markup};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use crate::{
    app,
    widgets::{on_input, show_value},
};

/// A field, and the line below it that says at once what will not do.
pub struct TextField {
    field: Field,
    input: HtmlInputElement,
    remark: HtmlElement,
}

impl TextField {
    /// The line is the element whose id is the field's, followed by `-problem`.
    pub fn new(selector: &str, field: Field) -> Self {
        let input = dom::find(selector);
        on_input(&input, move |input| app::send(Action::Type(field, input.value())));
        Self {
            field,
            input: input.unchecked_into(),
            remark: dom::find(&format!("{selector}-problem")),
        }
    }

    /// `value` is what the game has.
    pub fn draw(&self, typing: Option<&Typing>, value: &str) {
        let typing = typing.filter(|typing| typing.field == self.field);
        let (remark, is_refused) = typing.map_or(("", false), |it| (&it.remark, it.is_refused));
        show_value(&self.input, typing.and_then(|it| it.text.as_deref()).unwrap_or(value));
        self.input.set("aria-invalid", &is_refused.to_string());
        self.remark.set("class", if is_refused { "problem" } else { "help" }).text(remark);
    }
}

/// Moves a part that classics and scripts share into `holder`.
pub fn place(part: &str, holder: &str) {
    let (part, holder) = (dom::find(part), dom::find(holder));
    if !holder.contains(Some(&part)) {
        _ = holder.append_child(&part);
    }
}

/// A button that shows while a part differs from the original, and puts it back.
pub struct WayBack {
    button: HtmlElement,
    part: Rc<Cell<Part>>,
}

impl WayBack {
    pub fn new(button: HtmlElement) -> Self {
        let part = Rc::new(Cell::new(Part::Level));
        let shown = part.clone();
        dom::on(button.set("class", "way-back"), "click", move |_: Event| {
            app::send(Action::Restore(shown.get()));
        });
        Self { button, part }
    }

    /// `original` says what `part` goes back to.
    pub fn draw(&self, editor: &Editor, part: Part, original: &str) {
        self.part.set(part);
        self.button.flag("hidden", !editor.has_changed(part)).text(&format!("Back to {original}"));
    }
}
