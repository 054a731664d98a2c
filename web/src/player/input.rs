//! Passes keys to the console, whichever control they came from.

use crate::{bridge, dom::Markup};
use dotcade_core::input::{Key, Keys};
use dotcade_desk::message::ToStudio;

use super::{
    held::{Held, Source},
    state::Player,
};

impl Player {
    /// Says which keys one finger, keyboard key or gamepad holds now.
    pub fn hold(&mut self, source: Source, keys: Keys) {
        #[cfg(feature = "script")]
        if self.take_over_run(keys) {
            return;
        }
        if keys != Keys::NONE && keys != Key::Pause.into() {
            self.take_over();
        }
        if self.held.set(source, keys) {
            self.pass_keys();
        }
    }

    pub fn release_all(&mut self) {
        self.held = Held::default();
        self.pass_keys();
    }

    pub fn look_away(&mut self) {
        self.release_all();
        self.session.console.pause();
    }

    /// Sends a line down the serial line.
    pub fn receive(&mut self, bytes: &[u8]) {
        self.take_over();
        for &byte in bytes.iter().chain(b"\n") {
            self.session.console.receive(byte);
            self.keep_to_challenge();
        }
    }

    /// Any control takes the game back from a replay or the autopilot.
    pub fn take_over(&mut self) {
        if !self.session.is_played_by_hand() {
            self.reset();
        }
    }

    fn pass_keys(&mut self) {
        let keys = self.held.keys(self.desk.hardware.gear.controls());
        bridge::send(&ToStudio::Keys(keys.0));
        if !self.is_borrowed {
            self.session.console.set_keys(keys);
        }
        self.stage.set("data-down", &Held::names(keys));
        self.keep_to_challenge();
    }
}
