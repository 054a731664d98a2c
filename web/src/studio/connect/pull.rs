//! "Read my board".

use std::cell::RefCell;

use dotcade_core::variant::{Variant, Words};
use dotcade_flash::talk::{Contents, Talk, TalkError};
use dotcade_share::{cartridge, link};
use dotcade_web::dom::{self, Markup};

use super::{add_link, line::Line, session::Tool};
use crate::{
    board::{self, rigs},
    download, place, share,
};

thread_local! {
    static CONTENTS: RefCell<Option<Contents>> = const { RefCell::new(None) };
}

pub fn start() {
    dom::on_each("[data-save-game]", "click", |button| {
        with_contents(&|contents| {
            Tool::Pull.say_saved(&download::toml(&contents.games[place(&button)].variant));
        });
    });
    dom::on_each("#save-pulled-rig", "click", |_| {
        with_contents(&|it| Tool::Pull.say_saved(&rigs::save(&it.games[0].variant, &it.rig)));
    });
    dom::on_each("#use-pulled", "click", |_| {
        with_contents(&|contents| board::offer(&variants(contents), &contents.rig));
    });
}

fn with_contents(act: &dyn Fn(&Contents)) {
    CONTENTS.with_borrow(|contents| contents.as_ref().map_or((), act));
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
