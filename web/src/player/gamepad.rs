//! Gamepads. They send no events for their buttons, so they are polled while any is connected.

use crate::{dom, timer::Timer};
use dotcade_core::input::{Key, Keys};
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

use super::{
    held::{Source, Thumb},
    on,
    state::Player,
    update,
};

const POLL_MS: f64 = 4.0;
/// Numbered as in the standard mapping: the four face buttons, Start, and the direction pad.
const BUTTONS: [(u32, Key); 9] = [
    (0, Key::Button),
    (1, Key::Button),
    (2, Key::Button),
    (3, Key::Button),
    (9, Key::Pause),
    (12, Key::Up),
    (13, Key::Down),
    (14, Key::Left),
    (15, Key::Right),
];

/// All of them together, as last read.
pub struct Gamepads {
    poll: Timer,
    thumb: Thumb,
    keys: Keys,
}

impl Gamepads {
    pub fn new() -> Self {
        let poll = Timer::new(|| update(&mut Player::read_gamepads));
        Self { poll, thumb: Thumb::at_rest(), keys: Keys::NONE }
    }
}

pub fn start() {
    on(&dom::window(), "gamepadconnected", |player, _| player.read_gamepads());
}

impl Player {
    pub fn read_gamepads(&mut self) {
        let slots = dom::window().navigator().get_gamepads().unwrap_or_default();
        let (mut keys, mut x, mut y) = (Keys::NONE, 0.0, 0.0);
        for pad in slots.iter().filter(JsValue::is_object).map(Gamepad::unchecked_from_js) {
            let (buttons, axes) = (pad.buttons(), pad.axes());
            for (number, key) in BUTTONS {
                let button = buttons.get(number);
                if button.is_object() && button.unchecked_ref::<GamepadButton>().pressed() {
                    keys = keys.with(key);
                }
            }
            x += axes.get(0).as_f64().unwrap_or(0.0);
            y += axes.get(1).as_f64().unwrap_or(0.0);
            self.gamepads.poll.set(POLL_MS);
        }
        keys.0 |= self.gamepads.thumb.tilt(x, y, self.session.console.takes_diagonals()).0;
        if std::mem::replace(&mut self.gamepads.keys, keys) != keys {
            self.wake_buzzer();
            self.hold(Source::Gamepads, keys);
        }
    }
}
