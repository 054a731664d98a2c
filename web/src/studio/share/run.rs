//! The latest run, as a challenge. Its score takes a while, since a long script must be played again.

use dotcade_share::{
    labels,
    replay::{Replay, TooLong},
};
use dotcade_studio::{errand::Errand, sentence};
use dotcade_web::{
    dom::{self, Markup},
    score,
};

use super::offer;
use crate::{app, runner::Runner, widgets::show_if};

const OFFER: &str = "A friend can watch the run, or face the very same game.";

/// A run whose score is being worked out.
pub struct Scoring {
    _runner: Runner,
    replay: Replay,
}

pub fn draw(run: &Result<Replay, TooLong>) {
    let code = run.as_ref().map_err(|&error| error).and_then(Replay::code);
    show_if("#run-offer", code.is_ok());
    show_if("#gif", run.is_ok());
    app::get().scoring.set(run.as_ref().ok().filter(|_| code.is_ok()).and_then(begin_scoring));
    let summary = dom::find("#run-summary");
    match code {
        Ok(code) => {
            offer::show("#run-offer", &code);
            summary.text(OFFER)
        }
        Err(error) => summary.text(&sentence(&error)),
    };
}

fn begin_scoring(replay: &Replay) -> Option<Scoring> {
    let errand = Errand::score(replay).ok()?;
    // The link is as good without a score.
    let runner = Runner::start(|| {});
    runner.give(&errand);
    Some(Scoring { _runner: runner, replay: replay.clone() })
}

pub fn show_score(result: u32) {
    let Some(Scoring { replay, .. }) = app::get().scoring.take() else { return };
    let score = score::in_words(&replay.variant, result);
    let display = labels::display(replay.tape.setup().display);
    let pace = if replay.slow_motion { " in slow motion" } else { "" };
    dom::find("#run-summary").text(&format!("Score {score}{pace}, on the {display}. {OFFER}"));
}
