//! Tells the studio how a script's run stands, while its code is open.

use dotcade_core::{Phase, variant::Variant};
use dotcade_desk::{
    live::{Pace, Report},
    message::Panel,
};
use dotcade_script::inspect::Inspector;
use dotcade_share::{replay::frame_at, script::Mistake};

use super::state::Player;
use crate::{
    bridge,
    timer::{Timer, now},
};

/// Nobody reads values faster than this.
const EVERY_MS: f64 = 100.0;
/// The inspector compiles the script again, which waits for so long a rest in the typing.
const REST_MS: f64 = 250.0;
const UNO_MHZ: u8 = 16;

pub struct Reporter {
    /// Once the code has been open, its meters follow every run, wherever that is played.
    pub has_had_readers: bool,
    /// With the text that it is of.
    inspector: Option<(String, Inspector)>,
    told: Option<Report>,
    next_at: f64,
    alarm: Timer,
}

impl Reporter {
    pub fn new() -> Self {
        Self {
            has_had_readers: false,
            inspector: None,
            told: None,
            next_at: 0.0,
            alarm: Timer::new(|| super::update(&mut |_| {})),
        }
    }

    pub fn start_afresh(&mut self) {
        (self.told, self.next_at) = (None, now() + REST_MS);
    }

    pub fn hurry(&mut self) {
        self.next_at = 0.0;
    }

    fn inspector(&mut self, game: &Variant) -> Option<&Inspector> {
        if self.inspector.as_ref().is_none_or(|(text, _)| *text != game.text) {
            self.inspector = Inspector::of(&game.text).map(|it| (game.text.clone(), it));
        }
        self.inspector.as_ref().map(|it| &it.1)
    }
}

impl Player {
    /// The mistake that stopped the run, with the values on its line.
    pub fn stop(&mut self) -> Option<Mistake> {
        let (game, run) = (&self.session.variant, self.session.console.run());
        let script = run.script()?;
        let stop = script.mistake()?;
        Some(self.reporter.inspector(game)?.stopped(script.session(), stop.cause, stop.line))
    }

    pub fn report_run(&mut self) {
        if self.desk.panel != Panel::Remix || !self.session.is_live() {
            return self.reporter.told = None;
        }
        let wait_ms = self.reporter.next_at - now();
        if wait_ms > 0.0 {
            return self.reporter.alarm.set(wait_ms);
        }
        let report = self.report();
        if self.reporter.told.as_ref() != Some(&report) {
            bridge::send(&report);
            (self.reporter.told, self.reporter.next_at) = (Some(report), now() + EVERY_MS);
        }
    }

    fn report(&mut self) -> Report {
        let stop =
            self.stop().map(|it| (it.span.place(&self.session.variant.text).line, it.message));
        let (game, live, console) =
            (&self.session.variant, &self.session.live, &self.session.console);
        let timeline = &live.timeline;
        let Some(script) = console.run().script().filter(|_| timeline.has_run()) else {
            return Report::default();
        };
        let inspector = self.reporter.inspector(game);
        Report {
            pace: match console.phase() {
                Phase::Playing if live.is_held => Pace::Paused,
                Phase::Playing => Pace::Running,
                _ => Pace::Over,
            },
            frame: frame_at(timeline.at_ms()),
            last_frame: frame_at(timeline.length_ms()),
            printed: timeline.printed().into(),
            variables: inspector.map(|it| it.variables(script.session())).unwrap_or_default(),
            actors: inspector.map(|it| it.actors(script.session())).unwrap_or_default(),
            stop,
            memory: timeline.meter().memory,
            // Of the two wirings of a 16x2, that is the slower.
            percent_busy: timeline.meter().percent_busy(UNO_MHZ, true),
            lacks_glyphs: script.lacks_glyphs(console.game()),
            misplaced_text: dotcade_judge::misplaced_text(game, script),
        }
    }
}
