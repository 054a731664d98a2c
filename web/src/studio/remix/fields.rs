//! Fields that change the game as they are typed in, and point out at once what will not do.

use dotcade_web::dom::{self, Markup};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

/// Shows `value` in a field, unless that would upset what someone is typing there.
pub fn show_value(selector: &str, value: &str) {
    let field = dom::field(selector);
    if !field.has_attribute("data-typing") && field.value() != value {
        field.set_value(value);
    }
}

/// Hears what is typed into the fields that match. `take` gives what is wrong with it, if anything.
pub fn on_typing(selector: &'static str, take: fn(&HtmlInputElement) -> Option<String>) {
    dom::on(&dom::document(), "input", move |event: Event| {
        let Some(field) = dom::target(&event, selector) else { return };
        field.flag("data-typing", true);
        let problem = take(field.unchecked_ref());
        field.set("aria-invalid", if problem.is_some() { "true" } else { "false" });
        dom::find(&format!("#{}-problem", field.id())).text(&problem.unwrap_or_default());
    });
    // What was refused stays in its field, beside the reason, until it is put right.
    dom::on_each(selector, "focusout", |field| {
        field.flag("data-typing", field.get("aria-invalid") == "true");
    });
}

/// Lets every field show the game again, as after an undo.
pub fn forget() {
    for field in dom::find_all("#remix [data-typing]") {
        field.flag("data-typing", false).flag("aria-invalid", false);
        dom::find(&format!("#{}-problem", field.id())).text("");
    }
}

/// Adds the place where [`on_typing`] says what is wrong with `field`.
pub fn add_problem_line(parent: &HtmlElement, field: &HtmlElement) {
    let id = field.id() + "-problem";
    parent.add("p").set("id", &id).set("class", "problem").set("role", "status");
    field.set("aria-describedby", &format!("{}-help {id}", field.id()));
}
