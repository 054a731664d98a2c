//! The keyboard, by the place of each key and not its letter.

use std::cell::Cell;

use dotcade_core::input::{Key, Keys};
use dotcade_web::{bridge, dom};
use web_sys::{Event, KeyboardEvent};

use crate::{held::Source, player::Player, update};

const CODES: [(&str, Key); 18] = [
    ("ArrowUp", Key::Up),
    ("ArrowDown", Key::Down),
    ("ArrowLeft", Key::Left),
    ("ArrowRight", Key::Right),
    ("KeyW", Key::Up),
    ("KeyS", Key::Down),
    ("KeyA", Key::Left),
    ("KeyD", Key::Right),
    ("Numpad8", Key::Up),
    ("Numpad2", Key::Down),
    ("Numpad4", Key::Left),
    ("Numpad6", Key::Right),
    ("Space", Key::Button),
    ("Enter", Key::Button),
    ("NumpadEnter", Key::Button),
    ("Numpad5", Key::Button),
    ("KeyP", Key::Pause),
    ("Escape", Key::Pause),
];

const TAB: u32 = 9;

/// These keep every key for themselves.
const FIELDS: &str = "input:not([type=radio], [type=checkbox], [type=range]), select, textarea, \
    [role=application], [role=log]";

thread_local! {
    /// A control that was only clicked keeps the focus, but keys are then still meant for the game.
    static FOCUS_IS_FROM_POINTER: Cell<bool> = const { Cell::new(false) };
}

pub fn start() {
    let document = dom::document();
    dom::on(&document, "pointerdown", |_: Event| FOCUS_IS_FROM_POINTER.set(true));
    dom::on(&document, "keydown", press);
    dom::on(&document, "keyup", release);
}

fn game_key(event: &KeyboardEvent) -> Option<(Source, Key)> {
    // Autofill sends key events that have no code.
    let code = js_sys::Reflect::get(event, &"code".into()).ok()?.as_string()?;
    CODES.iter().find(|known| known.0 == code).map(|&(code, key)| (Source::Keyboard(code), key))
}

fn is_for_game(event: &KeyboardEvent, key: Key) -> bool {
    let is_at = |selector| dom::target(event, selector).is_some();
    let works_a_control = match key {
        Key::Button => is_at("a, button, input, summary"),
        _ => is_at("[type=radio], [type=range]") && event.code().starts_with("Arrow"),
    };
    let is_taken = is_at(FIELDS) || (works_a_control && !FOCUS_IS_FROM_POINTER.get());
    !is_taken && !bridge::stage().hidden()
}

fn press(event: KeyboardEvent) {
    // A shortcut may take the focus, and macOS reports no release while Command is down.
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return update(Player::release_all);
    }
    match game_key(&event) {
        Some((source, key)) if is_for_game(&event, key) => {
            event.prevent_default();
            if !event.repeat() {
                update(|player| player.hold(source, key.into()));
            }
        }
        Some(_) => {}
        None => FOCUS_IS_FROM_POINTER.set(FOCUS_IS_FROM_POINTER.get() && event.key_code() != TAB),
    }
}

fn release(event: KeyboardEvent) {
    let Some((source, key)) = game_key(&event) else { return };
    // Some browsers click a button when Space comes up.
    if is_for_game(&event, key) {
        event.prevent_default();
    }
    update(|player| player.hold(source, Keys::NONE));
}
