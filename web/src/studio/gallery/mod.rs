//! A collection, as a gallery that fills the page and as a kiosk.

mod cards;
mod kiosk;
mod saved_page;
mod scores;

use dotcade_share::{
    collection::{Collection, Failure, NAME_LIMIT},
    file, link,
};
use dotcade_studio::{
    Event, Studio,
    gallery::{Action, Open, Order},
    message::Panel,
    sentence,
};
use dotcade_web::{
    dom::{self, Markup},
    mistake::add_words,
    timer::Timer,
};
use js_sys::futures::spawn_local;
pub use kiosk::overhear;
pub use saved_page::start as start_in_file;
use web_sys::KeyboardEvent;

use crate::{
    app::{self, View},
    clipboard, download,
    mine::{files, keeping},
    share,
    widgets::{self, Drawn, add_game_link, bind, emptied, on_click, show_if},
};

pub struct Gallery {
    work: Timer,
    /// The address of the collection on show.
    shown: Drawn<Option<String>>,
    name: Drawn<String>,
    failures: Drawn<Vec<Failure>>,
    neighbours: Drawn<Vec<(String, String)>>,
    cards: cards::Cards,
    scores: scores::Table,
    kiosk: kiosk::Menu,
}

/// What a collection is called, even if it has no name.
pub fn called(name: &str) -> &str {
    if name.is_empty() { "Untitled collection" } else { name }
}

pub fn counted(count: usize, word: &str) -> String {
    format!("{count} {word}{}", if count == 1 { "" } else { "s" })
}

fn say(news: impl Into<String>) {
    app::send(Event::Say(news.into()));
}

fn look<T: Default>(look: impl FnOnce(&Collection) -> T) -> T {
    app::read(|it| it.gallery.open.as_ref().map(|it| look(&it.collection)).unwrap_or_default())
}

/// Where links lead. A saved page names the site that it came from.
fn site() -> String {
    dom::find("body").get_attribute("data-site").unwrap_or_else(share::site)
}

impl Gallery {
    pub fn start() -> Self {
        _ = dom::find("main").insert_adjacent_html("afterbegin", include_str!("view.html"));
        let notes = dom::find("#notes-on-game");
        notes.prepend_with_node_1(notes.add("p").set("id", "neighbours")).unwrap_or_default();
        bind("#gallery-keep", Action::Keep);
        bind("#gallery-close", Action::Close(Panel::Mine));
        bind("#gallery-board", Action::Close(Panel::Board));
        bind("#gallery-work button", Action::Cancel);
        bind("#sort-by-title", Action::Sort(Order::Title));
        bind("#sort-by-author", Action::Sort(Order::Author));
        bind("#gallery-unremove", Action::Unremove);
        on_click("#gallery-edit", || {
            let is_editing = app::read(|it| it.gallery.open.iter().any(|open| open.is_editing));
            app::send(Action::Edit(!is_editing));
        });
        on_click("#gallery-copy", copy_link);
        on_click("#gallery-save", || spawn_local(save_page()));
        on_click("#save-games-csv", || save_csv("games", Collection::games_as_csv));
        on_click("#save-scores-csv", || save_csv("scores", Collection::scores_as_csv));
        on_click("#gallery-add", add_typed);
        dom::on(&dom::find("#gallery-text"), "keydown", |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.shift_key() {
                event.prevent_default();
                add_typed();
            }
        });
        widgets::on_files("#gallery-files", files::collect);
        let name = dom::find("#gallery-rename");
        name.set("maxlength", &NAME_LIMIT.to_string());
        widgets::on_input(&name, |field| app::send(Action::Rename(field.value())));
        Self {
            work: Timer::new(|| app::send(Action::Work)),
            shown: Drawn::default(),
            name: Drawn::default(),
            failures: Drawn::default(),
            neighbours: Drawn::default(),
            cards: cards::Cards::start(),
            scores: scores::Table::start(),
            kiosk: kiosk::Menu::start(),
        }
    }

    fn draw_open(&mut self, studio: &Studio, open: &Open) {
        let collection = &open.collection;
        let (name, is_busy) = (called(&collection.name), collection.is_busy());
        dom::find("#gallery").flag("data-editing", open.is_editing);
        dom::find("title").text(&format!("{name} · Dotcade"));
        dom::find("#gallery-name").text(name);
        if let Some(name) = self.name.changed(collection.name.clone())
            && dom::try_find("#gallery-rename:focus").is_none()
        {
            dom::field("#gallery-rename").set_value(name);
        }
        dom::find("#gallery-count").text(&summary(collection));
        dom::find("#gallery-news").text(&studio.notice);
        dom::find("#gallery-edit").text(if open.is_editing { "Done" } else { "Edit" });
        show_if("#gallery-tools", open.is_editing);
        show_if("#gallery-keep", !open.is_kept());
        show_if("#gallery-unkept", open.is_forgotten);
        show_if("#gallery-unremove", open.can_unremove());
        show_if("#gallery-work", is_busy);
        dom::find("#gallery-work progress").set("value", &collection.percent_done().to_string());

        let is_ready = !is_busy && !collection.games.is_empty();
        let is_too_long = is_ready && !collection.listing().fits_a_link();
        dom::find_all("#start-kiosk, #gallery-save")
            .for_each(|it| _ = it.flag("disabled", !is_ready));
        dom::find("#gallery-copy").flag("disabled", !is_ready || is_too_long);
        show_if("#gallery-too-long", is_too_long);
        show_if("#gallery-link", false);
        show_if("#gallery-foot", is_ready);
        show_if("#save-scores-csv", !collection.scores.is_empty());

        show_if("#twins", !collection.twins.is_empty());
        dom::find("#twins").text(&collection.twins.join(" "));
        show_if("#failures", collection.failed > 0);
        dom::find("#failures summary").text(&format!("{} did not open", collection.failed));
        self.failures.changed(collection.failures.clone()).inspect(|it| draw_failures(it));
        self.cards.draw(open, studio.gallery.is_in_file());
        self.scores.draw(open);
    }

    /// Below a game of the collection: the way back, and on to the next.
    fn draw_neighbours(&mut self, studio: &Studio) {
        let open = studio.gallery.open.as_ref().filter(|_| studio.gallery.kiosk.is_none());
        let links = open.and_then(|Open { collection, address, .. }| {
            let (place, games) = (collection.find(studio.game())?, &collection.games);
            let code = |step: usize| games[(place + step) % games.len()].entry.code.clone();
            let here = format!("{} ({} of {})", called(&collection.name), place + 1, games.len());
            Some(vec![
                ("‹ Previous".into(), code(games.len() - 1)),
                (here, address.clone()),
                ("Next ›".into(), code(1)),
            ])
        });
        if let Some(links) = self.neighbours.changed(links.unwrap_or_default()) {
            let row = emptied("#neighbours");
            links.iter().for_each(|(words, code)| _ = add_game_link(&row, code, false).text(words));
        }
    }
}

