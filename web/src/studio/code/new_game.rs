//! "New game": a display, and a starter. Any button with `data-new-game` opens it.

use dotcade_core::screen::Display;
use dotcade_share::{labels, script};
use dotcade_studio::code::{Action, STARTERS};
use dotcade_web::dom::{self, Markup};
use web_sys::Event;

use crate::{
    app, dialog, svg,
    widgets::{Radios, emptied},
};

pub fn start() {
    dom::on(&dom::document(), "click", |event: Event| {
        dom::target(&event, "[data-new-game]").inspect(|_| open());
    });
}

fn open() {
    let dialog = dialog::add("new-game", include_str!("new-game.html"));
    let display = app::read(|studio| studio.desk.hardware.display);
    let displays = Display::ALL.iter().map(|&it| (it, labels::display(it)));
    Radios::new("new-game-display", displays, offer).show(display);
    offer(display);
    _ = dialog.show_modal();
}

fn offer(display: Display) {
    let list = emptied("#starters");
    for (place, starter) in STARTERS.iter().enumerate() {
        let card = list.add("button");
        _ = script::open(&starter.text(display)).inspect(|game| svg::add_thumbnail(&card, game));
        card.add("strong").text(starter.name);
        card.add("small").text(starter.summary);
        dom::on(&card, "click", move |_: Event| {
            dialog::close("new-game");
            app::send(Action::Start(place, display));
        });
    }
}
