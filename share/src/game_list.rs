//! Several games in one link. Each is its length in two bytes, low first, and then its body.

use dotcade_core::variant::Variant;

use crate::link::{self, CARTRIDGE, CODE_LIMIT, Content, LinkError};

/// The most games in a link: as many as any board holds.
pub const MOST_GAMES: usize = dotcade_core::cartridge::mega::MOST_GAMES;

/// Why some games make no link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    /// There are none, or more than a link holds.
    #[error("a cartridge holds 1 to {MOST_GAMES} games, not {0}")]
    GameCount(usize),
    /// They are scripts, and long ones.
    #[error("these games are too long for one link; leave one out")]
    TooLong,
}

/// The code for `games`, in their order. One game alone gets that game's own code.
pub fn code(games: &[Variant]) -> Result<String, ListError> {
    match games {
        [game] => Ok(link::code(game)),
        _ if !(1..=MOST_GAMES).contains(&games.len()) => Err(ListError::GameCount(games.len())),
        _ => {
            let bodies = games.iter().map(link::game_body);
            let entries = bodies.map(|body| [&(body.len() as u16).to_le_bytes(), &*body].concat());
            let code = link::seal(CARTRIDGE, &entries.flatten().collect::<Vec<_>>(), games);
            Some(code).filter(|code| code.len() <= CODE_LIMIT).ok_or(ListError::TooLong)
        }
    }
}

/// The link to `games` on the site at `site`.
pub fn url(site: &str, games: &[Variant]) -> Result<String, ListError> {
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
