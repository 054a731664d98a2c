//! The clipboard. There is none without HTTPS, as on a classroom's own network.

use wasm_bindgen::JsCast;
use web_sys::Clipboard;

use crate::js;

/// Tells whether the browser took `text`.
pub async fn copy(text: &str) -> bool {
    let clipboard: Clipboard = js::api("clipboard").unchecked_into();
    clipboard.is_object() && clipboard.write_text(text).await.is_ok()
}
