//! The games that go on the board, and the tools for My cartridge.

use dotcade_core::variant::{Variant, Words};
use dotcade_share::{built_in, game_list, link};
use dotcade_studio::{
    Studio,
    board::{Action, Source},
};
use dotcade_web::dom::{self, Markup};
use web_sys::HtmlElement;

use crate::{
    app, clipboard, share, svg,
    widgets::{
        Drawn, Radios, add_game_link, bind, emptied, on_click, on_single_click, send_on_click,
        show_if,
    },
};

pub struct Games {
    sources: Radios<Source>,
    list: Drawn<(Vec<Variant>, Source)>,
    links: Vec<HtmlElement>,
    /// The title of the game on show, and the codes of My games.
    menu: Drawn<(String, Vec<String>)>,
}

impl Games {
    pub fn start() -> Self {
        on_single_click(&dom::find("#add-game"), || {
            let picked = link::open(&dom::field("#game-to-add").value());
            app::send(Action::Add(picked.unwrap_or_else(|_| app::read(|it| it.game().clone()))));
        });
        bind("#replaced button", Action::KeepBoth);
        on_click("#copy-cartridge", || clipboard::copy_field("#cartridge-link", "#copy-cartridge"));
        let names = ["This game", "My cartridge", "From the link", "From my board"];
        let sources = Radios::new("sources", Source::ALL.into_iter().zip(names), |source| {
            app::send(Action::Take(source));
        });
        Self { sources, list: Drawn::default(), links: Vec::new(), menu: Drawn::default() }
    }

    pub fn draw(&mut self, studio: &Studio, games: &[Variant]) {
        let (state, on_show) = (&studio.board.games, studio.game());
        let is_mine = state.source() == Source::Mine;
        self.sources.show(state.source());
        self.sources.labels().for_each(|(it, label)| _ = label.flag("hidden", !state.offers(it)));
        if self.list.changed((games.to_vec(), state.source())).is_some() {
            let list = emptied("#cartridge");
            let rows = games.iter().enumerate();
            self.links = rows.map(|(place, game)| add_row(&list, place, game, is_mine)).collect();
            let url = game_list::url(&share::site(), games);
            dom::find("#copy-cartridge").text("Copy link").flag("disabled", url.is_err());
            dom::field("#cartridge-link").set_value(&url.unwrap_or_default());
        }
        for (link, game) in self.links.iter().zip(games) {
            link.set("aria-current", &(game == on_show).to_string());
        }

        let most = studio.most_games();
        dom::find("#add-game").flag("disabled", games.len() >= most);
        show_if("#cartridge-tools", is_mine);
        show_if("#too-long", state.was_too_long);
        show_if("#replaced", state.earlier(most).is_some());
        if let Some(earlier) = state.earlier(most) {
            let title = earlier.words(Words::Title);
            dom::find("#replaced small")
                .text(&format!("Your changes took the place of {title} here."));
        }
        if is_mine && !studio.board.upload.is_busy() {
            let entries = studio.library.entries().into_iter().map(|entry| entry.code).collect();
            self.menu
                .changed((on_show.words(Words::Title).into(), entries))
                .inspect(|it| offer(&it.0, &it.1));
        }
    }
}

/// Gives its link.
fn add_row(list: &HtmlElement, place: usize, game: &Variant, is_mine: bool) -> HtmlElement {
    let (row, title) = (list.add("li"), game.words(Words::Title));
    let link = add_game_link(&row, &link::name_or_code(game), false);
    svg::add_thumbnail(&link, game);
    link.add("strong").text(title);
    if !game.head.author.is_empty() {
        link.add("small").text(&format!("By {}", game.head.author));
    }
    link.set("title", &game.head.how_to_play);
    send_on_click(&link, Action::Try(game.clone()));
    let add_button = |sign: &str, label: String, action: Action| {
        let button = row.add("button");
        on_single_click(button.set("aria-label", &label).text(sign), move || {
            app::send(action.clone());
            dom::focus_in_place(&dom::find("#cartridge"));
        });
        button
    };
    if is_mine {
        let raise = Action::Raise(place, game.clone());
        add_button("↑", format!("Move {title} up"), raise).flag("disabled", place == 0);
        add_button("×", format!("Remove {title}"), Action::Remove(place, game.clone()));
    }
    link
}

fn offer(on_show: &str, my_games: &[String]) {
    let picked = dom::field("#game-to-add").value();
    let menu = emptied("#game-to-add");
    menu.add("option").set("value", "").text(&format!("Open now: {on_show}"));
    let built_in: Vec<_> = built_in::names().map(String::from).collect();
    for (heading, codes) in [("My games", my_games), ("Built in", &built_in)] {
        let group = menu.add("optgroup");
        group.set("label", heading).flag("hidden", codes.is_empty());
        for code in codes {
            let Ok(game) = link::open(code) else { continue };
            let option = group.add("option");
            option.set("value", code).flag("selected", *code == picked);
            option.text(game.words(Words::Title));
        }
    }
}
