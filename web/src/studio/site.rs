//! Fetches the site's own files.

use dotcade_web::dom::{self, Markup};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::Response;

/// The file at `url`, from the network or from the offline copy.
pub async fn fetch(url: &str) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&response(url).await?.array_buffer()?.await?).to_vec())
}

/// The same, still in the browser's hands.
pub async fn response(url: &str) -> Result<Response, JsValue> {
    let response: Response = dom::window().fetch_with_str(url).await?.unchecked_into();
    if response.ok() { Ok(response) } else { Err(response.into()) }
}

/// The address of a file of the release that is running. No other release has a file there.
pub fn in_release(file: &str) -> String {
    let player = dom::find("#player-code").get("href");
    format!("{}/{file}", player.rsplit_once('/').unwrap_or_default().0)
}
