//! The serial monitor.

use dotcade_web::{desk, dom};
use web_sys::Event;

use crate::update;

const MOST_MESSAGES: u32 = 200;

pub fn start() {
    dom::on(&dom::find("#serial-form"), "submit", |event: Event| {
        event.prevent_default();
        let field = dom::field("#serial-input");
        update(|player| player.receive(field.value().as_bytes()));
        field.set_value("");
    });
}

/// Shows whatever the console has to say.
pub fn print(bytes: &mut dyn Iterator<Item = u8>) {
    let text: String = bytes.filter(|&byte| byte != b'\r').map(char::from).collect();
    if text.is_empty() {
        return;
    }
    desk::publish_print(&text);
    let log = dom::find("#serial-log");
    _ = log.append_with_str_1(&text);
    if let Some(oldest) = log.first_child().filter(|_| log.child_nodes().length() > MOST_MESSAGES) {
        _ = log.remove_child(&oldest);
    }
}
