//! A script's text, which a board keeps only so that it can be read back.

use dotcade_core::variant::{Variant, Words};
use dotcade_share::{is_script, link::LinkError, script::packed};

use super::Unreadable;

/// A classic has none.
pub fn packed(game: &Variant) -> Vec<u8> {
    if is_script(game) { packed::pack(game.words(Words::Title), &game.text) } else { Vec::new() }
}

/// It is compiled afresh, since the program beside it may be another release's.
pub fn unpacked(bytes: &[u8]) -> Result<Variant, Unreadable> {
    packed::unpack(bytes).map_err(|error| match error {
        LinkError::Mistakes(_) => Unreadable::Newer,
        _ => Unreadable::Damaged("a script's text is garbled".into()),
    })
}
