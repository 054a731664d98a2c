//! What each key does in each phase, with whatever controls the rig has.

use super::{Console, HASTE, HOLD, NOTE, Phase, play::HASTE_MS};
use crate::{
    Games,
    features::{MENUS, SCRIPT},
    input::{Controls, Key, Keys},
    records::Records,
    run::{Engine, Holding, Observer},
};

/// Holding any control this long confirms.
const CONFIRM_MS: u16 = 700;
/// A key from the serial line stays down this long, so that a game which looks at its keys sees it.
const TAP_MS: u16 = 100;

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    /// Says which of the rig's keys are down now.
    #[inline(never)]
    pub fn set_keys(&mut self, keys: Keys) {
        // That would end a tap from the serial line.
        if SCRIPT && keys == self.keys {
            return;
        }
        let mut fresh = Keys(keys.0 & !self.keys.0);
        let has_let_go = keys == Keys::NONE && self.keys != Keys::NONE;
        self.keys = keys;
        if self.held.0 & keys.0 == 0 {
            self.key_released();
        }
        if MENUS && has_let_go {
            self.hands_off();
        }
        self.tell_releases();
        while let Some(key) = fresh.first() {
            fresh = fresh.without(key);
            self.key_pressed(key, self.setup.controls);
        }
    }

    /// A key from the serial line, which goes up by itself unless the line keeps it down.
    #[inline(never)]
    pub(super) fn key_tapped(&mut self, key: Key) {
        if self.tells_releases() {
            self.key_released();
            self.tell_releases();
        }
        self.key_pressed(key, Controls::StickAndSwitch);
        self.key_released();
        if self.tells_releases() {
            self.time_hold(key, TAP_MS);
        }
        self.tell_releases();
    }

    /// Whether a stick is to give both directions of a diagonal. Menus and the classics want one.
    pub fn takes_diagonals(&self) -> bool {
        self.tells_releases()
    }

    #[inline(always)]
    pub(super) fn tells_releases(&self) -> bool {
        self.run.holding(&self.game) == Holding::UntilReleased && self.phase == Phase::Playing
    }

    #[inline(never)]
    fn key_pressed(&mut self, key: Key, controls: Controls) {
        // A second key ends the first one's tap, so that rolling from key to key loses none.
        self.key_released();
        match self.phase {
            Phase::Playing => self.play_key(key, controls),
            _ if MENUS && key == Key::Menu => self.go_home(),
            Phase::Paused if MENUS => {
                self.enter(Phase::Playing);
                if SCRIPT && !self.timers.is_running(NOTE) {
                    self.play_on();
                }
                self.tell_releases();
            }
            _ if MENUS && key == Key::Pause => {}
            Phase::Title => self.ask_side(),
            Phase::Ending { .. } | Phase::Over if self.timers.is_running(HASTE) => {
                self.timers.set(HASTE, HASTE_MS);
            }
            Phase::Ending { .. } => self.enter(Phase::Over),
            Phase::Over if self.game.count() == 1 => self.leave_score(),
            _ if !MENUS => {}
            Phase::TestPicture => {}
            Phase::Contrast { .. } | Phase::Settling | Phase::Saving { .. } => self.hands_on(),
            phase if key == Key::Button && phase != Phase::Over && controls.has_spare_button() => {
                self.confirm()
            }
            _ => self.time_hold(key, CONFIRM_MS),
        }
    }

    /// Only at its release is a press known to be a tap and not a hold.
    #[inline(never)]
    fn key_released(&mut self) {
        let Some(key) = self.held.first().filter(|_| MENUS) else { return };
        self.forget_hold();
        match self.phase {
            Phase::Playing => {}
            Phase::Over => self.leave_score(),
            _ => self.move_on(matches!(key, Key::Up | Key::Left)),
        }
    }

    pub(super) fn key_held(&mut self) {
        let Some(key) = self.held.first() else { return };
        self.forget_hold();
        match self.phase {
            _ if self.tells_releases() => self.tell_releases(),
            Phase::Playing => self.play_key(key, self.setup.controls),
            Phase::Over => self.go_home(),
            _ => self.confirm(),
        }
    }

    pub(super) fn time_hold(&mut self, key: Key, ms: u16) {
        if MENUS {
            self.held = key.into();
            self.timers.set(HOLD, ms);
        }
    }

    pub(super) fn forget_hold(&mut self) {
        if MENUS {
            self.held = Keys::NONE;
            self.timers.set(HOLD, 0);
        }
    }
}
