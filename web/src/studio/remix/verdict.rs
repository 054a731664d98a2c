//! The fairness check's verdict, for the display and controls on show.

use std::cell::Cell;

use dotcade_core::{
    input::Controls,
    variant::{Course, Display, Maze, Rules, Variant},
};
use dotcade_judge::{Tone, Verdict};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    sentence,
    timer::Timer,
};

/// All that a verdict depends on. Words, art and tunes need no new one.
type Case = (Rules, Course, Maze, Display, Controls);

thread_local! {
    static JUDGED: Cell<Option<Case>> = const { Cell::new(None) };
    static JUDGE: Timer = Timer::new(judge);
}

/// The check waits its turn, so that the preview never waits for the check.
pub fn refresh(variant: &Variant) {
    let (display, controls) = (bridge::display(), bridge::controls());
    let case = Some((variant.rules(), variant.course(), variant.maze(), display, controls));
    if JUDGED.replace(case) != case {
        JUDGE.with(|timer| timer.set(0.0));
    }
}

fn judge() {
    let verdict = Verdict::of(&bridge::game(), bridge::display(), bridge::controls());
    let tone = match verdict.tone() {
        Tone::Good => "good",
        Tone::Doubtful => "tight",
        Tone::Bad => "bad",
    };
    dom::find("#verdict").set("class", tone).text(&sentence(&verdict));
}

/// Says, in its place, why the game cannot be judged.
pub fn refuse(text: &str) {
    JUDGED.set(None);
    JUDGE.with(Timer::clear);
    dom::find("#verdict").set("class", "bad").text(text);
}
