//! The state and score in words: under the screen, and for screen readers.

use dotcade_core::{Phase, variant::Words};
use dotcade_web::{
    dom::{self, Markup},
    timer::now,
};

use crate::{player::Challenge, session::Session};

/// A changing score is spoken no more often than this.
const SPOKEN_EVERY_MS: f64 = 5000.0;

#[derive(Default)]
pub struct Status {
    /// Whether the visitor has finished a run of this game.
    pub has_own_run: bool,
    shown: (String, Option<Phase>, bool, bool),
    spoken_at: f64,
}

impl Status {
    pub fn show(&mut self, session: &Session, challenge: Option<&Challenge>, slow_motion: bool) {
        let phase = session.console.phase();
        let is_idle = matches!(phase, Phase::Title | Phase::Ending | Phase::Over);
        let text = describe(session, challenge, slow_motion);
        let state =
            (text, Some(phase), is_idle && self.has_own_run, is_idle && challenge.is_some());
        if state == self.shown {
            return;
        }
        let (text, _, can_challenge, can_watch) = &state;
        dom::find("#status").text(text);
        dom::find("#challenge").flag("hidden", !can_challenge);
        dom::find("#watch").flag("hidden", !can_watch);
        let is_same_run = phase == Phase::Playing && self.shown.1 == Some(phase);
        if !is_same_run || now() - self.spoken_at >= SPOKEN_EVERY_MS {
            dom::find("#announcement").text(text);
            self.spoken_at = now();
        }
        self.shown = state;
    }
}

fn pace(slow_motion: bool) -> &'static str {
    if slow_motion { " in slow motion" } else { "" }
}

fn describe(session: &Session, challenge: Option<&Challenge>, slow_motion: bool) -> String {
    let console = &session.console;
    let (run, rules, record) = (console.run(), console.game().rules(), console.record());
    if session.preview_ms().is_some() {
        return "Autopilot. Push any control to play.".into();
    }
    let watched = challenge.filter(|_| !session.is_played_by_hand());
    let mark = pace(watched.map_or(slow_motion, |it| it.replay.slow_motion));
    let score = run.score();
    let to_beat = challenge.map(|it| format!("{}{}", it.score, pace(it.replay.slow_motion)));
    match (console.phase(), to_beat) {
        (Phase::Title, Some(to_beat)) => {
            format!("Can you beat {to_beat}? Push to play.")
        }
        (Phase::Title, None) if record.score > 0 => {
            format!("Best {}{mark}. Push any control to play.", record.score)
        }

        (Phase::ChoosingShip, _) => {
            let name = if console.setup().other_ship { Words::OtherShip } else { Words::Ship };
            format!("Choose your side: {}.", session.variant.words(name))
        }
        (Phase::ChoosingDifficulty, _) => {
            format!("Choose the difficulty: {}.", console.setup().difficulty.name())
        }
        (Phase::Naming, _) => {
            format!("Enter your name: {}.", str::from_utf8(&record.name).unwrap_or_default())
        }
        (Phase::Paused, _) => "Paused.".into(),
        (Phase::Playing, _) => {
            let doing = if watched.is_some() { "Replay" } else { "Playing" };
            let points = if rules.scores_time() { score / 1000 } else { score };
            let lives = rules.has_spare_lives().then(|| format!(" Lives {}.", run.lives()));
            format!("{doing}. Score {points}{mark}.{}", lives.unwrap_or_default())
        }
        (Phase::Ending | Phase::Over, to_beat) => {
            let outcome = if run.is_won() { "You win!" } else { "Game over." };
            let verdict = match challenge.zip(to_beat) {
                _ if watched.is_some() => "Your turn!".into(),
                Some((challenge, to_beat)) if score > challenge.score => {
                    format!("You beat {to_beat}!")
                }
                Some((_, to_beat)) => format!("To beat: {to_beat}."),
                None if console.is_new_record() => "New record!".into(),
                None => format!("Best {}.", record.score),
            };
            format!("{outcome} Score {score}{mark}. {verdict}")
        }
        _ => "Push any control to play.".into(),
    }
}
