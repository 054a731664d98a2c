//! The Share panel: the game, and the latest run, in every form that can be passed on.

pub mod offer;
mod single_file;

use dotcade_core::variant::{Variant, Words};
use dotcade_share::{link, picture, replay::Replay};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    sentence,
};
use js_sys::futures::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::download;

pub fn start() {
    dom::find("#share").set_inner_html(include_str!("panel.html"));
    offer::start();
    dom::on_each("#save-toml", "click", |_| say_saved(&download::toml(&bridge::game())));
    dom::on_each("#save-gif", "click", |_| {
        if let Some(Ok(replay)) = bridge::run() {
            save(".gif", "image/gif", &picture::gif(&replay));
            if picture::gif_start_ms(&replay) > 0 {
                say(&format!(
                    "Saved the last {} minutes of the run.",
                    picture::LONGEST_GIF_MINUTES
                ));
            }
        }
    });
    dom::on_each("#save-html", "click", |_| {
        spawn_local(async {
            match single_file::page(&bridge::game()).await {
                Ok(page) => save(".html", "text/html", page.as_bytes()),
                Err(_) => say("Could not fetch the player. Check your connection, and try again."),
            }
        });
    });
    bridge::follow("share", refresh);
}

fn say(news: &str) {
    dom::find("#share-news").text(news);
}

fn save(ending: &str, media_type: &str, bytes: &[u8]) {
    say_saved(&download::save(&bridge::game(), ending, media_type, bytes));
}

fn say_saved(file: &str) {
    say(&["Saved ", file, "."].concat());
}

/// The page's address, without whatever a mail program added to it.
pub fn site() -> String {
    let location = dom::window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

pub fn is_on_this_computer() -> bool {
    let host = dom::window().location().hostname().unwrap_or_default();
    let is_loopback = host.starts_with("127.") || host == "[::1]" || host == "0.0.0.0";
    is_loopback || host == "localhost" || host.ends_with(".localhost")
}

fn refresh() {
    let game = bridge::game();
    let code = link::name_or_code(&game);
    say("");
    dom::find("#share").flag("data-local", is_on_this_computer());
    dom::find("#share-title").text(game.words(Words::Title));
    offer::show("#game-offer", &site(), &code);
    dom::field("#snippet").set_value(&snippet(&game, &code));

    let run = bridge::run();
    dom::find("#run").flag("hidden", run.is_none());
    dom::find("#no-run").flag("hidden", run.is_some());
    if let Some(run) = run {
        let code = run.as_ref().map_err(|&error| error).and_then(Replay::code);
        dom::find("#run-offer").flag("hidden", code.is_err());
        dom::find("#save-gif").flag("hidden", run.is_err());
        let mut summary = run.as_ref().map(summary).unwrap_or_default();
        match code {
            Ok(code) => offer::show("#run-offer", &site(), &code),
            Err(error) => summary = sentence(&error),
        }
        dom::find("#run-summary").text(&summary);
    }
}

fn summary(replay: &Replay) -> String {
    let (score, pace) =
        (replay.rerun().run().score(), if replay.slow_motion { " in slow motion" } else { "" });
    format!("Score {score}{pace}. A friend can watch the run, or face the very same game.")
}

/// An element that is in no page, for the browser to write out with all its escapes.
fn detached(tag: &str) -> HtmlElement {
    dom::document().create_element(tag).unwrap_throw().unchecked_into()
}

fn snippet(game: &Variant, code: &str) -> String {
    let frame = detached("iframe");
    frame.set("src", &format!("{}?embed#{code}", site())).set("title", game.words(Words::Title));
    frame.set("width", "100%").set("height", "440").set("allow", "gamepad").outer_html()
}
