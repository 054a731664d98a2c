//! The Games panel: the built-in games, each with a picture of itself in play.

use dotcade_core::variant::Words;
use dotcade_share::built_in;
use dotcade_studio::Studio;
use dotcade_web::dom::{self, Markup};
use web_sys::HtmlElement;

use crate::{app::View, svg, widgets::add_game_link};

/// A card for each of [`built_in::ALL`].
pub struct Shelf(Vec<HtmlElement>);

impl Shelf {
    pub fn start() -> Self {
        let (panel, mut cards) = (dom::find("#games"), Vec::new());
        for (heading, games) in
            [("The classics", built_in::presets()), ("Remixes", built_in::remixes())]
        {
            panel.add("h2").text(heading);
            let list = panel.add("ul");
            list.set("class", "shelf");
            for game in games {
                let card = add_game_link(&list.add("li"), game.name, false);
                svg::add_thumbnail(&card, &game.variant);
                card.add("strong").text(game.variant.words(Words::Title));
                card.add("small").text(game.summary());
                cards.push(card);
            }
        }
        Self(cards)
    }
}

impl View for Shelf {
    fn draw(&mut self, studio: &Studio) {
        for (card, game) in self.0.iter().zip(built_in::ALL) {
            card.set("aria-current", &(game.variant == *studio.game()).to_string());
        }
    }
}
