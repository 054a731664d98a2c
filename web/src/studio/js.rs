//! Plain JavaScript objects, for the APIs that web-sys lacks.

use dotcade_web::dom;
use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

/// It is undefined if `of` lacks it.
pub fn property(of: &JsValue, name: &str) -> JsValue {
    Reflect::get(of, &name.into()).unwrap_or_default()
}

/// A part of `navigator`, which many browsers lack, and others give only over HTTPS.
pub fn api(name: &str) -> JsValue {
    property(&dom::window().navigator(), name)
}

pub fn object(entries: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    entries.iter().for_each(|(name, value)| _ = Reflect::set(&object, &(*name).into(), value));
    object
}
