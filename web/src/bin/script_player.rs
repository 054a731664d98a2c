//! The player of every game, with the compiler. It takes over when the other meets a script.

// `main` would bring Rust's runtime with it.
#![cfg_attr(target_family = "wasm", no_main)]

#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen(start))]
fn main() {
    dotcade_web::player::start();
}
