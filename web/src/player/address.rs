//! Opens what the address holds. It is the studio that writes it after an edit, and that mends or
//! explains a link which does not open as it stands.

use crate::{
    bridge,
    dom::{self, Markup},
};
use dotcade_desk::message::{Panel, ToStudio};
use dotcade_share::{
    built_in,
    link::{Content, LinkError, exact},
};

use super::{on, state::Player};

pub fn start() {
    on(&dom::window(), "hashchange", |player, _| {
        player.make_room();
        player.follow_address();
    });
}

/// What follows the `#`, or what stands in for it.
pub fn fragment() -> String {
    let hash = dom::window().location().hash().unwrap_or_default();
    let fragment = hash.strip_prefix('#').map(String::from);
    // A page that was saved as a file names its own game.
    let saved = || dom::find("body").get_attribute("data-start");
    fragment.or_else(saved).unwrap_or_else(|| built_in::ALL[0].name.into())
}

impl Player {
    pub fn follow_address(&mut self) {
        let fragment = fragment();
        let content = exact::try_read(&fragment);
        bridge::send(&ToStudio::Opened(fragment));
        self.stage.flag("hidden", false);
        match &content {
            Ok(Content::Game(game)) => self.open(game, None),
            Ok(Content::Replay(replay)) => self.open(&replay.variant, Some(replay)),
            Ok(Content::Cartridge(games)) => {
                self.open(&games[0], None);
                self.open_panel(Panel::Board);
            }
            Err(LinkError::NeedsScripts) => {
                // At this, `boot.js` fetches the player of scripts.
                self.stage.set("aria-busy", "true");
                self.reset();
                self.has_left = true;
            }
            Err(_) => {
                self.stage.flag("hidden", true);
                self.reset();
                self.open_shelf();
                dom::find("title").text("Dotcade");
            }
        }
    }
}
