//! Which panel is open. They are all the studio's, which `boot.js` fetches when the first opens.

use crate::dom::{self, Markup};
use dotcade_desk::message::Panel;

use super::{on, state::Player};

/// As in `layout.css`: below this, an open panel leaves no room for the controls.
const ROOMY: &str = "(min-width: 1000px) and (min-height: 560px)";

fn is_roomy() -> bool {
    dom::window().match_media(ROOMY).ok().flatten().is_some_and(|query| query.matches())
}

pub fn start() {
    on(&dom::document(), "click", |player, event| {
        for (panel, name) in Panel::ALL {
            if dom::target(event, &format!("nav [data-show={name}]")).is_some() {
                player.open_panel(panel);
            }
        }
        if dom::target(event, "a[href^='#']").is_some() {
            player.make_room();
        }
        if dom::target(event, "a[href^='#'], [data-show=play]").is_some() {
            give_keys_to_game();
        }
    });
    on(&dom::find("#challenge"), "click", |player, _| player.go_to_panel(Panel::Share));
}

pub fn give_keys_to_game() {
    _ = dom::find("#module").focus();
}

impl Player {
    /// Where there is room for it beside the game.
    pub fn open_shelf(&mut self) {
        self.open_panel(if is_roomy() { Panel::Games } else { Panel::Play });
    }

    /// Closes the panel if it hides the controls.
    pub fn make_room(&mut self) {
        if !is_roomy() {
            self.open_panel(Panel::Play);
        }
    }

    /// Opens a panel from outside its tab, and so takes the focus along.
    pub fn go_to_panel(&mut self, panel: Panel) {
        self.open_panel(panel);
        _ = dom::find(if panel == Panel::Play { "#module" } else { "#panels" }).focus();
    }

    pub fn open_panel(&mut self, panel: Panel) {
        let body = dom::find("body");
        let panel = if body.has_attribute("data-embed") { Panel::Play } else { panel };
        body.set("data-panel", Panel::ALL[panel as usize].1);
        for (each, name) in Panel::ALL {
            let tab = dom::find(&format!("nav [data-show={name}]"));
            tab.set("aria-current", if each == panel { "true" } else { "false" });
            dom::try_find(&format!("#{name}")).inspect(|it| _ = it.flag("hidden", each != panel));
        }
        self.desk.panel = panel;
        if panel != Panel::Remix && self.session.preview_ms().is_some() {
            self.reset();
        }
        if panel != Panel::Play && !is_roomy() {
            self.look_away();
        }
        self.show_desk();
    }
}
