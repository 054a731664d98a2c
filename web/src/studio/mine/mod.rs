//! The My games panel: drafts, and a way to open any link, code or file.

mod open;

use std::cell::RefCell;

use dotcade_core::variant::{Art, Words};
use dotcade_share::link;
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    sentence, storage,
};
use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::{
    drafts::{self, Draft},
    svg,
};

thread_local! {
    static DELETED: RefCell<Vec<Draft>> = const { RefCell::new(Vec::new()) };
}

pub fn start() {
    dom::find("#mine").set_inner_html(include_str!("panel.html"));
    open::start();
    dom::on_each("#keep-copy", "click", |_| keep(Some(Draft::after(None, &bridge::game()))));
    dom::on_each("#undelete", "click", |_| keep(DELETED.with_borrow_mut(Vec::pop)));
    dom::on_each("[data-delete]", "click", |button| {
        let key = button.get("data-delete");
        DELETED.with_borrow_mut(|deleted| deleted.extend(Draft::load(key.clone())));
        storage::remove(&key);
        refresh();
        _ = dom::find("#undelete").focus();
    });
    dom::on(&dom::window(), "storage", |_: Event| refresh());
    bridge::follow("mine", refresh);
}

fn keep(draft: Option<Draft>) {
    dom::find("#unkept").flag("hidden", draft.is_none_or(|draft| draft.save()));
    refresh();
}

fn refresh() {
    dom::find("#undelete").flag("hidden", DELETED.with_borrow(Vec::is_empty));
    dom::find("#drafts").set_inner_html("");
    let on_show = link::code(&bridge::game());
    drafts::all().for_each(|draft| add_row(&draft, draft.code == on_show));
}

fn add_row(draft: &Draft, is_on_show: bool) {
    let row = dom::find("#drafts").add("li");
    let (anchor, game) = (row.add("a"), link::open(&draft.code));
    anchor.set("href", &["#", &draft.code].concat()).set("aria-current", &is_on_show.to_string());
    let picture = anchor.add("span");
    picture.set("aria-hidden", "true");
    let (title, note) = match &game {
        Ok(game) => {
            svg::show(&picture, &game.sprite(Art::Ship).unwrap_or_default().into());
            let date = Date::new(&(draft.changed_at as f64).into());
            (game.words(Words::Title), date.to_locale_string("default", &JsValue::UNDEFINED).into())
        }
        Err(error) => ("A draft that does not open", sentence(error)),
    };
    anchor.add("strong").text(title);
    anchor.add("small").text(&note);
    let delete = row.add("button");
    delete
        .set("data-delete", &draft.key)
        .set("aria-label", &["Delete ", title].concat())
        .text("Delete");
}
