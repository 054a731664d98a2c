//! A console from one reset to the next, and whoever works its controls.

use std::rc::Rc;

use crate::storage::Storage;
use dotcade_core::{Console, Phase, input::Controls, screen::Display, variant::Variant};
use dotcade_desk::{message::Hardware, preferences::Preferences};
use dotcade_share::{
    records::Book,
    replay::{Playback, Recorder, Tape},
};

use super::records::{Keeper, Stored};

/// How many steps a preview skips, so that it opens on a busy screen.
const RUN_UP_STEPS: u32 = 10;

/// What must stay the same all through a run.
#[derive(Clone, Copy, PartialEq)]
pub struct Conditions {
    display: Display,
    controls: Controls,
    pub slow_motion: bool,
}

impl Conditions {
    pub fn of(Hardware { display, gear }: Hardware, preferences: Preferences) -> Self {
        Self { display, controls: gear.controls(), slow_motion: preferences.slow_motion }
    }
}

pub struct Session {
    pub conditions: Conditions,
    pub variant: Variant,
    pub console: Console<Variant, Keeper, Recorder>,
    /// Absent while a person plays.
    playback: Option<Playback>,
    /// The editor's preview is silent, and starts again at its end.
    is_preview: bool,
    #[cfg(feature = "script")]
    pub live: super::live::Live,
}

impl Session {
    /// On the title screen, waiting for a person.
    pub fn new(variant: &Variant, conditions: Conditions, storage: &Rc<Storage>) -> Self {
        let Conditions { display, controls, slow_motion } = conditions;
        let store = Stored { storage: storage.clone(), slow_motion };
        let keeper = Keeper::Person(Book { games: vec![variant.clone()], store });
        let mut console = Console::observed(variant.clone(), keeper, Recorder::default());
        console.power_on(display, controls, (js_sys::Math::random() * f64::from(u32::MAX)) as u32);
        Self {
            conditions,
            variant: variant.clone(),
            console,
            playback: None,
            is_preview: false,
            #[cfg(feature = "script")]
            live: Default::default(),
        }
    }

    pub fn watch(&mut self, tape: Tape) {
        *self.console.records() = Keeper::Watched;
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

    /// Whether its runs can be gone back through.
    #[cfg(feature = "script")]
    pub fn is_live(&self) -> bool {
        self.is_played_by_hand() && dotcade_share::is_script(&self.variant)
    }

    /// Whether a person would lose something by a reset.
    pub fn is_under_way(&self) -> bool {
        let phase = self.console.phase();
        self.is_played_by_hand()
            && matches!(phase, Phase::Playing | Phase::Paused | Phase::Naming { .. })
    }

    /// How far the preview has come, if this is one.
    pub fn preview_ms(&self) -> Option<u32> {
        self.playback.as_ref().filter(|_| self.is_preview).map(Playback::at_ms)
    }

    pub fn advance(&mut self, ms: u32) {
        #[cfg(feature = "script")]
        if self.is_live() {
            return self.live.advance(&mut self.console, ms);
        }
        let Some(playback) = &mut self.playback else { return self.console.advance(ms as u16) };
        playback.advance(&mut self.console, ms);
        let has_ended = playback.at_ms() == playback.tape().length_ms();
        if self.is_preview && has_ended && !matches!(self.console.phase(), Phase::Ending { .. }) {
            *playback = Playback::begin(playback.tape().clone(), &mut self.console);
        }
    }

    pub fn next_work(&self) -> Option<u16> {
        match &self.playback {
            Some(playback) => playback.next_work(&self.console),
            #[cfg(feature = "script")]
            None if self.is_live() => self.live.next_work(&self.console),
            None => self.console.next_work(),
        }
    }

    /// The tape of a person's run, once, when the run is over.
    pub fn take_finished_tape(&mut self) -> Option<Tape> {
        let is_over = self.is_played_by_hand() && self.console.run().is_over();
        #[cfg(feature = "script")]
        let is_over = is_over && !self.live.timeline.is_tampered();
        self.console.observer().0.take_if(|_| is_over)
    }
}
