//! Calls a function later.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use crate::dom;

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    dom::window().performance().expect_throw("no clock").now()
}

/// One alarm, which can be set again and again.
pub struct Timer {
    ring: js_sys::Function,
    handle: Cell<i32>,
}

impl Timer {
    /// An alarm that is not set.
    pub fn new(ring: fn()) -> Self {
        Self { ring: dom::callback(Box::new(move |_| ring())), handle: Cell::new(0) }
    }

    /// Rings after `ms`, in place of any earlier setting.
    pub fn set(&self, ms: f64) {
        self.clear();
        let window = dom::window();
        let set = window
            .set_timeout_with_callback_and_timeout_and_arguments_0(&self.ring, ms.ceil() as i32);
        self.handle.set(set.unwrap_throw());
    }

    /// Does not ring.
    pub fn clear(&self) {
        dom::window().clear_timeout_with_handle(self.handle.take());
    }
}
