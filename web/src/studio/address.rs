//! The address bar, which always holds the game on show.

use std::cell::{Cell, RefCell};

use dotcade_studio::{Studio, opening::Problem};
use dotcade_web::{
    dom::{self, Markup},
    timer::{Timer, now},
};
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::{
    app,
    widgets::{Drawn, show_if},
};

/// Safari throws after 100 changes in 30 seconds.
const SPACING_MS: f64 = 320.0;

pub fn start() {
    _ = dom::find("#stage").insert_adjacent_html("beforebegin", include_str!("bad-link.html"));
    let (window, address) = (dom::window(), &app::get().address);
    // Before the visitor leaves, or follows a link that Back must return from.
    dom::on(&window, "pagehide blur", |_: Event| address.write());
    dom::on(&window, "click", |event: Event| {
        dom::target(&event, "a").inspect(|_| address.write());
    });
    // They have gone to another address, which must not be written over.
    dom::on(&window, "popstate", |_: Event| address.unwritten.set(None));
}

pub fn draw(studio: &Studio) {
    show_if("#bad-link", studio.bad_link.is_some());
    if let Some(problem) =
        app::get().address.problem.borrow_mut().changed(studio.bad_link.clone().unwrap_or_default())
    {
        dom::find("#bad-link > p").text(&problem.words);
    }
}

/// Goes to the game with this code, as a click on its link would.
pub fn visit(code: &str) {
    let link = dom::find("body").add("a");
    link.set("href", &format!("#{code}")).click();
    link.remove();
}

/// Rewrites the address in place, so that an hour of editing is one entry in the history.
pub struct Address {
    unwritten: Cell<Option<String>>,
    written_at: Cell<f64>,
    later: Timer,
    problem: RefCell<Drawn<Problem>>,
}

impl Address {
    pub fn new() -> Self {
        let later = Timer::new(|| app::get().address.write());
        Self {
            unwritten: Cell::new(None),
            written_at: Cell::new(-SPACING_MS),
            later,
            problem: RefCell::default(),
        }
    }

    pub fn hold(&self, code: String) {
        // Only a change to a game comes this way, and that has been stored.
        crate::mine::keeping::ask();
        self.unwritten.set(Some(code));
        match self.written_at.get() + SPACING_MS - now() {
            ..=0.0 => self.write(),
            wait => self.later.set(wait),
        }
    }

    fn write(&self) {
        if let (Some(code), Ok(history)) = (self.unwritten.take(), dom::window().history()) {
            _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{code}")));
            self.written_at.set(now());
        }
    }
}
