//! Several games in one link. Each is its length in two bytes, low first, and then its body.

use dotcade_core::variant::Variant;

use crate::link::{self, CARTRIDGE, Content, LinkError};

/// The most games in a link.
pub const MOST_GAMES: usize = 8;

/// There are no games, or more than a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cartridge holds 1 to {MOST_GAMES} games, not {0}")]
pub struct GameCount(pub usize);

/// The code for `games`, in their order. One game alone gets that game's own code.
pub fn code(games: &[Variant]) -> Result<String, GameCount> {
    match games {
        [game] => Ok(link::code(game)),
        _ if !(1..=MOST_GAMES).contains(&games.len()) => Err(GameCount(games.len())),
        _ => {
            let bodies = games.iter().map(link::game_body);
            let entries = bodies.map(|body| [&(body.len() as u16).to_le_bytes(), &*body].concat());
            Ok(link::seal(CARTRIDGE, &entries.flatten().collect::<Vec<_>>(), games))
        }
    }
}

/// The link to `games` on the site at `site`.
pub fn url(site: &str, games: &[Variant]) -> Result<String, GameCount> {
    Ok(link::on_site(site, &code(games)?))
}

/// Every game in whatever [`link::read`] takes.
pub fn open(text: &str) -> Result<Vec<Variant>, LinkError> {
    Ok(match link::read(text)? {
        Content::Cartridge(games) => games,
        Content::Game(game) => vec![game],
        Content::Replay(replay) => vec![replay.variant],
    })
}

/// Gives at least one game.
pub(crate) fn from_body(mut body: &[u8]) -> Result<Vec<Variant>, LinkError> {
    let mut games = Vec::with_capacity(MOST_GAMES);
    while games.len() < MOST_GAMES {
        let (&length, rest) = body.split_first_chunk().ok_or(LinkError::Damaged)?;
        let length = u16::from_le_bytes(length).into();
        let (game, rest) = rest.split_at_checked(length).ok_or(LinkError::Damaged)?;
        games.push(link::read_game(game)?);
        if rest.is_empty() {
            return Ok(games);
        }
        body = rest;
    }
    Err(LinkError::Newer)
}
