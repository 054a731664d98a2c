//! Carries messages between the player and the studio, as events of the document.
//!
//! Each is delivered once its sender has returned, so no listener ever finds its module busy.

use dotcade_desk::{
    live::{Edited, Report, ToRun},
    message::{ToPlayer, ToStudio},
};
use js_sys::Uint8Array;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

use crate::dom;

/// What one module says to the other.
pub trait Message: Serialize + DeserializeOwned + 'static {
    /// The name of the event that carries it.
    const EVENT: &str;
}

impl Message for ToPlayer {
    const EVENT: &str = "dotcade-to-player";
}

impl Message for ToStudio {
    /// `boot.js` listens too, to load the studio when one of its panels opens.
    const EVENT: &str = "dotcade-to-studio";
}

impl Message for ToRun {
    const EVENT: &str = "dotcade-to-run";
}

impl Message for Edited {
    const EVENT: &str = "dotcade-edited";
}

impl Message for Report {
    const EVENT: &str = "dotcade-report";
}

/// Sends `message` to the other module. It is lost if that has not loaded.
pub fn send<M: Message>(message: &M) {
    let options = CustomEventInit::new();
    options.set_detail(&pack(message));
    let event = CustomEvent::new_with_event_init_dict(M::EVENT, &options).unwrap_throw();
    let deliver = dom::callback(Box::new(move |_| _ = dom::document().dispatch_event(&event)));
    dom::window().queue_microtask(&deliver);
}

/// Hears the other module.
pub fn listen<M: Message>(hear: fn(M)) {
    dom::on(&dom::document(), M::EVENT, move |event: CustomEvent| hear(unpack(event.detail())));
}

/// As bytes, for a module that has another memory.
pub fn pack(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&postcard::to_allocvec(message).unwrap_or_default()[..]).into()
}

/// Reads what [`pack`] gave.
pub fn unpack<M: DeserializeOwned>(packed: JsValue) -> M {
    let bytes = packed.unchecked_into::<Uint8Array>().to_vec();
    postcard::from_bytes(&bytes).ok().expect_throw("both modules are of one release")
}
