//! Which panel is open. `boot.js` fetches the code of one that loads on demand.

use dotcade_web::{
    bridge,
    dom::{self, Markup},
};

use crate::{player::Player, update};

/// As in `layout.css`: below this, an open panel leaves no room for the controls.
const ROOMY: &str = "(min-width: 1000px) and (min-height: 560px)";

fn is_roomy() -> bool {
    dom::window().match_media(ROOMY).ok().flatten().is_some_and(|query| query.matches())
}

pub fn start() {
    show_shelf();
    dom::on_each("[data-show]", "click", |button| {
        let name = button.get("data-show");
        show(&name);
        // The focus goes where the keys are wanted next, and never stays on what is now hidden.
        if name == "play" {
            _ = dom::find("#module").focus();
        } else if button.id() == "challenge" {
            _ = dom::find("#panels").focus();
        }
    });
    dom::on_each("a[href^='#']", "click", |_| {
        make_room();
        _ = dom::find("#module").focus();
    });
}

/// Where there is room for it beside the game.
pub fn show_shelf() {
    show(if is_roomy() { "games" } else { "play" });
}

/// Closes the panel if it hides the controls.
pub fn make_room() {
    if !is_roomy() {
        show("play");
    }
}

pub fn show(name: &str) {
    let old = bridge::panel();
    if old == name {
        return;
    }
    dom::find("body").set("data-panel", name);
    for tab in dom::find_all("nav [data-show]") {
        tab.set("aria-current", if tab.get("data-show") == name { "true" } else { "false" });
    }
    for panel in dom::find_all("#panels > *") {
        panel.flag("hidden", panel.id() != name);
    }
    bridge::publish();
    if old == "remix" {
        update(Player::end_preview);
    }
    if name != "play" && !is_roomy() {
        update(Player::look_away);
    }
}
