//! Runs one target under libFuzzer. `./dev fuzz` builds and starts it.

#![no_main]

use std::{env, fs, path::Path, sync::LazyLock};

use dotcade_fuzz::{TARGETS, Target};

// The arguments are libFuzzer's, so ours come through the environment.
static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").expect("FUZZ_TARGET names a target");
    TARGETS.iter().find(|target| target.name == name).expect("FUZZ_TARGET names a target")
});

fn write_seeds() {
    let corpus = env::var("FUZZ_CORPUS").expect("FUZZ_CORPUS names a folder");
    for (number, seed) in (TARGET.seeds)().iter().enumerate() {
        fs::write(Path::new(&corpus).join(format!("seed-{number}")), seed).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| {
    (TARGET.check)(input);
});
