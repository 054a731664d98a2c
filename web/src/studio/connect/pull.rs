//! "Read my board".

use dotcade_core::variant::Words;
use dotcade_flash::{
    rig::labels,
    talk::{Contents, Talk, TalkError},
};
use dotcade_share::{Invalid, game_list, lacks_text, link};
use dotcade_studio::{
    Tone,
    connect::{Action, Tool},
    sentence,
};
use dotcade_web::dom::{self, Markup};

use super::{add_link, line::Line, session::say};
use crate::{
    app,
    widgets::{Drawn, bind, emptied, send_on_click, show_if},
};

pub async fn run(talk: &mut Talk<'_, Line>) -> Result<(), TalkError> {
    say(Tone::Plain, "Reading, which takes a few seconds for each game…");
    let contents = talk.contents().await?;
    say(Tone::Good, "This is what your board holds. Each link opens in a new tab.");
    app::send(Action::Read(contents));
    Ok(())
}

#[derive(Default)]
pub struct Pulled(Drawn<Option<Contents>>);

impl Pulled {
    pub fn start() -> Self {
        bind("#use-pulled", Action::Offer(Tool::Pull));
        bind("#save-pulled-rig", Action::SaveRig(Tool::Pull));
        Self::default()
    }

    pub fn draw(&mut self, contents: &Option<Contents>) {
        let Some(contents) = self.0.changed(contents.clone()) else { return };
        let list = emptied("#pulled-games");
        show_if("#pulled", contents.is_some());
        let Some(Contents { rig, games, .. }) = contents else { return };
        for (place, game) in games.iter().enumerate() {
            let (row, title) = (list.add("li"), game.variant.words(Words::Title));
            if lacks_text(&game.variant) {
                row.add("span").text(&format!("{title}. {}", sentence(&Invalid::NoText)));
            } else {
                add_link(&row, title, &link::code(&game.variant));
                let save = row.add("button");
                save.set("aria-label", &format!("Save {title}")).text("Save");
                send_on_click(&save, Action::SaveGame(place));
            }
            game.record_lines().for_each(|record| _ = row.add("small").text(&record));
        }
        let variants: Vec<_> = games.iter().map(|game| game.variant.clone()).collect();
        let is_whole = !variants.iter().any(lacks_text);
        show_if("#use-pulled", is_whole);
        if let (2.., true, Ok(code)) = (games.len(), is_whole, game_list::code(&variants)) {
            add_link(&list.add("li"), "The whole cartridge", &code);
        }
        dom::find("#pulled-rig").text(&format!("Rig: {}", labels::whole(rig)));
        dom::find("#pulled").scroll_into_view_with_bool(false);
    }
}
