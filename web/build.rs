//! Gives the modules that compile scripts a stack for the deepest one that the compiler allows.

use std::env;

const STACK_BYTES: usize = 4 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        for module in ["script-player", "studio"] {
            println!("cargo::rustc-link-arg-bin={module}=-zstack-size={STACK_BYTES}");
        }
    }
}
