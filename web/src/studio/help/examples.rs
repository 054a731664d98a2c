//! Runs an example on the desk, and offers the way back from it.

use dotcade_studio::{Studio, help::Action, live::ToRun};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
};
use web_sys::{Event, HtmlElement};

use super::hide;
use crate::{
    app,
    widgets::{on_click, send_on_click, show_if},
};

pub fn start() {
    dom::on(&dom::find("#help-text"), "click", |event: Event| {
        let Some(button) = dom::target(&event, "[data-run]") else { return };
        let text = button.previous_sibling().and_then(|code| code.text_content());
        _ = button.after_with_node_1(&dom::find("#example-tools"));
        app::send(Action::Run(text.unwrap_or_default()));
        // It may be on show already, and is then not opened again.
        play_example();
    });
    on_click("#edit-example", leave);
    on_click("#help-close", || {
        leave();
        if app::read(Studio::shows_example) {
            app::send(Action::Return);
        }
    });
}

/// The button under an example's code. There is none until Remix has been built.
fn way_back() -> Option<HtmlElement> {
    dom::try_find("#leave-example").or_else(|| {
        let button = dom::try_find("#remix:not(:empty)")?.add("button");
        send_on_click(button.set("id", "leave-example"), Action::Return);
        Some(button)
    })
}

fn leave() {
    hide();
    _ = dom::find("#panels").focus();
}

/// An example skips its title screen.
pub fn play_example() {
    if app::read(Studio::shows_example) {
        bridge::send(&ToRun::Restart);
        _ = dom::find("#module").focus();
    }
}

pub fn draw(studio: &Studio) {
    let Some(close) = dom::try_find("#help-close") else { return };
    let back = studio.left_for_example().map(|left| format!("Back to {}", left.title));
    close.text(back.as_deref().filter(|_| studio.shows_example()).unwrap_or("Close"));
    if let Some(button) = way_back() {
        button.flag("hidden", back.is_none()).text(&back.unwrap_or_default());
    }
    show_if("#example-tools", studio.shows_example());
    let printed = studio.code.as_ref().map_or("", |code| code.report.printed.trim_end());
    dom::find("#example-tools samp").text(printed);
}
