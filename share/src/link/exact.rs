//! Reads a link that nothing has happened to. This much is all that the page loads before play.

use super::{Content, LENGTH_LIMIT, LinkError, content, unseal};
use crate::built_in;

/// Reads a bare name or code. If that gives nothing, [`super::read`] may find one, or else say why not.
pub fn read(code: &str) -> Option<Content> {
    try_read(code).ok()
}

/// As [`read`], for a player that has to know of [`LinkError::NeedsScripts`].
pub fn try_read(code: &str) -> Result<Content, LinkError> {
    if let Some(game) = built_in::find(code) {
        return Ok(Content::Game(game.variant.clone()));
    }
    // It may name a script. A player without them is spared even their names.
    if !cfg!(feature = "script") && !code.bytes().any(|byte| byte.is_ascii_uppercase()) {
        return Err(LinkError::NeedsScripts);
    }
    let bytes = Some(code).filter(|code| code.len() <= LENGTH_LIMIT).and_then(unseal);
    content(&bytes.ok_or(LinkError::Damaged)?)
}
