//! Choosing a rig by its picture.

use dotcade_flash::wiring;
use dotcade_studio::board::{Action, Card, Rigs};
use dotcade_web::dom::Markup;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::widgets::{Drawn, emptied, send_on_click, show_if};

#[derive(Default)]
pub struct Cards {
    cards: Drawn<Vec<Card>>,
    radios: Vec<HtmlInputElement>,
}

impl Cards {
    pub fn draw(&mut self, rigs: &Rigs) {
        let (cards, chosen) = (rigs.cards(), rigs.chosen());
        if let Some(cards) = self.cards.changed(cards.clone()) {
            let list = emptied("#rigs");
            let add = |card: &Card| {
                let label = list.add("label");
                let radio = label.add("input");
                radio.set("type", "radio").set("name", "rig").set("value", &card.key);
                send_on_click(&radio, Action::Choose(card.clone()));
                label.add("span").set_inner_html(&wiring::picture(&card.rig));
                label.add("strong").text(&card.name);
                label.add("small").text(&card.summary);
                radio.unchecked_into()
            };
            self.radios = cards.iter().map(add).collect();
        }
        let is_chosen = |card: &Card| Some(&card.key) == chosen.as_ref();
        cards.iter().zip(&self.radios).for_each(|(card, radio)| radio.set_checked(is_chosen(card)));
        show_if("#forget-rig", cards.iter().any(|card| card.is_own() && is_chosen(card)));
    }
}
