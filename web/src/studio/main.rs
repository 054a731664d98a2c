//! The panels that load on demand. They are one module, since each would repeat 35 KB of the others.

mod bluetooth;
mod board;
mod clipboard;
mod connect;
mod download;
mod drafts;
mod inbox;
mod js;
mod mine;
mod remix;
mod serial;
mod share;
mod svg;
mod wait;

use dotcade_web::{
    capitalized,
    dom::{self, Markup},
};
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlElement, HtmlInputElement};

fn main() {
    console_error_panic_hook::set_once();
    remix::start();
    mine::start();
    share::start();
    board::start();
    connect::start();
}

/// Adds a radio button to a row of them, and gives its label.
fn add_radio(row: &str, name: &str, value: usize) -> HtmlElement {
    let label = dom::find(row).add("label");
    let radio = label.add("input");
    radio.set("type", "radio").set("name", name).set("value", &value.to_string());
    radio.flag("checked", value == 0);
    label
}

/// The number that is the value of the chosen radio button called `name`.
fn chosen_number(name: &str) -> usize {
    dom::chosen(name).parse().unwrap_or(0)
}

/// A name from files, such as `game_over`, as a label.
fn label(key: &str) -> String {
    capitalized(key.strip_suffix("_ms").unwrap_or(key).replace(['_', '-'], " "))
}

/// The place in its list that a button holds as its `value`.
fn place(button: &HtmlElement) -> usize {
    button.get("value").parse().unwrap_or_default()
}

/// The file that was just picked. Picking the same one again will count as a change.
fn take_file(input: HtmlElement) -> Option<File> {
    let input: HtmlInputElement = input.unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}
