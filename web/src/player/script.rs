//! All that only the player of scripts does.

use dotcade_core::{
    Phase,
    engines::script::program::{HAS_LIVES, HAS_SCORE},
    run::Engine,
    screen::Display,
};
use dotcade_desk::message::{Panel, ToStudio};
use dotcade_share::{engines::script::header, is_script, screens};

use super::{desk::switch_for, state::Player};
use crate::{
    bridge,
    dom::{self, Markup},
    mistake,
};

impl Player {
    /// Takes the desk as the player of classics left it. In a saved page, there was none.
    pub fn take_desk(&mut self) {
        let notes = dom::find("#notes-on-game");
        notes.add("p").set("id", "unfit");
        notes.add("div").set("id", "stopped").set("role", "alert");
        self.stage.set("aria-busy", "false");
        bridge::send(&ToStudio::TookOver);
        let open = dom::find("body").get("data-panel");
        match Panel::ALL.iter().find(|(_, name)| *name == open) {
            Some(&(panel, _)) => self.open_panel(panel),
            None => self.open_shelf(),
        }
        self.read_gamepads();
    }

    /// `wanted` if the game fits on it, or a real board has the desk.
    pub fn fitting(&self, wanted: Display) -> Display {
        let game = &self.session.variant;
        let fits = |&it: &Display| self.is_borrowed || screens::played_as(game, it).is_some();
        [wanted, self.desk.hardware.display].into_iter().find(fits).unwrap_or(screens::first(game))
    }

    pub fn show_unfit_displays(&self) {
        let mut reasons = String::new();
        for &display in Display::ALL {
            let refusal = screens::refusal(&self.session.variant, display);
            let switch = switch_for(display);
            switch.set_disabled(refusal.is_some());
            switch.set_title(refusal.as_deref().unwrap_or_default());
            reasons.extend(refusal.map(|reason| reason + ". "));
        }
        dom::find("#unfit").text(reasons.trim_end());
    }

    /// It stays until the next run, so that there is time to read it.
    pub fn show_mistake(&mut self) {
        let (stopped, game) = (self.stop(), &self.session.variant);
        if stopped != self.shown_mistake {
            let holder = dom::find("#stopped");
            holder.text("");
            if let Some(it) = &stopped {
                let heading = format!("Line {}", it.span.place(&game.text).line);
                mistake::add(&holder.add("div"), &heading, it, &game.text);
            }
            self.shown_mistake = stopped;
        }
    }

    /// The status, in those phases where a script's is not a classic's.
    pub fn describe_script(&self, mark: &str) -> Option<String> {
        let (console, game) = (&self.session.console, &self.session.variant);
        let (run, traits) = (console.run(), is_script(game).then(|| header(game).traits)?);
        let if_has = |wanted: u8, words| if traits & wanted == 0 { String::new() } else { words };
        let score = if_has(HAS_SCORE, format!(" Score {}{mark}.", run.result()));
        let reckoning = self.challenge().and_then(|it| it.reckoning.as_ref());
        match console.phase() {
            Phase::Title if let Some(it) = reckoning => {
                Some(format!("Working out your friend's score: {}%.", it.percent()))
            }
            Phase::Playing => {
                let lives = if_has(HAS_LIVES, format!(" Lives {}.", run.lives()));
                let live = &self.session.live;
                let doing = match self.doing() {
                    _ if live.is_held => "Paused",
                    _ if live.timeline.is_replaying() => "Your keys again",
                    doing => doing,
                };
                let hint = if self.has_keys() || live.is_held {
                    ""
                } else {
                    " To play, tap the screen or press Esc."
                };
                Some(format!("{doing}.{score}{lives}{hint}"))
            }
            Phase::Over if run.has_failed() => Some("A mistake stopped the game.".into()),
            Phase::Ending { .. } | Phase::Over => {
                Some(format!("{}{score} {}", self.outcome(), self.verdict()).trim_end().into())
            }
            _ => None,
        }
    }
}
