//! A rig and games as the bytes that follow a firmware image. `docs/formats.md` lays them out.

mod format_1;
mod read;
mod wiring;

use bytemuck::bytes_of;
use dotcade_core::{
    cartridge::{BLOCK, FORMAT, GameEntry, Header, KeyEntry, MAGIC},
    engines::RULES,
    variant::{Difficulty, SMALL_BODY_SIZE, Variant},
};
pub use dotcade_share::game_list::MOST_GAMES;
use dotcade_share::{Invalid, records, validate};
pub use read::{Unreadable, length, read};

use crate::{
    image::Unsuitable,
    rig::{Miswired, Rig},
};

/// Why no firmware can be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CartridgeError {
    /// There are no games, or too many.
    #[error("a board holds 1 to {MOST_GAMES} games, and an ATmega8 just one; {0} were given")]
    GameCount(usize),
    /// The game needs a rule, named by its key, that an ATmega8 leaves out.
    #[error("an ATmega8 has no room for this game's `{0}` rule; it plays dodger and games like it")]
    NeedsMore(&'static str),
    /// The game at this place, from 1, is not valid.
    #[error("game {0} is not valid: {1}")]
    Game(usize, Invalid),
    /// The rig cannot work, or could harm its parts.
    #[error(transparent)]
    Rig(#[from] Miswired),
    /// The image is for something else.
    #[error(transparent)]
    Image(#[from] Unsuitable),
    /// It would run into the bootloader.
    #[error(
        "the firmware and games take {needed} bytes, and the board has {available}; leave a game out"
    )]
    TooLarge {
        /// The bytes of image and cartridge.
        needed: usize,
        /// The bytes below the bootloader.
        available: usize,
    },
}

/// The cartridge that plays `games` on `rig`, without its seal.
pub fn write(games: &[Variant], rig: &Rig) -> Result<Vec<u8>, CartridgeError> {
    if !(1..=most_games(rig)).contains(&games.len()) {
        return Err(CartridgeError::GameCount(games.len()));
    }
    rig.check()?;
    for (place, game) in (1..).zip(games) {
        validate(game).map_err(|invalid| CartridgeError::Game(place, invalid))?;
        if rig.board.is_small() {
            fits_atmega8(game)?;
        }
    }

    let keys = record_keys(games, rig);
    let tables =
        size_of::<Header>() + games.len() * size_of::<GameEntry>() + size_of_val(&keys[..]);
    let (mut entries, mut rest) = (Vec::new(), Vec::new());
    for game in games {
        let [mut body, author, how_to_play] = parts(game, rig);
        let (body_size, mut is_scattered) = (number(body.len()), false);
        if !rig.board.is_small() {
            body.resize(body.len().next_multiple_of(BLOCK), 0);
            let (with_blocks, places) = scatter(&body, rest.clone(), tables);
            if with_blocks.len() + places.len() < rest.len() + body.len() {
                (rest, body, is_scattered) = (with_blocks, places, true);
            }
        }
        entries.push(GameEntry {
            engine: game.head.engine,
            title: game.head.title,
            body_at: number(tables + rest.len()),
            body_size,
            is_scattered: is_scattered.into(),
            author_size: author.len() as u8,
            how_to_play_size: number(how_to_play.len()),
        });
        rest.extend([body, author, how_to_play].concat());
    }
    let header = Header {
        magic: MAGIC,
        format: FORMAT,
        games: games.len() as u8,
        keys: keys.len() as u8,
        length: number(tables + rest.len()),
        wiring: wiring::of(rig),
        spare: [0; _],
    };
    Ok([bytes_of(&header), bytemuck::cast_slice(&entries), bytemuck::cast_slice(&keys), &rest]
        .concat())
}

/// How many games the rig's board takes.
pub fn most_games(rig: &Rig) -> usize {
    if rig.board.is_small() { 1 } else { MOST_GAMES }
}

/// Its body, author and line on how to play. An ATmega8 cannot be read back, and gets only what it plays.
fn parts(game: &Variant, rig: &Rig) -> [Vec<u8>; 3] {
    let mut body = game.body().to_vec();
    if rig.board.is_small() {
        body.resize(SMALL_BODY_SIZE, 0);
        return [body, Vec::new(), Vec::new()];
    }
    [body, game.head.author.clone().into(), game.head.how_to_play.clone().into()]
}

/// Adds to `stored`, which lies at `start`, the blocks of `body` that it lacks. Gives each one's place too.
fn scatter(body: &[u8], mut stored: Vec<u8>, start: usize) -> (Vec<u8>, Vec<u8>) {
    let mut places = Vec::new();
    for block in body.chunks(BLOCK) {
        let found = stored.windows(BLOCK).position(|other| other == block);
        places.extend(number::<2>(start + found.unwrap_or(stored.len())));
        if found.is_none() {
            stored.extend(block);
        }
    }
    (stored, places)
}

fn record_keys(games: &[Variant], rig: &Rig) -> Vec<KeyEntry> {
    let mut entries = Vec::new();
    for (slot, game) in (0..).zip(games).filter(|_| !rig.board.is_small()) {
        let rules = game.rules();
        let is_on_offer =
            |&&it: &&Difficulty| rules.choose_difficulty() || it == rules.difficulty();
        for &difficulty in Difficulty::ALL.iter().filter(is_on_offer) {
            let keys = records::keys(game, &rig.setup(difficulty)).into_iter();
            entries.extend(keys.map(|key| KeyEntry {
                slot,
                difficulty: difficulty as u8,
                key: key.to_le_bytes(),
            }));
        }
    }
    entries
}

/// Low byte first.
fn number<const SIZE: usize>(value: usize) -> [u8; SIZE] {
    std::array::from_fn(|at| value.to_le_bytes()[at])
}

fn fits_atmega8(game: &Variant) -> Result<(), CartridgeError> {
    let rules = game.rules();
    let mut in_use =
        RULES.iter().filter(|rule| (rule.applies)(&rules) && rules.get(rule) != rule.default);
    in_use
        .find(|rule| !rule.is_small)
        .map_or(Ok(()), |rule| Err(CartridgeError::NeedsMore(rule.key)))
}
