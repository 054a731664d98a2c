//! The My games panel: drafts and copies, and a way to open any link, code or file.

mod collections;
pub mod files;
pub mod keeping;

use dotcade_core::variant::{Art, Variant, Words};
use dotcade_share::is_script;
use dotcade_studio::{
    Studio,
    library::{Action, Entry},
    opening::Problem,
    sentence,
};
use dotcade_web::{
    dom::{self, Markup},
    timer::{self, Timer},
};
use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::{HtmlElement, KeyboardEvent};

use crate::{
    app::{self, View},
    svg,
    widgets::{self, Drawn, add_game_link, bind, on_click, show_if},
};

/// Each row compiles its game, so after this long the rest wait until the page has had a turn.
const SLICE_MS: f64 = 20.0;

pub struct Mine {
    collections: collections::Collections,
    problem: Drawn<Problem>,
    rows: Vec<(Entry, HtmlElement)>,
    later: Timer,
}

impl Mine {
    pub fn start() -> Self {
        dom::find("#mine").set_inner_html(include_str!("panel.html"));
        bind("#keep-copy", Action::KeepCopy);
        bind("#undelete", Action::Undelete);
        on_click("#open", open_typed);
        dom::on(&dom::find("#open-text"), "keydown", |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.shift_key() {
                event.prevent_default();
                open_typed();
            }
        });
        widgets::on_files("#open-file", files::open);
        widgets::on_files("#restore", files::open);
        bind("#download-all", Action::DownloadAll);
        collections::start();
        let (collections, problem, rows) = Default::default();
        Self { collections, problem, rows, later: Timer::new(app::redraw) }
    }

    fn draw_entries(&mut self, entries: Vec<Entry>, on_show: &str) {
        let (list, mut old) = (dom::find("#drafts"), std::mem::take(&mut self.rows));
        let until = timer::now() + SLICE_MS;
        for entry in entries {
            let row = match old.iter().position(|(drawn, _)| *drawn == entry) {
                Some(place) => old.remove(place).1,
                None if timer::now() < until => add_entry(&list, &entry),
                None => {
                    self.later.set(0.0);
                    continue;
                }
            };
            if let Ok(Some(link)) = row.query_selector("a") {
                _ = link.set_attribute("aria-current", &(entry.code == on_show).to_string());
            }
            self.rows.push((entry, row));
        }
        old.iter().for_each(|(_, row)| row.remove());
        widgets::put_in_order(&list, self.rows.iter().map(|(_, row)| row));
    }
}

fn open_typed() {
    let field = dom::field("#open-text");
    app::send(Action::Open(field.value()));
    if app::read(|studio| studio.library.problem.words.is_empty()) {
        field.set_value("");
    }
}

impl View for Mine {
    fn draw(&mut self, studio: &Studio) {
        let library = &studio.library;
        if let Some(problem) = self.problem.changed(library.problem.clone()) {
            dom::find("#open-problem").text(&problem.words);
        }
        self.collections.draw(studio);
        dom::find("#open-remarks").text(&library.remarks);
        dom::find("#mine-news").text(&studio.notice);
        show_if("#unkept", library.is_forgetful);
        show_if("#undelete", library.can_undelete());
        self.draw_entries(library.entries(), &studio.code_on_show());
    }
}

fn add_game(row: &HtmlElement, code: &str, game: &Variant, note: &str) {
    let link = add_game_link(row, code, false);
    let badge = link.add("span");
    badge.set("aria-hidden", "true");
    if is_script(game) {
        badge.set("class", "script-badge").text(".py");
    } else {
        svg::show(&badge, &game.sprite(Art::Ship).unwrap_or_default().into());
    }
    link.add("strong").text(game.words(Words::Title));
    link.add("small").text(&game.head.how_to_play);
    let author = &game.head.author;
    link.add("small").text(&if author.is_empty() {
        note.into()
    } else {
        format!("By {author}. {note}")
    });
}

fn add_entry(list: &HtmlElement, entry: &Entry) -> HtmlElement {
    let (row, game) = (list.add("li"), entry.game());
    let title = game.as_ref().map_or("A draft that does not open", |it| it.words(Words::Title));
    if entry.is_deleted {
        row.set("class", "deleted").add("p").text(&format!("{title} is deleted."));
        return row;
    }
    match &game {
        Ok(game) => {
            let date = Date::new(&(entry.changed_at as f64).into());
            let date = String::from(date.to_locale_string("default", &JsValue::UNDEFINED));
            let note = if entry.is_copy() { format!("Kept copy, {date}") } else { date };
            add_game(&row, &entry.code, game, &note);
        }
        Err(error) => _ = row.add("p").text(&format!("{title}. {}", sentence(error))),
    }
    let (delete, entry) = (row.add("button"), entry.clone());
    delete.set("aria-label", &format!("Delete {title}")).text("Delete");
    widgets::on_single_click(&delete, move || {
        app::send(Action::Delete(entry.clone()));
        dom::focus_in_place(&dom::find("#undelete"));
    });
    row
}
