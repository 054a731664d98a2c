//! Gamepads. They send no events for their buttons, so they are polled while any is connected.

use std::cell::Cell;

use dotcade_core::input::{Key, Keys};
use dotcade_web::{dom, timer::Timer};
use wasm_bindgen::JsCast;
use web_sys::{Event, Gamepad, GamepadButton};

use crate::{
    held::{Source, Thumb},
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

thread_local! {
    static POLL: Timer = Timer::new(poll);
    static THUMB: Cell<Thumb> = Cell::new(Thumb::at_rest());
    static KEYS: Cell<Keys> = const { Cell::new(Keys::NONE) };
}

pub fn start() {
    dom::on(&dom::window(), "gamepadconnected", |_: Event| poll());
}

fn poll() {
    let slots = dom::window().navigator().get_gamepads().unwrap_or_default();
    let (mut keys, mut x, mut y) = (Keys::NONE, 0.0, 0.0);
    for pad in slots.iter().filter(|slot| !slot.is_null()).map(Gamepad::unchecked_from_js) {
        let (buttons, axes) = (pad.buttons(), pad.axes());
        for (number, key) in BUTTONS {
            let button = buttons.get(number);
            if button.is_object() && button.unchecked_ref::<GamepadButton>().pressed() {
                keys = keys.with(key);
            }
        }
        x += axes.get(0).as_f64().unwrap_or(0.0);
        y += axes.get(1).as_f64().unwrap_or(0.0);
        POLL.with(|timer| timer.set(POLL_MS));
    }
    let mut thumb = THUMB.get();
    keys.0 |= thumb.tilt(x, y).0;
    THUMB.set(thumb);
    if KEYS.replace(keys) != keys {
        update(|player| {
            player.wake_buzzer();
            player.hold(Source::Gamepads, keys);
        });
    }
}
