//! The address bar, which always holds the game on show.

use dotcade_share::{built_in, link};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    sentence,
    timer::{Timer, now},
};
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::{player::Player, tabs, update};

/// Safari throws after 100 changes in 30 seconds.
const SPACING_MS: f64 = 320.0;

pub fn start() {
    open();
    dom::on(&dom::window(), "hashchange", |_: Event| {
        tabs::make_room();
        open();
    });
    dom::on(&dom::window(), "pagehide blur", |_: Event| update(Player::write_address));
}

fn open() {
    let mut fragment = dom::window().location().hash().unwrap_or_default();
    if fragment.is_empty() {
        // A page that was saved as a file names its own game.
        let saved = dom::find("body").get_attribute("data-start");
        fragment = saved.unwrap_or_else(|| built_in::ALL[0].name.into());
    }
    let content = link::read(&fragment);
    bridge::stage().flag("hidden", content.is_err());
    dom::find("#bad-link").flag("hidden", content.is_ok());
    match content {
        Ok(content) => {
            let is_cartridge = matches!(content, link::Content::Cartridge(_));
            update(|player| player.open(&fragment, content));
            if is_cartridge {
                tabs::show("board");
            }
        }
        Err(error) => {
            update(Player::close);
            tabs::show_shelf();
            dom::document().set_title("Dotcade");
            dom::find("#bad-link p").text(&sentence(&error));
        }
    }
}

/// Rewrites the address in place, so that an hour of editing is one entry in the history.
pub struct Address {
    unwritten: Option<String>,
    written_at: f64,
    later: Timer,
}

impl Address {
    pub fn new() -> Self {
        let later = Timer::new(|| update(Player::write_address));
        Self { unwritten: None, written_at: -SPACING_MS, later }
    }

    pub fn hold(&mut self, fragment: &str) {
        self.unwritten = Some(fragment.into());
        match self.written_at + SPACING_MS - now() {
            ..=0.0 => self.write(),
            wait => self.later.set(wait),
        }
    }

    pub fn write(&mut self) {
        if let (Some(fragment), Ok(history)) = (self.unwritten.take(), dom::window().history()) {
            _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&fragment));
            self.written_at = now();
        }
    }

    /// The visitor has gone to another address, which must not be written over.
    pub fn cancel(&mut self) {
        self.unwritten = None;
    }
}
