//! The clipboard, by way of a selection: `navigator.clipboard` is absent without HTTPS, as on a
//! classroom's own network.

use dotcade_web::dom::{self, Markup};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlElement, HtmlInputElement};

/// Tells whether the browser took `text`, which it does only while `button` is being clicked.
pub fn copy(text: &str, button: &HtmlElement) -> bool {
    let field: HtmlInputElement = dom::find("nav").add("input").unchecked_into();
    // It is gone before the next paint. Chromium copies nothing from a field with no width.
    field.flag("readonly", true).style().set_css_text("position:fixed");
    field.set_value(text);
    _ = field.focus();
    field.select();
    let is_copied = dom::document().unchecked_into::<HtmlDocument>().exec_command("copy");
    field.remove();
    _ = button.focus();
    is_copied == Ok(true)
}

/// Copies a field's text at a click on its button. Where the clipboard is out of reach, it is left selected.
pub fn copy_field(field: &str, button: &str) {
    let (field, button) = (dom::field(field), dom::find(button));
    if copy(&field.value(), &button) {
        button.text("Copied");
    } else {
        field.select();
    }
}
