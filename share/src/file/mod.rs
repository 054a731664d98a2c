//! Variants as TOML that a person can edit.

pub mod notes;
mod read;
mod write;

use dotcade_core::variant::Variant;
pub use write::write;

use crate::{built_in, document::FileError};

/// Reads a valid variant, or says which line is wrong and what it may hold.
pub fn read(text: &str) -> Result<Variant, FileError> {
    let bases: Vec<_> = built_in::ALL.iter().map(|game| (game.name, &game.variant)).collect();
    read::read_over(text, &built_in::DEFAULTS, &bases)
}
