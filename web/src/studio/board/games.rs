//! Which games go on the board: the one on show, the visitor's own cartridge, or one from a link or a board.

use dotcade_core::variant::{Variant, Words};
use dotcade_share::{
    built_in,
    cartridge::{self, MOST_GAMES},
    link,
};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    storage,
};
use web_sys::HtmlElement;

use super::refresh;
use crate::{clipboard, drafts, place, share};

/// The code of the visitor's own cartridge. A link never replaces it.
const MINE: &str = "cartridge";

pub fn start() {
    dom::on_each("[name=load]", "change", |_| refresh());
    dom::on_each("#add-game", "click", |_| {
        let picked =
            link::open(&dom::field("#game-to-add").value()).unwrap_or_else(|_| bridge::game());
        edit(&|games| games.push(picked.clone()));
    });
    dom::on_each("[data-raise], [data-remove]", "click", raise_or_remove);
    dom::on_each("#copy-cartridge", "click", copy_link);
}

pub fn chosen() -> Vec<Variant> {
    let code = match dom::chosen("load").as_str() {
        "mine" => storage::get(MINE),
        load @ ("linked" | "read") => Some(dom::find(&format!("#load-{load}")).get("data-code")),
        _ => return vec![bridge::game()],
    };
    code.and_then(|code| cartridge::open(&code).ok()).unwrap_or_default()
}

pub fn show() {
    notice_link();
    let (games, load) = (chosen(), dom::chosen("load"));
    list(&games, &load);
    dom::find("#cartridge-tools").flag("hidden", load != "mine");
    offer_games();
    dom::find("#add-game").flag("disabled", games.len() >= MOST_GAMES);
    let url = cartridge::url(&share::site(), &games);
    dom::find("#copy-cartridge").text("Copy link").flag("disabled", url.is_err());
    dom::field("#cartridge-link").set_value(&url.unwrap_or_default());
}

pub fn offer_read(games: &[Variant]) {
    let code = cartridge::code(games).unwrap_or_default();
    dom::find("#load-read").set("data-code", &code).flag("hidden", false);
    // Or a cartridge in the address would be noticed later, and chosen in their place.
    notice_link();
    dom::choose("load", "read");
}

fn offer_games() {
    let menu = dom::field("#game-to-add");
    let picked = menu.value();
    menu.set_text_content(None);
    let offer = |heading: &str, codes: Vec<String>| {
        let group = menu.add("optgroup");
        group.set("label", heading).flag("hidden", codes.is_empty());
        for code in codes {
            let Ok(game) = link::open(&code) else { continue };
            let option = group.add("option");
            option.set("value", &code).flag("selected", code == picked);
            option.text(game.words(Words::Title));
        }
    };
    let on_show = format!("On show: {}", bridge::game().words(Words::Title));
    menu.add("option").set("value", "").text(&on_show);
    offer("My games", drafts::all().map(|draft| draft.code).collect());
    offer("Built in", built_in::ALL.iter().map(|game| game.name.into()).collect());
}

/// A link's cartridge stays on offer while its games are tried one by one.
fn notice_link() {
    let (address, offer) = (bridge::stage().get("data-game"), dom::find("#load-linked"));
    let is_cartridge = cartridge::open(&address).is_ok_and(|games| games.len() > 1);
    if is_cartridge && offer.get("data-code") != address {
        offer.set("data-code", &address).flag("hidden", false);
        dom::choose("load", "linked");
        dom::find("#cartridge").scroll_into_view_with_bool(false);
    }
}

fn list(games: &[Variant], load: &str) {
    let list = dom::find("#cartridge");
    // Building it again would take the focus from one of its links.
    let contents = [load, &cartridge::code(games).unwrap_or_default()].concat();
    if list.get("data-contents") == contents {
        return;
    }
    list.set("data-contents", &contents).set_text_content(None);
    for (at, game) in games.iter().enumerate() {
        let (row, title) = (list.add("li"), game.words(Words::Title));
        let name = if title.trim().is_empty() { "Untitled" } else { title };
        row.add("a").set("href", &format!("#{}", link::name_or_code(game))).text(name);
        if load == "mine" {
            let button = |action: &str, sign: &str, label: String| {
                let button = row.add("button");
                button.set(action, "").set("value", &at.to_string());
                button.set("aria-label", &label).text(sign).clone()
            };
            button("data-raise", "↑", format!("Move {name} up")).flag("disabled", at == 0);
            button("data-remove", "×", format!("Remove {name}"));
        }
    }
}

fn raise_or_remove(button: HtmlElement) {
    edit(&|games| match place(&button) {
        // Another tab may have shortened the cartridge since it was listed.
        at if at >= games.len() => {}
        at if button.has_attribute("data-raise") => games.swap(at.saturating_sub(1), at),
        at => _ = games.remove(at),
    });
    _ = dom::find("#game-to-add").focus();
}

fn edit(change: &dyn Fn(&mut Vec<Variant>)) {
    let mut games = chosen();
    change(&mut games);
    if games.is_empty() {
        storage::remove(MINE);
    } else if let Ok(code) = cartridge::code(&games) {
        storage::set(MINE, &code);
    }
    refresh();
}

/// Where the clipboard is out of reach, the link is left selected.
fn copy_link(button: HtmlElement) {
    let field = dom::field("#cartridge-link");
    if clipboard::copy(&field.value(), &button) {
        button.text("Copied");
    } else {
        field.select();
    }
}
