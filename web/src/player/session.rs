//! A console from one reset to the next, and whoever works its controls.

use dotcade_core::{Console, Phase, variant::Variant};
use dotcade_share::replay::{Playback, Tape};

use crate::{keeper::Keeper, settings::Settings};

/// How many steps a preview skips, so that it opens on a busy screen.
const RUN_UP_STEPS: u32 = 10;

pub struct Session {
    pub variant: Variant,
    pub console: Console<Variant, Keeper>,
    /// Absent while a person plays.
    playback: Option<Playback>,
    /// The editor's preview is silent, and starts again at its end.
    is_preview: bool,
}

impl Session {
    /// On the title screen, waiting for a person.
    pub fn new(variant: &Variant, settings: &Settings) -> Self {
        let mut console = Console::new(variant.clone(), Keeper::new(settings.slow_motion));
        let seed = js_sys::Math::random() * f64::from(u32::MAX);
        console.power_on(settings.display, settings.controls, seed as u32);
        Self { variant: variant.clone(), console, playback: None, is_preview: false }
    }

    pub fn watch(&mut self, tape: Tape) {
        *self.console.records() = Keeper::ONLOOKER;
        self.playback = Some(Playback::begin(tape, &mut self.console));
    }

    pub fn preview(&mut self, tape: Tape, from_ms: Option<u32>) {
        self.watch(tape);
        self.is_preview = true;
        self.advance(from_ms.unwrap_or(RUN_UP_STEPS * u32::from(self.console.run().step_ms())));
    }

    pub fn is_played_by_hand(&self) -> bool {
        self.playback.is_none()
    }

    /// How far the preview has come, if this is one.
    pub fn preview_ms(&self) -> Option<u32> {
        self.playback.as_ref().filter(|_| self.is_preview).map(Playback::at_ms)
    }

    pub fn advance(&mut self, ms: u32) {
        let Some(playback) = &mut self.playback else { return self.console.advance(ms as u16) };
        playback.advance(&mut self.console, ms);
        let has_ended = playback.at_ms() == playback.tape().length_ms();
        if self.is_preview && has_ended && self.console.phase() != Phase::Ending {
            *playback = Playback::begin(playback.tape().clone(), &mut self.console);
        }
    }

    pub fn next_work(&self) -> Option<u16> {
        match &self.playback {
            Some(playback) => playback.next_work(&self.console),
            None => self.console.next_work(),
        }
    }

    /// The tape of a person's run, once, when the run is over.
    pub fn take_finished_tape(&mut self) -> Option<Tape> {
        let is_over = self.console.run().is_over();
        self.console.records().tape.take_if(|_| is_over)
    }
}
