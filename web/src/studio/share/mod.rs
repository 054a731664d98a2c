//! The Share panel: the game, and the latest run, in every form that can be passed on.

pub mod gif;
pub mod offer;
pub mod run;
pub mod single_file;

use dotcade_core::variant::{Variant, Words};
use dotcade_share::{
    file, is_script, labels, link,
    replay::{Replay, TooLong},
    screens, script,
};
use dotcade_studio::{Event, Studio};
use dotcade_web::dom::{self, Markup};
use js_sys::futures::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::{
    app::{self, View},
    download,
    widgets::{Drawn, on_click, show_if},
};

#[derive(Default)]
pub struct Share {
    game: Drawn<(Variant, Option<String>)>,
    run: Drawn<Option<Result<Replay, TooLong>>>,
}

impl Share {
    pub fn start() -> Self {
        let panel = dom::find("#share");
        panel.set_inner_html(include_str!("panel.html"));
        offer::start("#game-offer");
        offer::start("#run-offer");
        offer::copy_on_click("#embed button", "#snippet".into());
        panel.flag("data-local", is_on_this_computer());
        on_click("#save-toml", save_text);
        on_click("#save-python", save_text);
        gif::start();
        on_click("#save-html", || spawn_local(save_page(app::read(Studio::shared))));
        Self::default()
    }
}

fn say(news: &str) {
    app::send(Event::Say(news.into()));
}

fn save(game: &Variant, ending: &str, media_type: &str, bytes: &[u8]) {
    let name = file::stem(game) + ending;
    download::save(&name, media_type, bytes);
    say(&format!("Saved {name}."));
}

/// Saves the game on show as the file that a text editor can change.
pub fn save_text() {
    let (name, text) = file::saved(&app::read(Studio::shared));
    let text = app::read(|studio| studio.text().map(script::clean)).unwrap_or(text);
    download::save(&name, "application/octet-stream", text.as_bytes());
    say(&format!("Saved {name}."));
}

async fn save_page(game: Variant) {
    match single_file::page(&game).await {
        Ok(page) => save(&game, ".html", "text/html", page.as_bytes()),
        Err(_) => say("Could not fetch the player. Check your connection, and try again."),
    }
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

impl View for Share {
    fn draw(&mut self, studio: &Studio) {
        dom::find("#share-news").text(&studio.notice);
        if let Some((game, faulty)) =
            self.game.changed((studio.shared(), studio.faulty_code().map(String::from)))
        {
            let code = faulty.clone().unwrap_or_else(|| link::name_or_code(game));
            dom::find("#share-title").text(&labels::credited(game));
            dom::find("#share-display").text(labels::display(screens::first(game)));
            dom::find("#share").flag("data-script", is_script(game));
            offer::show("#game-offer", &code);
            dom::field("#snippet").set_value(&snippet(game, &code));
        }
        if let Some(run) = self.run.changed(studio.run().cloned()) {
            show_if("#run", run.is_some());
            show_if("#no-run", run.is_none());
            run.as_ref().inspect(|run| run::draw(run));
        }
    }
}

/// An element that is in no page, for the browser to write out with all its escapes.
pub fn detached(tag: &str) -> HtmlElement {
    dom::document().create_element(tag).unwrap_throw().unchecked_into()
}

fn snippet(game: &Variant, code: &str) -> String {
    let frame = detached("iframe");
    frame.set("src", &format!("{}?embed#{code}", site())).set("title", game.words(Words::Title));
    frame.set("width", "100%").set("height", "440").set("allow", "gamepad").outer_html()
}
