//! The player of classics, which is built without the feature `script` to keep it small.

// `main` would bring Rust's runtime with it.
#![cfg_attr(target_family = "wasm", no_main)]

#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen(start))]
fn main() {
    dotcade_web::player::start();
}
