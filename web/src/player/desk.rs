//! The desk's switches, and the words around its screen.

use crate::{
    bridge,
    dom::{self, Markup},
};
use dotcade_core::screen::Display;
use dotcade_desk::{
    Browser,
    message::{Hardware, ToStudio},
};
use dotcade_share::how_to_play;
use web_sys::HtmlInputElement;

use super::{dots::Look, on, state::Player};

pub const MUTE: &str = "setting.mute";

pub fn start() {
    on(&dom::find("#reset"), "click", |player, _| player.reset());
    on(&dom::find("#watch"), "click", |player, _| player.watch());
    on(&dom::find("#go-back"), "click", |player, _| player.go_back());
    on(&dom::find("#buzzer"), "input", |player, _| {
        player.desk.is_muted ^= true;
        player.storage.set(MUTE, if player.desk.is_muted { "on" } else { "off" });
        player.use_hardware(player.desk.hardware);
    });
    on(&dom::find("#displays"), "input", |player, _| {
        dom::find("#displays").flag("data-switched", true);
        if let Some(&display) = Display::ALL.iter().find(|&&display| switch_for(display).checked())
        {
            player.use_hardware(Hardware { display, ..player.desk.hardware });
        }
    });
}

pub fn switch_for(display: Display) -> HtmlInputElement {
    dom::field(&format!("#displays [value='{}']", display.name()))
}

impl Player {
    /// Shows the desk as it is now, and tells the studio.
    pub fn show_desk(&mut self) {
        let (Hardware { display, gear }, liked) = (self.desk.hardware, self.preferences);
        self.stage.set("data-display", display.name()).set("data-controls", gear.key());
        self.stage.flag("data-backlit", liked.has_backlight).flag("data-green", liked.is_green);
        self.glass.set_look(Look::of(liked));
        switch_for(display).set_checked(true);
        #[cfg(feature = "script")]
        self.show_unfit_displays();
        dom::field("#buzzer input").set_checked(self.desk.is_muted);

        let game = &self.session.variant;
        dom::find("#how-to-play").text(&how_to_play(game, display, gear.controls()));
        bridge::send(&ToStudio::Desk(self.desk));
    }
}
