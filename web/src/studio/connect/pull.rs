//! "Read my board".

use std::cell::RefCell;

use dotcade_core::variant::{Variant, Words};
use dotcade_flash::talk::{Contents, Talk, TalkError};
use dotcade_share::{cartridge, file, link};
use dotcade_web::dom::{self, Markup};

use super::{add_link, line::Line, place, session::Tool};
use crate::{
    board::{self, rigs},
    download, share,
};

thread_local! {
    static CONTENTS: RefCell<Option<Contents>> = const { RefCell::new(None) };
}

pub fn start() {
    on_click("[data-save-game]", |contents, at| {
        let game = &contents.games[at].variant;
        saved(&download::save(game, ".toml", "application/toml", file::write(game).as_bytes()));
    });
    on_click("#save-pulled-rig", |contents, _| {
        saved(&rigs::save(&contents.games[0].variant, &contents.rig));
    });
    on_click("#use-pulled", |contents, _| board::offer(&variants(contents), &contents.rig));
}

fn on_click(selector: &'static str, act: fn(&Contents, usize)) {
    dom::on_each(selector, "click", move |button| {
        CONTENTS.with_borrow(|contents| contents.as_ref().map_or((), |it| act(it, place(&button))));
    });
}

fn saved(name: &str) {
    Tool::Pull.say(&format!("Saved {name}."), "");
}

fn variants(contents: &Contents) -> Vec<Variant> {
    contents.games.iter().map(|game| game.variant.clone()).collect()
}

pub async fn run(talk: &mut Talk<'_, Line>) -> Result<(), TalkError> {
    Tool::Pull.say("Reading, which takes a few seconds for each game…", "");
    let contents = talk.contents().await?;
    list(&contents);
    let (rig, board) = (rigs::name(&contents.rig), contents.rig.board.name);
    dom::find("#pulled-rig").text(&format!("Rig: {rig}, on {board}"));
    Tool::Pull.say("This is what your board holds. Each link opens in a new tab.", "good");
    dom::find("#pulled").flag("hidden", false).scroll_into_view_with_bool(false);
    CONTENTS.set(Some(contents));
    Ok(())
}

fn list(contents: &Contents) {
    let (list, site) = (dom::find("#pulled-games"), share::site());
    list.set_text_content(None);
    for (at, game) in contents.games.iter().enumerate() {
        let (row, title) = (list.add("li"), game.variant.words(Words::Title));
        add_link(&row, title, &link::url(&site, &game.variant));
        let save = row.add("button");
        save.set("data-save-game", "").set("value", &at.to_string());
        save.set("aria-label", &format!("Save {title}")).text("Save");
        game.record_lines().for_each(|record| _ = row.add("small").text(&record));
    }
    if let (2.., Ok(url)) = (contents.games.len(), cartridge::url(&site, &variants(contents))) {
        add_link(&list.add("li"), "The whole cartridge", &url);
    }
}
