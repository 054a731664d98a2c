//! How the player and the panels talk. They are separate modules, and share only the document.
//!
//! The player keeps what is on show in attributes of the stage, and games travel as link codes.
//! Only the panels write those, which keeps the writer out of the player's download.
//! News is delivered once its sender has returned, so no listener ever finds its module busy.

use dotcade_core::{
    input::Controls,
    variant::{Display, Variant},
};
use dotcade_share::{
    link::{self, Content},
    replay::{Replay, TooLong},
};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, HtmlElement};

use crate::dom::{self, Markup};

/// The element that holds the screen and the controls.
pub fn stage() -> HtmlElement {
    dom::find("#stage")
}

/// The game on show.
pub fn game() -> Variant {
    link::open(&stage().get("data-game")).expect("the player shows only valid games")
}

/// The display that it is shown on.
pub fn display() -> Display {
    if dom::chosen("display") == Display::Lcd.name() { Display::Lcd } else { Display::Nokia }
}

/// The controls that it is played with.
pub fn controls() -> Controls {
    controls_named(&stage().get("data-controls"))
}

/// What the games see of the on-screen controls of this name.
pub fn controls_named(name: &str) -> Controls {
    match name {
        "bare-stick" => Controls::Stick,
        "axis" => Controls::AxisAndSwitch,
        "two-buttons" => Controls::Axis,
        "one-button" => Controls::OneButton,
        _ => Controls::StickAndSwitch,
    }
}

/// The latest finished run of the game on show, or else the one that came in its link.
pub fn run() -> Option<Result<Replay, TooLong>> {
    if let Some(run) = stage().get_attribute("data-run") {
        return Some(Replay::from_run_bytes(game(), &as_bytes(&run)).ok_or(TooLong));
    }
    match link::read(&stage().get("data-game")) {
        Ok(Content::Replay(replay)) => Some(Ok(replay)),
        _ => None,
    }
}

/// The name of the panel that is open.
pub fn panel() -> String {
    dom::find("body").get("data-panel")
}

/// Calls `refresh` now and whenever any of the above may have changed, while `panel` is open.
pub fn follow(panel: &'static str, refresh: fn()) {
    let refresh = move || (self::panel() == panel).then(refresh).unwrap_or_default();
    refresh();
    dom::on(&dom::document(), "dotcade-change", move |_: CustomEvent| refresh());
}

/// Puts a changed form of the game on show in its place, on its title screen or looping `preview`.
pub fn edit(variant: &Variant, preview: Option<&Replay>) {
    let address = ["#", &link::name_or_code(variant)].concat();
    let shown = preview.and_then(|replay| replay.code().ok()).unwrap_or_else(|| address.clone());
    tell("dotcade-edit", &Array::of2(&address.into(), &shown.into()));
}

/// For the player: hears each [`edit`], as the game's address and what to show.
pub fn on_edit(handler: fn(&str, Content)) {
    dom::on(&dom::document(), "dotcade-edit", move |event: CustomEvent| {
        let part =
            |at| event.detail().unchecked_into::<Array>().get(at).as_string().unwrap_or_default();
        _ = link::read(&part(1)).map(|content| handler(&part(0), content));
    });
}

/// For the player: makes what opens at `address` the [`game`].
pub fn publish_game(address: &str) {
    stage().set("data-game", address).flag("data-run", false);
    publish();
}

/// For the player: makes `replay` the [`run`].
pub fn publish_run(replay: &Replay) {
    stage().set("data-run", &as_text(&replay.run_bytes().unwrap_or_default()));
    publish();
}

/// For the player: tells the panels to look again.
pub fn publish() {
    tell("dotcade-change", &JsValue::NULL);
}

/// A character for each byte, since the document holds only text.
pub fn as_text(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

pub(crate) fn as_bytes(text: &str) -> Vec<u8> {
    text.chars().map(|byte| byte as u8).collect()
}

pub(crate) fn tell(name: &str, detail: &JsValue) {
    let options = CustomEventInit::new();
    options.set_detail(detail);
    let event = CustomEvent::new_with_event_init_dict(name, &options).unwrap_throw();
    let send = Closure::once_into_js(move || _ = dom::document().dispatch_event(&event));
    dom::window().queue_microtask(send.unchecked_ref());
}
