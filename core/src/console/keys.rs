//! What each key does in each phase, with whatever controls the rig has.

use super::{Console, HOLD, Phase};
use crate::{
    Cartridge, FULL,
    input::{Controls, Key, Keys},
    records::Records,
    run::{Action, Moment, World},
    variant::Steering,
};

/// Holding any control this long confirms.
const CONFIRM_MS: u16 = 700;
/// With steering by row, a held direction moves again this often.
const SLIDE_MS: u16 = 200;

impl<C: Cartridge, R: Records> Console<C, R> {
    /// Says which of the rig's keys are down now.
    #[inline(never)]
    pub fn set_keys(&mut self, keys: Keys) {
        let mut fresh = Keys(keys.0 & !self.keys.0);
        self.keys = keys;
        if self.held.0 & keys.0 == 0 {
            self.key_released();
        }
        while let Some(key) = fresh.first() {
            fresh = fresh.without(key);
            self.key_pressed(key, self.setup.controls);
        }
    }

    /// A key from the serial line, which has no release of its own.
    #[inline(never)]
    pub(super) fn key_tapped(&mut self, key: Key) {
        self.key_pressed(key, Controls::StickAndSwitch);
        self.key_released();
    }

    #[inline(never)]
    fn key_pressed(&mut self, key: Key, controls: Controls) {
        // A second key ends the first one's tap, so that rolling from key to key loses none.
        self.key_released();
        match (self.phase, key) {
            (Phase::Playing, _) => self.play_key(key, controls),
            (_, Key::Menu) if FULL => self.go_home(),
            (Phase::Paused, _) if FULL => self.enter(Phase::Playing),
            (_, Key::Pause) | (Phase::TestPicture | Phase::Contrast, _) if FULL => {}
            (Phase::Title, _) => self.ask_from(Phase::ChoosingShip),
            (Phase::Ending, _) => self.skip_show(),
            (Phase::Over, _) if self.game.games() == 1 => self.leave_score(),
            _ if !FULL => {}
            (phase, Key::Button) if phase != Phase::Over && controls.has_spare_button() => {
                self.confirm()
            }
            _ => self.time_hold(key, CONFIRM_MS),
        }
    }

    /// Only at its release is a press known to be a tap and not a hold.
    #[inline(never)]
    fn key_released(&mut self) {
        let Some(key) = self.held.first().filter(|_| FULL) else { return };
        self.forget_hold();
        match self.phase {
            Phase::Playing => {}
            Phase::Over => self.leave_score(),
            Phase::Contrast => {
                self.save_contrast();
                self.enter(Phase::Settings);
            }
            _ => self.move_on(matches!(key, Key::Up | Key::Left)),
        }
    }

    pub(super) fn key_held(&mut self) {
        let Some(key) = self.held.first() else { return };
        self.forget_hold();
        match self.phase {
            Phase::Playing => self.play_key(key, self.setup.controls),
            Phase::Over => self.go_home(),
            _ => self.confirm(),
        }
    }

    fn time_hold(&mut self, key: Key, ms: u16) {
        if FULL {
            self.held = key.into();
            self.timers.set(HOLD, ms);
        }
    }

    pub(super) fn forget_hold(&mut self) {
        if FULL {
            self.held = Keys::NONE;
            self.timers.set(HOLD, 0);
        }
    }

    #[inline(never)]
    fn play_key(&mut self, key: Key, controls: Controls) {
        let rules = self.game.rules();
        let (steering, button_fires) = match self.run.world() {
            World::Snake(snake) => (Steering::Flick, snake.is_waiting()),
            _ => (rules.steering(), rules.gun()),
        };
        let has_two_axes = FULL && controls.has(Key::Left);
        let action = match key {
            Key::Up if has_two_axes => Action::Up,
            Key::Down if has_two_axes => Action::Down,
            Key::Up => Action::Previous,
            Key::Down => Action::Next,
            // A rig for the small core has two buttons, or else one.
            _ if !FULL => Action::Cycle,
            Key::Left => Action::Left,
            Key::Right => Action::Right,
            Key::Button if controls == Controls::OneButton => Action::Cycle,
            Key::Button if button_fires => Action::Fire,
            Key::Button if steering == Steering::Toggle => Action::Cycle,
            Key::Button | Key::Pause => return self.enter(Phase::Paused),
            Key::Menu => return,
        };
        // Two lanes leave nowhere to slide to, and the small core, which has only those, cannot.
        if steering == Steering::Row && rules.lanes() > 2 && key != Key::Button {
            self.time_hold(key, SLIDE_MS);
        }
        self.act(action);
    }

    /// Does what a key would have done, as when a replay is shown. Only a run in play takes it.
    pub fn act(&mut self, action: Action) {
        if self.phase == Phase::Playing {
            self.records.note(Moment::Acted(action));
            self.run.act(self.game.rules(), action);
            self.follow_run();
        }
    }
}
