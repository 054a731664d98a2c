//! Calls a function later.

use std::cell::Cell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::dom;

// Each step of a game calls these, and by way of web-sys each would first look up the window.
#[wasm_bindgen]
extern "C" {
    /// Milliseconds since the page opened.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(ring: &Function, ms: f64) -> i32;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(handle: i32);
}

/// One alarm, which can be set again and again.
pub struct Timer {
    ring: Function,
    handle: Cell<i32>,
}

impl Timer {
    /// An alarm that is not set.
    pub fn new(ring: fn()) -> Self {
        Self::calling(dom::callback(Box::new(move |_| ring())))
    }

    /// As [`Timer::new`], with a function of JavaScript's.
    pub fn calling(ring: Function) -> Self {
        Self { ring, handle: Cell::new(0) }
    }

    /// Rings after `ms`, in place of any earlier setting.
    pub fn set(&self, ms: f64) {
        self.clear();
        self.handle.set(set_timeout(&self.ring, ms.ceil()));
    }

    /// Does not ring.
    pub fn clear(&self) {
        clear_timeout(self.handle.take());
    }
}
