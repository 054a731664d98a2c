//! The keyboard, by the place of each key and not its letter.

use crate::dom;
use dotcade_core::{
    Phase,
    input::{Key, Keys},
};
use dotcade_share::is_script;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::{held::Source, on, state::Player, tabs};

/// Both rows of digits work as the phone's keypad does.
const CODES: [(&str, Key); 25] = [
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
    ("Numpad5", Key::Button),
    ("Numpad0", Key::Menu),
    ("Digit2", Key::Up),
    ("Digit8", Key::Down),
    ("Digit4", Key::Left),
    ("Digit6", Key::Right),
    ("Digit5", Key::Button),
    ("Digit0", Key::Menu),
    ("Space", Key::Button),
    ("Enter", Key::Button),
    ("NumpadEnter", Key::Button),
    ("KeyP", Key::Pause),
    ("Escape", Key::Pause),
];

/// These keep every key for themselves.
const FIELDS: &str = "input:not([type=radio], [type=checkbox], [type=range]), textarea, \
    [role=application], [role=log]";
/// These keep the arrows, once the keyboard has reached them.
const SLIDERS: &str = "[type=radio], [type=range], select";
/// And these Space and Enter.
const BUTTONS: &str = "a, button, input, select, summary";

pub fn start() {
    let document = dom::document();
    on(&document, "pointerdown", |player, _| player.is_focus_from_pointer = true);
    on(&document, "keydown", Player::press_key);
    on(&document, "keyup", Player::release_key);
    // The status says who has the keys.
    on(&document, "focusin focusout", |_, _| {});
}

/// Autofill sends key events that have no code.
fn code(event: &Event) -> String {
    js_sys::Reflect::get(event, &"code".into())
        .ok()
        .and_then(|it| it.as_string())
        .unwrap_or_default()
}

fn game_key(code: &str) -> Option<(Source, Key)> {
    let place = CODES.iter().position(|known| known.0 == code)?;
    Some((Source::Keyboard(place), CODES[place].1))
}

fn has_focus(selector: &str) -> bool {
    dom::try_find(&format!(":is({selector}):focus")).is_some()
}

impl Player {
    /// Whether the arrows would play the game now.
    pub fn has_keys(&self) -> bool {
        self.gets_past(SLIDERS)
    }

    fn gets_past(&self, controls: &str) -> bool {
        !has_focus(FIELDS) && (self.is_focus_from_pointer || !has_focus(controls))
    }

    fn takes(&self, code: &str, key: Key) -> bool {
        let rivals = match key {
            Key::Button => BUTTONS,
            _ if code.starts_with("Arrow") => SLIDERS,
            _ => "select",
        };
        self.gets_past(rivals) && !self.stage.hidden()
    }

    fn press_key(&mut self, event: &Event) {
        let (code, event) = (code(event), event.unchecked_ref::<KeyboardEvent>());
        // A shortcut may take the focus, and macOS reports no release while Command is down.
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return self.release_all();
        }
        if !code.is_empty()
            && self.takes(&code, Key::Pause)
            && !event.repeat()
            && self.type_name(&event.key())
        {
            return event.prevent_default();
        }
        match game_key(&code) {
            _ if code == "Tab" => self.is_focus_from_pointer = false,
            _ if code == "Escape" && !self.has_keys() => tabs::give_keys_to_game(),
            Some((source, key)) if self.takes(&code, key) => {
                event.prevent_default();
                if !event.repeat() {
                    self.hold(source, key.into());
                }
            }
            _ => {}
        }
    }

    /// Tells whether a record is being signed, and `key` is for that. These count by their letter.
    fn type_name(&mut self, key: &str) -> bool {
        if matches!(key.as_bytes(), [letter] if letter.is_ascii_alphabetic()) {
            self.skip_to_name();
        }
        let console = &mut self.session.console;
        match key.as_bytes() {
            _ if self.is_borrowed || !matches!(console.phase(), Phase::Naming { .. }) => false,
            &[letter] => console.type_letter(letter.into()),
            b"Backspace" => console.previous_letter(),
            // The serial line's button, which confirms whatever the controls are.
            b"Enter" => {
                self.receive(b"f");
                true
            }
            _ => false,
        }
    }

    /// Presses past the crash and the score of a record, so that a name's first letter is not lost.
    fn skip_to_name(&mut self) {
        for _ in 0..2 {
            let console = &self.session.console;
            if matches!(console.phase(), Phase::Ending { .. } | Phase::Over)
                && console.is_new_record()
                && (is_script(&self.session.variant) || console.game().rules().name_entry())
                && self.session.is_played_by_hand()
                && !self.is_borrowed
            {
                self.receive(b"f");
            }
        }
    }

    fn release_key(&mut self, event: &Event) {
        let code = code(event);
        let Some((source, key)) = game_key(&code) else { return };
        // Some browsers click a button when Space comes up.
        if self.takes(&code, key) {
            event.prevent_default();
        }
        self.hold(source, Keys::NONE);
    }
}
