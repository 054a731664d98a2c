//! The My games panel: drafts and copies, and a way to open any link, code or file.

pub mod files;

use dotcade_core::variant::{Art, Variant, Words};
use dotcade_share::is_script;
use dotcade_studio::{
    Studio,
    library::{Action, Entry},
    opening::{Found, Problem},
    sentence,
};
use dotcade_web::dom::{self, Markup};
use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::{HtmlElement, KeyboardEvent};

use crate::{
    app::{self, View},
    svg,
    widgets::{self, Drawn, add_game_link, bind, emptied, on_click, show_if},
};

#[derive(Default)]
pub struct Mine {
    problem: Drawn<Problem>,
    entries: Drawn<(Vec<Entry>, String)>,
    found: Drawn<(Vec<Found>, Variant)>,
}

impl Mine {
    pub fn start() -> Self {
        dom::find("#mine").set_inner_html(include_str!("panel.html"));
        bind("#keep-copy", Action::KeepCopy);
        bind("#keep-found", Action::KeepFound);
        bind("#undelete", Action::Undelete);
        on_click("#open", open_typed);
        dom::on(&dom::find("#open-text"), "keydown", |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.shift_key() {
                event.prevent_default();
                open_typed();
            }
        });
        widgets::on_file("#open-file", files::open);
        Self::default()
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
        dom::find("#open-remarks").text(&library.remarks);
        dom::find("#mine-news").text(&studio.notice);
        show_if("#unkept", library.is_forgetful);
        show_if("#undelete", library.can_undelete());
        if let Some((entries, on_show)) =
            self.entries.changed((library.entries(), studio.code_on_show()))
        {
            let list = emptied("#drafts");
            entries.iter().for_each(|entry| add_entry(&list, entry, entry.code == *on_show));
        }
        if let Some((found, game)) =
            self.found.changed((library.found.clone(), studio.game().clone()))
        {
            show_if("#found", !found.is_empty());
            dom::find("#found h3").text(&format!("You pasted {} links", found.len()));
            let list = emptied("#found ol");
            (1..).zip(found).for_each(|(number, found)| add_found(&list, number, found, game));
        }
    }
}

fn add_game(row: &HtmlElement, code: &str, game: &Variant, is_on_show: bool, note: &str) {
    let link = add_game_link(row, code, is_on_show);
    let badge = link.add("span");
    badge.set("aria-hidden", "true");
    if is_script(game) {
        badge.set("class", "script-badge").text(".py");
    } else {
        svg::show(&badge, &game.sprite(Art::Ship).unwrap_or_default().into());
    }
    link.add("strong").text(game.words(Words::Title));
    let author = &game.head.author;
    link.add("small").text(&if author.is_empty() {
        note.into()
    } else {
        format!("By {author}. {note}")
    });
}

fn add_found(list: &HtmlElement, number: usize, found: &Found, on_show: &Variant) {
    let row = list.add("li");
    match found {
        Ok(link) => {
            let (game, others) = (&link.games[0], link.games.len() - 1);
            let more = if others == 0 { String::new() } else { format!(", with {others} more") };
            add_game(&row, &link.code, game, game == on_show, &format!("Link {number}{more}"));
        }
        Err(problem) => {
            row.add("p").set("class", "problem").text(&format!("Link {number}: {}", problem.words));
        }
    }
}

fn add_entry(list: &HtmlElement, entry: &Entry, is_on_show: bool) {
    let (row, game) = (list.add("li"), entry.game());
    let title = game.as_ref().map_or("A draft that does not open", |it| it.words(Words::Title));
    if entry.is_deleted {
        row.set("class", "deleted").add("p").text(&format!("{title} is deleted."));
        return;
    }
    match &game {
        Ok(game) => {
            let date = Date::new(&(entry.changed_at as f64).into());
            let date = String::from(date.to_locale_string("default", &JsValue::UNDEFINED));
            let note = if entry.is_copy() { format!("Kept copy, {date}") } else { date };
            add_game(&row, &entry.code, game, is_on_show, &note);
        }
        Err(error) => _ = row.add("p").text(&format!("{title}. {}", sentence(error))),
    }
    let (delete, entry) = (row.add("button"), entry.clone());
    delete.set("aria-label", &format!("Delete {title}")).text("Delete");
    widgets::on_single_click(&delete, move || {
        app::send(Action::Delete(entry.clone()));
        dom::focus_in_place(&dom::find("#undelete"));
    });
}
