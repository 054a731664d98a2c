//! Mouse, pen and any number of fingers on the on-screen controls.

use crate::dom::{self, Markup};
use dotcade_core::input::{Key, Keys};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::{
    held::{Source, Thumb, key_named},
    on,
    state::Player,
};

/// The share of the stick's width from its middle to full tilt.
const TRAVEL: f64 = 0.3;

#[derive(Default)]
pub struct Pointers {
    /// The one that has hold of the stick.
    grip: Option<(i32, Thumb)>,
    /// The one that will press the button if it is simply let go: on a stick that it never pushed,
    /// or on an idle screen, where a finger may only be scrolling the page around an embed.
    tapper: Option<i32>,
}

pub fn start() {
    let stage = dom::find("#stage");
    on(&stage, "pointerdown", Player::press_pointer);
    on(&dom::find("#stick"), "pointermove", Player::tilt);
    on(&dom::document(), "pointerup", |player, event| player.release_pointer(event, true));
    on(&dom::document(), "pointercancel lostpointercapture", |player, event| {
        player.release_pointer(event, false);
    });
    on(&stage, "click", |player, event| {
        let button =
            dom::target(event, "button[data-key]").filter(|_| pointer(event).detail() == 0);
        button.inspect(|button| player.tap(key_named(&button.get("data-key"))));
    });
    // A long press must not bring up a menu, and iOS zooms on a double tap despite `touch-action`.
    on(&stage, "contextmenu touchend", |_, event| {
        if event.cancelable() && dom::target(event, ".control").is_some() {
            event.prevent_default();
        }
    });
}

fn pointer(event: &Event) -> &PointerEvent {
    event.unchecked_ref()
}

fn lean(style: &str) {
    dom::find("#stick").style().set_css_text(style);
}

impl Player {
    fn press_pointer(&mut self, event: &Event) {
        let control = dom::target(event, ".control").filter(|_| pointer(event).button() == 0);
        let (Some(control), id) = (control, pointer(event).pointer_id()) else { return };
        _ = control.set_pointer_capture(id);
        if dom::target(event, "#stick").is_some() {
            if let Some((old, _)) = self.pointers.grip.replace((id, Thumb::at_rest())) {
                self.hold(Source::Pointer(old), Keys::NONE);
            }
            self.pointers.tapper = Some(id);
            self.tilt(event);
        } else if dom::target(event, "[data-embed] [data-idle] #module").is_some() {
            self.pointers.tapper = Some(id);
        } else if let Some(button) = dom::target(event, "[data-key]") {
            self.make_room();
            self.hold(Source::Pointer(id), key_named(&button.get("data-key")));
        }
    }

    fn tilt(&mut self, event: &Event) {
        let (event, id) = (pointer(event), pointer(event).pointer_id());
        let Some((_, thumb)) = self.pointers.grip.as_mut().filter(|grip| grip.0 == id) else {
            return;
        };
        let place = dom::find("#stick").get_bounding_client_rect();
        let along = |at: i32, start: f64| ((f64::from(at) - start) / place.width() - 0.5) / TRAVEL;
        let has_x = self.desk.hardware.gear.controls().has(Key::Left);
        let x = if has_x { along(event.client_x(), place.left()) } else { 0.0 };
        let y = along(event.client_y(), place.top());
        let reach = (x * x + y * y).sqrt().max(1.0);
        let (x, y) = (x / reach, y / reach);
        lean(&format!("--x:{};--y:{}", (x * 100.0) as i32, (y * 100.0) as i32));

        let keys = thumb.tilt(x, y, self.session.console.takes_diagonals());
        self.pointers.tapper.take_if(|_| keys != Keys::NONE);
        self.hold(Source::Pointer(id), keys);
    }

    fn release_pointer(&mut self, event: &Event, is_lifted: bool) {
        let id = pointer(event).pointer_id();
        self.hold(Source::Pointer(id), Keys::NONE);
        self.pointers.grip.take_if(|grip| grip.0 == id).inspect(|_| lean(""));
        if self.pointers.tapper.take_if(|tapper| *tapper == id).is_some() && is_lifted {
            self.tap(Key::Button.into());
        }
    }

    fn tap(&mut self, keys: Keys) {
        self.hold(Source::Click, keys);
        self.hold(Source::Click, Keys::NONE);
    }
}
