//! A whole game, or a run of one, as letters and digits.
//!
//! A code is the base-62 form of: format, kind, body, and a CRC-32 of those. Every later format
//! keeps that envelope, so a newer link can always be told from a damaged one.

pub mod exact;
pub(crate) mod find;
mod game;

use dotcade_core::{records::checksum, variant::Variant};

pub(crate) use game::{body as game_body, read as read_game};

use crate::{Invalid, built_in, game_list, replay::Replay};

/// The most characters in a link. The longest code for one classic game has under 1,700.
pub const LENGTH_LIMIT: usize = 16_000;
/// Leaves room in a link for the site's address.
pub(crate) const CODE_LIMIT: usize = LENGTH_LIMIT - 500;

const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The newest that this release reads.
pub(crate) const FORMAT: u8 = 2;
/// The kind of code whose body is one game.
pub(crate) const GAME: u8 = 0;
/// The kind of code whose body is a run, and then its game.
pub(crate) const REPLAY: u8 = 1;
/// The kind of code whose body is several games.
pub(crate) const CARTRIDGE: u8 = 2;
/// The kind of code whose body is a collection.
pub(crate) const COLLECTION: u8 = 3;
/// In place of a built-in game's number, this starts the body of a script.
pub(crate) const SCRIPT: u8 = 255;
/// And this, the body of a script that is told by its differences from a built-in one.
pub(crate) const PATCHED_SCRIPT: u8 = 254;

/// Why a link does not open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It looks like a name, but no game has it.
    #[error("there is no game of that name")]
    UnknownName,
    /// Its checksum does not match.
    #[error("the link is cut short or altered; ask for it again, and copy all of it")]
    Damaged,
    /// It is whole, but holds something that this release does not know.
    #[error("the link is from a newer version of Dotcade; update to open it")]
    Newer,
    /// It is past [`LENGTH_LIMIT`].
    #[error("the link is longer than {LENGTH_LIMIT} characters, which no Dotcade link is")]
    TooLong,
    /// It is whole, but its game breaks a rule.
    #[error("the link's game is not valid: {0}")]
    Invalid(Invalid),
    /// It holds a script, and this build is without the feature `script`.
    #[error("the link holds a game in Python, which this player cannot open")]
    NeedsScripts,
    /// It is whole, but its script does not compile.
    #[cfg(feature = "script")]
    #[error("the link's script has a mistake on line {}: {}", .0.mistakes[0].span.place(&.0.text).line, .0.mistakes[0].message)]
    Mistakes(Box<crate::script::Faulty>),
    /// It is whole, but holds a collection, and so is for a reader that takes many games.
    #[cfg(feature = "script")]
    #[error("the link holds a collection; open it in a browser, or with `dotcade collect`")]
    Collection(Box<crate::collection::Listing>),
}

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A game.
    Game(Variant),
    /// A run, with its game.
    Replay(Replay),
    /// At least one game, for a board's menu.
    Cartridge(Vec<Variant>),
}

/// The code for `variant`.
pub fn code(variant: &Variant) -> String {
    seal(GAME, &game_body(variant), [variant])
}

/// The name of `variant` if it is built in, and its code if not.
pub fn name_or_code(variant: &Variant) -> String {
    built_in::name_of(variant).map_or_else(|| code(variant), String::from)
}

/// The link to `variant` on the site at `site`.
pub fn url(site: &str, variant: &Variant) -> String {
    on_site(site, &code(variant))
}

/// The link to any `code` on the site at `site`.
pub fn on_site(site: &str, code: &str) -> String {
    let page = site.split_once('#').map_or(site, |(page, _)| page);
    format!("{page}#{code}")
}

/// The game in whatever [`read`] takes; of a cartridge, the first.
pub fn open(text: &str) -> Result<Variant, LinkError> {
    Ok(match read(text)? {
        Content::Game(variant) | Content::Replay(Replay { variant, .. }) => variant,
        Content::Cartridge(mut games) => games.swap_remove(0),
    })
}

/// Reads a built-in game's name, a code, or a link to either, even after mail or chat has had it.
pub fn read(text: &str) -> Result<Content, LinkError> {
    if text.len() > LENGTH_LIMIT {
        return Err(LinkError::TooLong);
    }
    let text = find::decoded(text);
    let Some(bytes) = find::sealed(&text) else {
        return find::named(&text).map(|game| Content::Game(game.variant.clone()));
    };
    content(&bytes)
}

/// The collection in whatever [`read`] takes, if that is one. It opens no game, and so is quick.
#[cfg(feature = "script")]
pub fn collection(text: &str) -> Option<crate::collection::Listing> {
    let text = find::decoded(Some(text).filter(|text| text.len() <= LENGTH_LIMIT)?);
    match content(&find::sealed(&text).filter(|sealed| sealed[1] == COLLECTION)?) {
        Err(LinkError::Collection(listing)) => Some(*listing),
        _ => None,
    }
}

/// Reads what [`unseal`] gave.
fn content(sealed: &[u8]) -> Result<Content, LinkError> {
    let [1..=FORMAT, kind, ref body @ .., _, _, _, _] = *sealed else {
        return Err(LinkError::Newer);
    };
    match kind {
        GAME => read_game(body).map(Content::Game),
        REPLAY => Replay::from_body(body).map(Content::Replay),
        CARTRIDGE => game_list::from_body(body).map(Content::Cartridge),
        #[cfg(feature = "script")]
        COLLECTION => {
            Err(LinkError::Collection(crate::collection::Listing::from_body(body)?.into()))
        }
        _ => Err(LinkError::Newer),
    }
}

/// It gets the oldest format that holds its `games`, so that as many copies of Dotcade as can open it.
pub(crate) fn seal<'a>(
    kind: u8,
    body: &[u8],
    games: impl IntoIterator<Item = &'a Variant>,
) -> String {
    let format = if games.into_iter().all(game::fits_format_1) { 1 } else { FORMAT };
    seal_as(format, kind, body)
}

pub(crate) fn seal_as(format: u8, kind: u8, body: &[u8]) -> String {
    sealed(&[&[format, kind], body].concat())
}

/// The code for a format, a kind and a body.
pub(crate) fn sealed(bytes: &[u8]) -> String {
    base_x::encode(ALPHABET, &[bytes, &checksum(bytes).to_le_bytes()].concat())
}

/// The reverse of [`sealed`].
#[cfg(feature = "script")]
pub(crate) fn unsealed(code: &str) -> Option<Vec<u8>> {
    Some(unseal(code)?.split_last_chunk::<4>()?.0.into())
}

/// The bytes of `code`, if they end in their own checksum.
fn unseal(code: &str) -> Option<Vec<u8>> {
    let bytes = base_x::decode(ALPHABET, code).ok()?;
    let (sealed, &sum) = bytes.split_last_chunk()?;
    (sealed.len() >= 2 && checksum(sealed) == u32::from_le_bytes(sum)).then_some(bytes)
}
