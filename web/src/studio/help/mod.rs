//! The help, which covers whichever panel is open. Any button with `data-help` opens it, at the topic
//! that this names, if any. Its text is the manual's, which the build turns into `help.html`.

mod examples;

use dotcade_web::dom::{self, Markup};
pub use examples::{draw, play_example};
use js_sys::futures::spawn_local;
use web_sys::{Event, HtmlElement};

use crate::{
    site,
    widgets::{on_input, show_if},
};

pub fn start() {
    dom::on(&dom::document(), "click", |event: Event| {
        if let Some(button) = dom::target(&event, "[data-help]") {
            spawn_local(open(button.get("data-help")));
        }
        // A phone has its controls under Play, and an example may need them.
        if dom::target(&event, "nav button:not([data-show=play]), #missions li button").is_some() {
            hide();
        }
    });
}

async fn open(topic: String) {
    if dom::try_find("#help").is_none() {
        _ = dom::find("#panels").insert_adjacent_html("beforeend", include_str!("panel.html"));
        on_input(&dom::find("#help-search"), |_| filter());
        examples::start();
    }
    show_if("#help", true);
    crate::app::redraw();
    dom::focus_in_place(&dom::find("#help-text"));
    if dom::try_find("#help [data-topic]").is_none() {
        load().await;
    }
    dom::try_find(&format!("#help-topics [value='{topic}']")).inspect(|radio| radio.click());
}

fn hide() {
    dom::try_find("#help").inspect(|help| _ = help.flag("hidden", true));
}

async fn load() {
    let (text, markup) =
        (dom::find("#help-text"), site::fetch(&site::in_release("help.html")).await);
    let markup = String::from_utf8(markup.unwrap_or_default()).unwrap_or_default();
    // A school's filter may answer with a page of its own.
    if !markup.starts_with("<div data-topic") {
        return text.set_inner_html(&dom::find("#panel-failure").inner_html());
    }
    text.set_inner_html(&markup);
    let topics = crate::widgets::emptied("#help-topics");
    for topic in dom::find_all("#help [data-topic]") {
        let (name, label) = (topic.get("data-topic"), topics.add("label"));
        let radio = label.add("input");
        radio.set("type", "radio").set("name", "help-topic").set("value", &name);
        dom::on(&radio, "click", |_: Event| {
            dom::field("#help-search").set_value("");
            filter();
        });
        label.add("span").text(&name);
    }
    dom::field("#help-topics input").set_checked(true);
    filter();
}

/// Shows the topic that is chosen, or else the parts of any that have every word in the search.
fn filter() {
    let Some(chosen) = dom::try_find("#help-topics :checked") else { return };
    let search = dom::field("#help-search").value().to_ascii_lowercase();
    let is_searching = !search.trim().is_empty();
    let has_words = |part: &HtmlElement| {
        let text = part.text_content().unwrap_or_default().to_ascii_lowercase();
        search.split_whitespace().all(|word| text.contains(word))
    };
    for topic in dom::find_all("#help [data-topic]") {
        topic.flag("hidden", !is_searching && topic.get("data-topic") != chosen.get("value"));
    }
    for part in dom::find_all("#help-text section > *") {
        part.flag("hidden", !has_words(&part));
    }
    for heading in dom::find_all("#help-text summary") {
        let is_named = is_searching && has_words(&heading);
        heading.flag("data-named", is_named);
        heading.parent_element().map(|entry| entry.toggle_attribute_with_force("open", is_named));
    }
    dom::find("#help").flag("data-searching", is_searching);
    let is_empty = dom::try_find("#help-text section > :not([hidden])").is_none();
    dom::find("#help-found").text(if is_empty {
        "Nothing has all of those words. Try another."
    } else {
        ""
    });
    dom::find("#help-text").set_scroll_top(0);
}
