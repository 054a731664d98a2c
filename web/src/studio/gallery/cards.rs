//! The gallery's games. There may be hundreds, so each card is made once, and then only moved.

use std::collections::HashMap;

use dotcade_core::{input::Controls, variant::Words};
use dotcade_share::{
    collection::{Exhibit, SENDER_LIMIT},
    how_to_play, link,
};
use dotcade_studio::gallery::{Action, Open};
use dotcade_web::dom::{self, Markup};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, HtmlElement, HtmlInputElement, MouseEvent};

use super::{look, site};
use crate::{
    app, svg,
    widgets::{add_game_link, put_in_order},
};

struct Card {
    item: HtmlElement,
    maker: HtmlElement,
    sender: HtmlInputElement,
    /// The sender that it shows.
    drawn: Option<String>,
}

/// By their games' codes.
pub struct Cards(HashMap<String, Card>);

/// The code of the game or the run that `event` came to.
fn code_at(event: &Event) -> Option<String> {
    dom::target(event, "[data-code]").map(|holder| holder.get("data-code"))
}

fn place_of(code: &str) -> usize {
    look(|it| it.games.iter().position(|exhibit| exhibit.entry.code == code)).unwrap_or_default()
}

/// Hears the buttons and the fields in every card or row of `list`.
pub fn listen(list: &HtmlElement) {
    dom::on(list, "click", |click: MouseEvent| {
        let Some((button, code)) = dom::target(&click, "[data-does]").zip(code_at(&click)) else {
            return;
        };
        let place = place_of(&code);
        app::send(match &*button.get("data-does") {
            "remix" => Action::Remix(code),
            "cartridge" => Action::PutOnCartridge(code),
            "earlier" => Action::Move(code, place.saturating_sub(1)),
            "later" => Action::Move(code, place + 1),
            // The next has come under the pointer.
            _ if click.detail() > 1 => return,
            _ => Action::Remove(code),
        });
        // Moving an element takes the focus from it.
        let next = if button.is_connected() { button } else { dom::find("#gallery-unremove") };
        dom::focus_in_place(&next);
    });
    dom::on(list, "change", |event: Event| {
        if let Some((field, code)) = dom::target(&event, "input").zip(code_at(&event)) {
            app::send(Action::SetSender(code, field.unchecked_into::<HtmlInputElement>().value()));
        }
    });
}

pub fn add_button(parent: &HtmlElement, does: &str, words: &str, label: &str) {
    parent.add("button").set("data-does", does).set("aria-label", label).text(words);
}

pub fn add_name_field(parent: &HtmlElement, label: &str) -> HtmlInputElement {
    let field = parent.add("input");
    field.set("aria-label", label).set("placeholder", "Sent by");
    field.set("maxlength", &SENDER_LIMIT.to_string());
    field.unchecked_into()
}

impl Cards {
    pub fn start() -> Self {
        let list = dom::find("#exhibits");
        listen(&list);
        // What is dragged is a card's link, which ends in its game's code.
        dom::on(&list, "dragover drop", |event: DragEvent| {
            let is_editing = dom::target(&event, "[data-editing]").is_some();
            let Some((here, dragged)) = code_at(&event).zip(event.data_transfer()) else { return };
            if is_editing && dragged.types().includes(&"text/uri-list".into(), 0) {
                event.prevent_default();
                // It can be read only at the drop.
                let url = dragged.get_data("text/uri-list").unwrap_or_default();
                if let Some((_, code)) = url.split_once('#') {
                    app::send(Action::Move(code.into(), place_of(&here)));
                }
            }
        });
        Self(HashMap::new())
    }

    pub fn draw(&mut self, open: &Open, is_in_file: bool) {
        let (list, mut old) = (dom::find("#exhibits"), std::mem::take(&mut self.0));
        let games = &open.collection.games;
        for exhibit in games {
            let code = &exhibit.entry.code;
            let kept = old.remove_entry(code);
            let (code, mut card) =
                kept.unwrap_or_else(|| (code.clone(), add_card(&list, exhibit, is_in_file)));
            if card.drawn.as_ref() != Some(&exhibit.entry.sender) {
                card.maker.text(&credit(exhibit));
                card.sender.set_value(card.drawn.insert(exhibit.entry.sender.clone()));
            }
            self.0.insert(code, card);
        }
        old.values().for_each(|card| card.item.remove());
        put_in_order(&list, games.iter().map(|exhibit| &self.0[&exhibit.entry.code].item));
    }
}

/// Who made it and who sent it, as far as that is known.
pub fn credit(exhibit: &Exhibit) -> String {
    match (&*exhibit.game.head.author, &*exhibit.entry.sender) {
        ("", "") => String::new(),
        ("", sender) => format!("From {sender}"),
        (author, _) => format!("By {author}"),
    }
}

fn add_card(list: &HtmlElement, exhibit: &Exhibit, is_in_file: bool) -> Card {
    let (item, code) = (list.add("li"), &exhibit.entry.code);
    let title = exhibit.game.words(Words::Title);
    let link = add_game_link(item.set("data-code", code), code, false);
    svg::show_screen(&link.add("span"), &exhibit.picture);
    link.add("strong").text(title);
    let maker = link.add("small");
    maker.set("class", "maker");
    let help = how_to_play(&exhibit.game, exhibit.picture.display(), Controls::StickAndSwitch);
    link.add("small").text(&help);

    let uses = item.add("div");
    uses.set("class", "uses");
    if is_in_file {
        let remix = uses.add("a");
        remix.set("href", &link::on_site(&site(), code)).set("target", "_blank");
        remix.set("class", "button").text("Remix on the site");
    } else {
        add_button(&uses, "remix", "Remix", &format!("Remix {title}"));
        add_button(&uses, "cartridge", "To cartridge", &format!("{title} to cartridge"));
    }
    let tools = item.add("div");
    let sender = add_name_field(tools.set("class", "tools"), &format!("Who sent {title}"));
    add_button(&tools, "earlier", "←", &format!("Move {title} earlier"));
    add_button(&tools, "later", "→", &format!("Move {title} later"));
    add_button(&tools, "remove", "×", &format!("Remove {title}"));
    Card { item, maker, sender, drawn: None }
}
