//! A dialog over the page, which is made when it opens and goes when it closes.

use dotcade_web::dom::{self, Markup};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement};

/// Its `markup` has the heading `ID-heading`, and a `.row` whose button closes it.
pub fn add(id: &'static str, markup: &str) -> HtmlDialogElement {
    let dialog: HtmlDialogElement = dom::find("body").add("dialog").unchecked_into();
    dialog.set("id", id).set("aria-labelledby", &format!("{id}-heading"));
    dialog.set_inner_html(markup);
    // The game behind it must not take its keys.
    dom::on(&dialog, "keydown keyup", |event: Event| event.stop_propagation());
    dom::on(&dialog, "close", move |_: Event| dom::find(&format!("#{id}")).remove());
    dom::on(&dom::find(&format!("#{id} .row button")), "click", move |_: Event| close(id));
    dialog
}

pub fn close(id: &str) {
    dom::find(&format!("#{id}")).unchecked_into::<HtmlDialogElement>().close();
}
