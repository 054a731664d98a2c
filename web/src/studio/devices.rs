//! The browser's ports and modules, and the queues between them and the tool that is running.

use std::cell::{Cell, OnceCell, RefCell};

use dotcade_core::input::Keys;
use dotcade_web::dom;
use js_sys::Function;
use wasm_bindgen::JsCast;
use web_sys::Event;

use crate::{
    app,
    bluetooth::Module,
    inbox::Inbox,
    js::property,
    serial::{self, SerialPort},
};

#[derive(Default)]
pub struct Devices {
    /// The port that a board last answered on, so that the next upload or tool takes one click.
    pub proven_port: RefCell<Option<SerialPort>>,
    /// Likewise, the Bluetooth LE module.
    pub proven_module: RefCell<Option<Module>>,
    /// An adapter that is plugged in again may come back as a new port.
    pub plugged_in: Cell<Option<SerialPort>>,
    pub from_module: Inbox<Vec<u8>>,
    /// One function, so that listening again after a reconnection does not double the bytes.
    pub module_listener: OnceCell<Function>,
    /// The keys that are down on the desk.
    pub down: Cell<Keys>,
    /// Each change to those, while a tool has the desk.
    pub keys: Inbox<Keys>,
    pub is_stopped: Cell<bool>,
    pub stops: Inbox<()>,
}

pub fn get() -> &'static Devices {
    &app::get().devices
}

pub fn start() {
    if serial::is_supported() {
        dom::on(&serial::serial(), "connect", |event: Event| {
            get().plugged_in.set(Some(property(&event, "target").unchecked_into()));
        });
    }
}
