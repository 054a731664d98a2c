//! Mouse, pen and any number of fingers on the on-screen controls.

use std::cell::Cell;

use dotcade_core::input::{Key, Keys};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
};
use web_sys::{Event, MouseEvent, PointerEvent};

use crate::{
    held::{Source, Thumb, key_named},
    tabs, update,
};

/// The share of the stick's width from its middle to full tilt.
const TRAVEL: f64 = 0.3;

/// The one pointer that has hold of the stick.
#[derive(Clone, Copy)]
struct Grip {
    pointer: i32,
    thumb: Thumb,
    /// Letting go of a stick that was never pushed clicks it.
    has_pushed: bool,
}

thread_local! {
    static GRIP: Cell<Option<Grip>> = const { Cell::new(None) };
}

pub fn start() {
    let stage = bridge::stage();
    dom::on(&stage, "pointerdown", press);
    dom::on(&dom::find("#stick"), "pointermove", |event| tilt(&event));
    dom::on(&dom::document(), "pointerup pointercancel lostpointercapture", release);
    dom::on(&stage, "click", click);
    // A long press must not bring up a menu, and iOS zooms on a double tap despite `touch-action`.
    for control in dom::find_all(".control") {
        dom::on(&control, "contextmenu touchend", |event: Event| {
            if event.cancelable() {
                event.prevent_default();
            }
        });
    }
}

fn press(event: PointerEvent) {
    let Some(control) = dom::target(&event, ".control").filter(|_| event.button() == 0) else {
        return;
    };
    let pointer = event.pointer_id();
    _ = control.set_pointer_capture(pointer);
    if control.id() == "stick" {
        if let Some(old) =
            GRIP.replace(Some(Grip { pointer, thumb: Thumb::at_rest(), has_pushed: false }))
        {
            update(|player| player.hold(Source::Pointer(old.pointer), Keys::NONE));
        }
        tilt(&event);
    } else if let Some(button) = dom::target(&event, "[data-key]") {
        tabs::make_room();
        update(|player| player.hold(Source::Pointer(pointer), key_named(&button.get("data-key"))));
    }
}

fn tilt(event: &PointerEvent) {
    let Some(mut grip) = GRIP.get().filter(|grip| grip.pointer == event.pointer_id()) else {
        return;
    };
    let place = dom::find("#stick").get_bounding_client_rect();
    let along = |at: i32, start: f64| ((f64::from(at) - start) / place.width() - 0.5) / TRAVEL;
    let has_x = bridge::controls().has(Key::Left);
    let x = if has_x { along(event.client_x(), place.left()) } else { 0.0 };
    let y = along(event.client_y(), place.top());
    let reach = (x * x + y * y).sqrt().max(1.0);
    lean(Some((x / reach, y / reach)));

    let keys = grip.thumb.tilt(x / reach, y / reach);
    grip.has_pushed |= keys != Keys::NONE;
    GRIP.set(Some(grip));
    update(|player| player.hold(Source::Pointer(grip.pointer), keys));
}

fn lean(tilt: Option<(f64, f64)>) {
    let style = dom::find("#stick").style();
    let percent = |tilt: f64| (tilt * 100.0) as i32;
    style.set_css_text(
        &tilt.map_or(String::new(), |(x, y)| format!("--x:{};--y:{}", percent(x), percent(y))),
    );
}

fn release(event: PointerEvent) {
    let pointer = event.pointer_id();
    update(|player| player.hold(Source::Pointer(pointer), Keys::NONE));
    if let Some(grip) = GRIP.get().filter(|grip| grip.pointer == pointer) {
        GRIP.set(None);
        lean(None);
        if !grip.has_pushed && event.type_() == "pointerup" {
            tap(Key::Button.into());
        }
    }
}

fn click(event: MouseEvent) {
    let button = dom::target(&event, "button[data-key]").filter(|_| event.detail() == 0);
    if let Some(button) = button {
        tap(key_named(&button.get("data-key")));
    }
}

fn tap(keys: Keys) {
    update(|player| {
        player.hold(Source::Click, keys);
        player.hold(Source::Click, Keys::NONE);
    });
}
