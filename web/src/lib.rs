//! What the player and the on-demand panels share. None of it knows a game's rules or a format.

pub mod bridge;
pub mod buzzer;
pub mod desk;
pub mod dom;
pub mod storage;
pub mod timer;

/// A quarter of the size of the standard allocator, in each module's download.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// `text` with its first letter in upper case.
pub fn capitalized(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `problem`, which the libraries word to follow a colon, as a sentence of its own.
pub fn sentence(problem: &dyn std::fmt::Display) -> String {
    let mut text = capitalized(problem.to_string());
    if !text.ends_with(['.', '?']) {
        text.push('.');
    }
    text
}
