//! The state and score in words: under the screen, and for screen readers.

use std::mem::{discriminant, take};

use crate::{
    dom::{self, Markup},
    score,
    timer::now,
};
use dotcade_core::{Phase, run::Engine, variant::Words};
use dotcade_share::is_script;

use super::{hardware::Challenge, records, state::Player};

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
        let has_failed = self.session.console.run().has_failed();
        let challenge = is_idle && self.has_own_run && !go_back && !has_failed;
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
        let (session, console) = (&self.session, &self.session.console);
        let (run, rules, record) = (console.run(), console.game().rules(), console.record());
        if session.preview_ms().is_some() {
            return format!("Autopilot. {}", self.invitation());
        }
        let mark =
            pace(self.watched().map_or(self.preferences.slow_motion, |it| it.replay.slow_motion));
        #[cfg(feature = "script")]
        if let Some(words) = self.describe_script(mark) {
            return words;
        }
        let score = self.in_words(run.score());
        match (console.phase(), self.to_beat()) {
            (Phase::Title, _) if !self.parked.is_empty() => {
                "Your run is paused until you switch back.".into()
            }
            (Phase::Title, _) if self.awaited().is_some() => {
                "The challenge waits until you switch back.".into()
            }
            (Phase::Title, Some((_, to_beat))) => format!("Can you beat {to_beat}? Push to play."),
            (Phase::Title, None) if record.score > 0 => {
                format!("Best {}{mark}. {}", self.in_words(record.score), self.invitation())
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
                let doing = self.doing();
                let score =
                    if rules.scores_time() { format!("{} s", run.score() / 1000) } else { score };
                let lives = (rules.lives().max(run.lives()) > 1)
                    .then(|| format!(" Lives {}.", run.lives()));
                format!("{doing}. Score {score}{mark}.{}", lives.unwrap_or_default())
            }
            (Phase::Ending { .. } | Phase::Over, _) => {
                format!("{} Score {score}{mark}. {}", self.outcome(), self.verdict())
            }
            _ => self.invitation().into(),
        }
    }

    fn in_words(&self, score: u32) -> String {
        score::kept_in_words(&self.session.variant, score)
    }

    fn watched(&self) -> Option<&Challenge> {
        self.challenge().filter(|_| !self.session.is_played_by_hand())
    }

    /// A script's run may have no score at all, as when it was lost and less is better.
    fn is_score(&self, score: u32) -> bool {
        score > 0 || !is_script(&self.session.variant)
    }

    /// The friend's score, and the same in words.
    fn to_beat(&self) -> Option<(u32, String)> {
        let challenge = self.challenge().filter(|it| self.is_score(it.score))?;
        Some((challenge.score, self.in_words(challenge.score) + pace(challenge.replay.slow_motion)))
    }

    pub fn doing(&self) -> &'static str {
        if self.watched().is_some() { "Replay" } else { "Playing" }
    }

    pub fn outcome(&self) -> &'static str {
        if self.session.console.run().is_won() { "You win!" } else { "Game over." }
    }

    pub fn verdict(&self) -> String {
        let console = &self.session.console;
        let best = console.record().score;
        match self.to_beat() {
            _ if self.watched().is_some() => "Your turn!".into(),
            Some((theirs, words)) if console.run().score() > theirs => format!("You beat {words}!"),
            Some((_, words)) => format!("To beat: {words}."),
            None if console.is_new_record() => "New record!".into(),
            None if self.is_score(best) => format!("Best {}.", self.in_words(best)),
            None => String::new(),
        }
    }
}
