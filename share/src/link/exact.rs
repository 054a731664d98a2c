//! Reads a link that nothing has happened to. This much is all that the page loads before play.

use super::{CARTRIDGE, Content, FORMAT, GAME, LENGTH_LIMIT, REPLAY, read_game, unseal};
use crate::{built_in, cartridge, replay::Replay};

/// Reads a bare name or code. If that gives nothing, [`super::read`] may find one, or else say why not.
pub fn read(code: &str) -> Option<Content> {
    if let Some(game) = built_in::find(code) {
        return Some(Content::Game(game.variant.clone()));
    }
    let bytes = Some(code).filter(|code| code.len() <= LENGTH_LIMIT).and_then(unseal)?;
    match *bytes {
        [FORMAT, GAME, ref body @ .., _, _, _, _] => read_game(body).map(Content::Game),
        [FORMAT, REPLAY, ref body @ .., _, _, _, _] => Replay::from_body(body).map(Content::Replay),
        [FORMAT, CARTRIDGE, ref body @ .., _, _, _, _] => {
            cartridge::from_body(body).map(Content::Cartridge)
        }
        _ => return None,
    }
    .ok()
}