impl View for Gallery {
    fn draw(&mut self, studio: &Studio) {
        let gallery = &studio.gallery;
        let shown = gallery.open.as_ref().filter(|_| gallery.is_shown);
        if gallery.open.iter().any(|open| open.collection.is_busy()) {
            self.work.set(0.0);
        }
        if shown.is_some_and(Open::is_kept) {
            keeping::ask();
        }
        let was_hidden = dom::find("#gallery").hidden();
        show_if("#gallery", shown.is_some());
        if self.shown.changed(shown.map(|open| open.address.clone())).is_some() {
            self.name = Drawn::default();
        }
        if let Some(open) = shown {
            self.draw_open(studio, open);
            if was_hidden {
                dom::focus_in_place(&dom::find("#gallery"));
            }
        }
        self.draw_neighbours(studio);
        self.kiosk.draw(studio);
    }
}

fn summary(collection: &Collection) -> String {
    if collection.is_busy() {
        return "Opening…".into();
    }
    let mut words = counted(collection.games.len(), "game");
    if !collection.scores.is_empty() {
        words += &format!(" and {}", counted(collection.scores.len(), "score"));
    }
    if collection.repeats > 0 {
        words += &format!(". {} left out", counted(collection.repeats, "repeat"));
    }
    words + "."
}

fn draw_failures(failures: &[Failure]) {
    let list = emptied("#failures ul");
    for Failure { place, excerpt, reason, code } in failures {
        let row = list.add("li");
        row.add("strong").text(place);
        add_words(&row.add("span"), &sentence(reason));
        row.add("code").text(excerpt);
        code.as_ref().inspect(|code| _ = add_game_link(&row, code, false).text("See the mistake"));
    }
}

fn add_typed() {
    let field = dom::field("#gallery-text");
    app::send(Action::Add(vec![(String::new(), Ok(field.value()))]));
    field.set_value("");
}

fn copy_link() {
    let Some(code) = look(|collection| collection.listing().code()) else { return };
    let url = link::on_site(&site(), &code);
    if !clipboard::copy(&url, &dom::find("#gallery-copy")) {
        say("The browser would not copy it. It is selected, for you to copy.");
        let field = dom::field("#gallery-link");
        field.set_value(&url);
        field.set_hidden(false);
        field.select();
    } else if share::is_on_this_computer() {
        say("Copied. It opens only on this computer; for others, Save HTML.");
    } else {
        say(format!("Copied. It has {} characters; if a chat cuts it, Save HTML.", url.len()));
    }
}

fn save(ending: &str, media_type: &str, text: &str) {
    let name = look(|collection| file::stem_of(&collection.name, "collection")) + ending;
    download::save(&name, media_type, text.as_bytes());
    say(format!("Saved {name}."));
}

fn save_csv(what: &str, write: fn(&Collection, &str) -> String) {
    save(&format!("-{what}.csv"), "text/csv", &look(|collection| write(collection, &site())));
}

async fn save_page() {
    match saved_page::page(&look(Collection::listing)).await {
        Ok(page) => save(".html", "text/html", &page),
        Err(_) => say("Could not fetch the player. Check your connection, and try again."),
    }
}
