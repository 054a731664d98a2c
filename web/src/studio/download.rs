//! Hands the visitor a file.

use dotcade_web::dom::{self, Markup};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, Url};

pub fn save(name: &str, media_type: &str, bytes: &[u8]) {
    save_blob(name, &blob(media_type, bytes));
}

pub fn blob(media_type: &str, bytes: &[u8]) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(bytes));
    Blob::new_with_u8_array_sequence_and_options(&parts, &options).unwrap_throw()
}

pub fn save_blob(name: &str, blob: &Blob) {
    // The browser may still be reading the latest file, so only the one before is let go.
    let link = dom::try_find("#download").unwrap_or_else(|| dom::find("body").add("a"));
    _ = Url::revoke_object_url(&link.get("href"));
    link.set("id", "download").flag("hidden", true).set("download", name);
    link.set("href", &Url::create_object_url_with_blob(blob).unwrap_throw()).click();
}
