//! All that only the player of scripts does.

use dotcade_core::{
    Phase,
    engines::script::program::{HAS_LIVES, HAS_SCORE},
    run::Engine,
    screen::Display,
    variant::Variant,
};
use dotcade_desk::message::{Panel, ToStudio};
use dotcade_share::{engines::script::header, is_script, screens, script};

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

    /// Shows a script that has been changed.
    pub fn edit_script(&mut self, game: &Variant) {
        // It is hidden at a link whose script has mistakes.
        self.stage.flag("hidden", false);
        if screens::first(game) != screens::first(&self.session.variant) {
            self.desk.hardware.display = screens::first(game);
        }
        self.load(game);
        self.use_hardware(self.desk.hardware);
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
        let game = &self.session.variant;
        let stopped = script::stopped(game, self.session.console.run());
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
        match console.phase() {
            Phase::Playing => {
                let lives = if_has(HAS_LIVES, format!(" Lives {}.", run.lives()));
                Some(format!("{}.{score}{lives}", self.doing()))
            }
            Phase::Over if run.has_failed() => Some("A mistake stopped the game.".into()),
            Phase::Ending { .. } | Phase::Over => {
                Some(format!("{}{score} {}", self.outcome(), self.verdict()).trim_end().into())
            }
            _ => None,
        }
    }
}
