//! The player, and what the studio shares with it. None of it knows a game's rules or a format.

pub mod bridge;
pub mod buzzer;
pub mod dom;
#[cfg(feature = "script")]
pub mod mistake;
pub mod player;
pub mod score;
pub mod storage;
pub mod timer;

/// Has a panic write its message to the browser's console. The trap that follows adds the stack.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// A quarter of the size of the standard allocator, in each module's download.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
