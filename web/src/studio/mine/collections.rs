//! The collections in My games.

use dotcade_studio::{
    Studio,
    gallery::{Action, Kept},
};
use dotcade_web::dom::{self, Markup};

use crate::{
    app,
    gallery::{called, counted},
    widgets::{Drawn, add_game_link, bind, emptied, on_single_click, show_if},
};

#[derive(Default)]
pub struct Collections(Drawn<Vec<Kept>>);

pub fn start() {
    bind("#new-collection", Action::New);
    bind("#undelete-collection", Action::Undelete);
}

impl Collections {
    pub fn draw(&mut self, studio: &Studio) {
        show_if("#undelete-collection", studio.gallery.can_undelete());
        let Some(all) = self.0.changed(studio.collections()) else { return };
        let list = emptied("#collections");
        for Kept { address, name, links } in all {
            let (row, name, address) = (list.add("li"), called(name), address.clone());
            let link = add_game_link(&row, &address, false);
            link.add("span").set("class", "collection-badge");
            link.add("strong").text(name);
            link.add("small").text(&counted(*links, "link"));
            let delete = row.add("button");
            delete.set("aria-label", &format!("Delete {name}")).text("Delete");
            on_single_click(&delete, move || {
                app::send(Action::Delete(address.clone()));
                dom::focus_in_place(&dom::find("#undelete-collection"));
            });
        }
    }
}
