//! Rigs as TOML.

use dotcade_flash::rig::{file, presets};

use super::variant_file::check_refusal;
use crate::rig;

pub fn seeds() -> Vec<Vec<u8>> {
    let changes = presets().into_iter().map(|it| format!("base = '{}'\nPiezo = 'none'", it.name));
    rig::all().map(|rig| file::write(&rig)).chain(changes).map(String::into_bytes).collect()
}

pub fn check(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    file::read(&text).inspect(rig::check).inspect_err(|error| check_refusal(&text, error)).is_ok()
}
