//! What Remix has for a script: its text, to read and to save.

use dotcade_core::variant::{Variant, Words};
use dotcade_web::dom::{self, Markup};

use crate::{
    share,
    widgets::{Drawn, emptied, on_click},
};

pub struct Script(Drawn<Variant>);

impl Script {
    pub fn start() -> Self {
        on_click("#save-script", share::save_text);
        Self(Drawn::default())
    }

    pub fn draw(&mut self, game: &Variant) {
        if self.0.changed(game.clone()).is_some() {
            let title = game.words(Words::Title);
            dom::find("#script h2").text(&format!("{title} is written in Python"));
            let listing = emptied("#listing");
            game.text.split_inclusive('\n').for_each(|line| _ = listing.add("span").text(line));
        }
    }
}
