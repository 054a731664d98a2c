//! How a panel borrows the desk's screen and controls for a real board.

use dotcade_core::{
    input::{Key, Keys},
    screen::{Frame, LcdFrame, NokiaFrame},
    variant::Display,
};
use web_sys::CustomEvent;

use crate::{
    bridge::{self, stage, tell},
    dom::{self, Markup},
};

/// While it is, the player's console neither feels the controls nor draws.
pub fn is_borrowed() -> bool {
    stage().has_attribute("data-borrowed")
}

/// Takes the desk, or gives it back.
pub fn borrow(is_wanted: bool) {
    if is_wanted != is_borrowed() {
        stage().flag("data-borrowed", is_wanted);
        reset();
    }
}

/// Has the player start afresh, with the settings as their inputs stand now.
pub fn reset() {
    dom::find("#reset").click();
}

/// Shows `frame` on a borrowed desk's `display`, or else nothing.
pub fn draw(display: Display, frame: Option<&Frame>) {
    if !is_borrowed() {
        return;
    }
    if display != bridge::display() {
        dom::choose("display", display.name());
        reset();
    }
    let bytes = match frame {
        Some(Frame::Nokia(frame)) => frame.0.concat(),
        Some(Frame::Lcd(frame)) => [frame.codes.concat(), frame.glyphs.concat()].concat(),
        None => Vec::new(),
    };
    tell("dotcade-draw", &bridge::as_text(&bytes).into());
}

/// For the player: hears each [`draw`].
pub fn on_draw(handler: fn(Frame)) {
    hear("dotcade-draw", move |text| {
        let mut bytes = bridge::as_bytes(text).into_iter();
        let mut fill = |cells: &mut [u8]| cells.fill_with(|| bytes.next().unwrap_or(0));
        let (mut nokia, mut lcd) = (NokiaFrame::BLANK, LcdFrame::ZEROED);
        handler(if bridge::display() == Display::Nokia {
            fill(nokia.0.as_flattened_mut());
            Frame::Nokia(nokia)
        } else {
            fill(lcd.codes.as_flattened_mut());
            fill(lcd.glyphs.as_flattened_mut());
            Frame::Lcd(lcd)
        });
    });
}

/// For the player: tells of keys that have just gone down.
pub fn publish_press(keys: Keys) {
    tell("dotcade-press", &keys.0.into());
}

/// Hears each key go down, whoever has the desk.
pub fn on_press(handler: fn(Key)) {
    use Key::{Button, Down, Left, Menu, Pause, Right, Up};
    dom::on(&dom::document(), "dotcade-press", move |event: CustomEvent| {
        let keys = Keys(event.detail().as_f64().unwrap_or_default() as u8);
        let all = [Up, Down, Left, Right, Button, Pause, Menu];
        all.into_iter().filter(|&key| keys.has(key)).for_each(handler);
    });
}

/// For the player: tells what its console has sent down the serial line.
pub fn publish_print(lines: &str) {
    tell("dotcade-print", &lines.into());
}

/// Hears each [`publish_print`].
pub fn on_print(handler: fn(&str)) {
    hear("dotcade-print", handler);
}

fn hear(name: &str, handler: impl Fn(&str) + 'static) {
    dom::on(&dom::document(), name, move |event: CustomEvent| {
        handler(&event.detail().as_string().unwrap_or_default());
    });
}
