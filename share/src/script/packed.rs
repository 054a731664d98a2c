//! A script's text as links and cartridges hold it: its title on the LCDs, and then raw deflate.
//!
//! The title comes along so that a reader needs no table of accents.

use dotcade_core::variant::{TITLE_SIZE, Variant, is_showable};
use dotcade_script::{compile, syntax::MAX_TEXT_BYTES};
use miniz_oxide::{
    deflate::{CompressionLevel, compress_to_vec},
    inflate::decompress_to_vec_with_limit,
};

use super::{Faulty, clean};
use crate::{Invalid, link::LinkError};

/// `title` is as the LCDs show it.
pub fn pack(title: &str, text: &str) -> Vec<u8> {
    let deflated = compress_to_vec(text.as_bytes(), CompressionLevel::BestCompression as u8);
    [&[title.len() as u8], title.as_bytes(), &deflated].concat()
}

/// Compiles what [`pack`] gave.
pub fn unpack(bytes: &[u8]) -> Result<Variant, LinkError> {
    let (title, text) = title_and_text(bytes).ok_or(LinkError::Damaged)?;
    compiled(title, &text)
}

/// The game in a text that has travelled, with its title.
pub(super) fn compiled(title: &str, text: &str) -> Result<Variant, LinkError> {
    if title.len() > TITLE_SIZE || !title.chars().all(is_showable) {
        return Err(LinkError::Damaged);
    } else if text.is_empty() {
        return Err(LinkError::Invalid(Invalid::NoText));
    }
    match compile(text) {
        Ok(script) => Ok(super::game(script, title)),
        Err(mistakes) => Err(LinkError::Mistakes(Faulty { text: clean(text), mistakes }.into())),
    }
}

fn title_and_text(bytes: &[u8]) -> Option<(&str, String)> {
    let (&length, rest) = bytes.split_first()?;
    let (title, deflated) = rest.split_at_checked(length.into())?;
    let title = str::from_utf8(title).ok()?;
    let text = decompress_to_vec_with_limit(deflated, MAX_TEXT_BYTES).ok()?;
    Some((title, String::from_utf8(text).ok()?))
}
