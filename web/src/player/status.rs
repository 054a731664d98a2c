//! The state and score in words: under the screen, and for screen readers.

use std::mem::{discriminant, take};

use dotcade_core::{Phase, variant::Words};
use dotcade_share::labels;
use dotcade_web::{
    dom::{self, Markup},
    timer::now,
};

use crate::{player::Player, records};

/// A changing score is spoken no more often than this.
const SPOKEN_EVERY_MS: f64 = 5000.0;

#[derive(Default)]
pub struct Status {
    pub are_records_stale: bool,
    shown: Option<(String, Phase, Buttons)>,
    spoken_at: f64,
}

/// Those that stand beside the words.
#[derive(Clone, Copy, PartialEq)]
struct Buttons {
    challenge: bool,
    watch: bool,
    go_back: bool,
}

fn pace(slow_motion: bool) -> &'static str {
    if slow_motion { " in slow motion" } else { "" }
}

impl Player {
    /// Whether no run is moving, and no question is being asked.
    pub fn is_idle(&self) -> bool {
        matches!(self.session.console.phase(), Phase::Title | Phase::Ending { .. } | Phase::Over)
    }

    pub fn show_status(&mut self) {
        let (text, phase, is_idle) =
            (self.describe(), self.session.console.phase(), self.is_idle());
        let go_back = is_idle && self.awaited().is_some();
        let challenge = is_idle && self.has_own_run && !go_back;
        let buttons = Buttons { challenge, watch: is_idle && self.challenge().is_some(), go_back };
        let status = &mut self.status;
        let is_new_phase = status
            .shown
            .as_ref()
            .is_none_or(|shown| discriminant(&shown.1) != discriminant(&phase));
        if take(&mut status.are_records_stale) || is_new_phase {
            dom::find("#records").text(&records::list(
                &self.session.variant,
                *self.session.console.setup(),
                &self.storage,
            ));
            self.stage.flag("data-idle", is_idle);
        }
        if !is_new_phase && status.shown.as_ref().is_some_and(|it| it.0 == text && it.2 == buttons)
        {
            return;
        }
        dom::find("#status").text(&text);
        dom::find("#challenge").flag("hidden", !buttons.challenge);
        dom::find("#watch").flag("hidden", !buttons.watch);
        dom::find("#go-back").flag("hidden", !buttons.go_back);
        if is_new_phase || phase != Phase::Playing || now() - status.spoken_at >= SPOKEN_EVERY_MS {
            dom::find("#announcement").text(&text);
            status.spoken_at = now();
        }
        status.shown = Some((text, phase, buttons));
    }

    fn invitation(&self) -> &'static str {
        match self.has_keys() {
            true => "Push any control to play.",
            false => "To play, tap the screen or press Esc.",
        }
    }

    fn describe(&self) -> String {
        let (session, challenge) = (&self.session, self.challenge());
        let console = &session.console;
        let (run, rules, record) = (console.run(), console.game().rules(), console.record());
        if session.preview_ms().is_some() {
            return format!("Autopilot. {}", self.invitation());
        }
        let watched = challenge.filter(|_| !session.is_played_by_hand());
        let mark = pace(watched.map_or(self.preferences.slow_motion, |it| it.replay.slow_motion));
        let (score, best) = (labels::score(rules, run.score()), labels::score(rules, record.score));
        let to_beat =
            challenge.map(|it| labels::score(rules, it.score) + pace(it.replay.slow_motion));
        match (console.phase(), to_beat) {
            (Phase::Title, _) if !self.parked.is_empty() => {
                "Your run is paused until you switch back.".into()
            }
            (Phase::Title, _) if self.awaited().is_some() => {
                "The challenge waits until you switch back.".into()
            }
            (Phase::Title, Some(to_beat)) => format!("Can you beat {to_beat}? Push to play."),
            (Phase::Title, None) if record.score > 0 => {
                format!("Best {best}{mark}. {}", self.invitation())
            }
            (Phase::ChoosingShip { .. }, _) => {
                let name = if console.setup().other_ship { Words::OtherShip } else { Words::Ship };
                format!("Choose your side: {}.", session.variant.words(name))
            }
            (Phase::ChoosingDifficulty, _) => {
                format!("Choose the difficulty: {}.", console.setup().difficulty.name())
            }
            (Phase::Naming { .. }, _) => format!("Enter your name: {}.", records::name(&record)),
            (Phase::Paused, _) => "Paused.".into(),
            (Phase::Playing, _) => {
                let doing = if watched.is_some() { "Replay" } else { "Playing" };
                let score =
                    if rules.scores_time() { format!("{} s", run.score() / 1000) } else { score };
                let lives = (rules.lives().max(run.lives()) > 1)
                    .then(|| format!(" Lives {}.", run.lives()));
                format!("{doing}. Score {score}{mark}.{}", lives.unwrap_or_default())
            }
            (Phase::Ending { .. } | Phase::Over, to_beat) => {
                let outcome = if run.is_won() { "You win!" } else { "Game over." };
                let verdict = match challenge.zip(to_beat) {
                    _ if watched.is_some() => "Your turn!".into(),
                    Some((it, to_beat)) if run.score() > it.score => format!("You beat {to_beat}!"),
                    Some((_, to_beat)) => format!("To beat: {to_beat}."),
                    None if console.is_new_record() => "New record!".into(),
                    None => format!("Best {best}."),
                };
                format!("{outcome} Score {score}{mark}. {verdict}")
            }
            _ => self.invitation().into(),
        }
    }
}
