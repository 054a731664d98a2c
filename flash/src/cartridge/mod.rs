//! A rig and games as the bytes that follow a firmware image. `docs/formats.md` lays them out.

mod format_1;
mod read;
mod text;
mod wiring;

use bytemuck::bytes_of;
use dotcade_core::{
    cartridge::{BLOCK, FORMAT, GameEntry, Header, KeyEntry, MAGIC},
    engines::{RULES, Run},
    run::Engine,
    variant::{Difficulty, SMALL_BODY_SIZE, Variant, Words},
};
use dotcade_share::{Invalid, is_script, records, screens, validate};
pub use read::{Unreadable, length, read};

use crate::{
    Chip,
    image::Unsuitable,
    rig::{Miswired, Rig},
};

/// Why no firmware can be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CartridgeError {
    /// There are no games, or too many.
    #[error(
        "a board holds 1 to {} games, a Mega up to {}, and an ATmega8 just one; {given} were given",
        Chip::ATMEGA328P.most_games,
        Chip::ATMEGA2560.most_games,
        given = .0
    )]
    GameCount(usize),
    /// The game needs a rule, named by its key, that an ATmega8 leaves out.
    #[error("an ATmega8 has no room for this game's `{0}` rule; it plays dodger and games like it")]
    NeedsMore(&'static str),
    /// The board is an ATmega8.
    #[error("an ATmega8 has no room for games in Python; it plays dodger and games like it")]
    ScriptOnAtmega8,
    /// The game with this title needs a larger display, for this reason.
    #[error("{0} cannot go on this rig's display. {1}")]
    Screen(String, String),
    /// No image has every engine.
    #[error(
        "this board holds either classic games or games in Python; upload one kind at a time. \
         A Mega 2560 holds both at once"
    )]
    Mixed,
    /// No image for the rig has the engine of one of the games.
    #[error("this version of Dotcade has no firmware that plays these games on this rig")]
    NoImage,
    /// The game at this place, from 1, is not valid.
    #[error("game {0} is not valid: {1}")]
    Game(usize, Invalid),
    /// The rig cannot work, or could harm its parts.
    #[error(transparent)]
    Rig(#[from] Miswired),
    /// The image is for something else.
    #[error(transparent)]
    Image(#[from] Unsuitable),
    /// It would run into the bootloader, or on a Mega out of the room for games.
    #[error(
        "this takes {needed} bytes of flash, and the board has {available} for it; leave a game out, or shorten a script"
    )]
    TooLarge {
        /// The bytes of image and cartridge, or on a Mega of the cartridge.
        needed: usize,
        /// The board's [capacity](crate::Board::capacity).
        available: usize,
    },
}

/// The cartridge that plays `games` on `rig`, without its seal, if it has all the room that it wants.
pub fn write(games: &[Variant], rig: &Rig) -> Result<Vec<u8>, CartridgeError> {
    Ok(write_within(usize::MAX, games, rig)?.bytes)
}

/// The bytes of that cartridge when it goes without every script's text.
pub fn least_length(games: &[Variant], rig: &Rig) -> Result<usize, CartridgeError> {
    Ok(write_within(0, games, rig)?.bytes.len())
}

/// A cartridge, and what it had to go without.
pub(crate) struct Written {
    pub bytes: Vec<u8>,
    /// The places of the scripts whose text is left out, from 0.
    pub without_text: Vec<usize>,
}

/// Leaves out the longest texts until it fits in `room`, or has none left.
pub(crate) fn write_within(
    room: usize,
    games: &[Variant],
    rig: &Rig,
) -> Result<Written, CartridgeError> {
    check(games, rig)?;
    let mut texts: Vec<_> = games.iter().map(text::packed).collect();
    let mut without_text = Vec::new();
    loop {
        let bytes = lay_out(games, &texts, rig);
        let longest = (0..games.len()).max_by_key(|&slot| texts[slot].len());
        match longest.filter(|&slot| bytes.len() > room && !texts[slot].is_empty()) {
            Some(slot) => {
                texts[slot].clear();
                without_text.push(slot);
            }
            None => return Ok(Written { bytes, without_text }),
        }
    }
}

/// Finds the first reason, but for their size, why `games` cannot go on `rig`.
pub(crate) fn check(games: &[Variant], rig: &Rig) -> Result<(), CartridgeError> {
    if !(1..=rig.board.chip.most_games).contains(&games.len()) {
        return Err(CartridgeError::GameCount(games.len()));
    }
    rig.check()?;
    for (place, game) in (1..).zip(games) {
        validate(game).map_err(|invalid| CartridgeError::Game(place, invalid))?;
        if rig.board.is_small() {
            fits_atmega8(game)?;
        }
        if let Some(reason) = screens::refusal(game, rig.screen.display()) {
            return Err(CartridgeError::Screen(game.words(Words::Title).into(), reason));
        }
    }
    Ok(())
}

fn lay_out(games: &[Variant], texts: &[Vec<u8>], rig: &Rig) -> Vec<u8> {
    let keys = record_keys(games, rig);
    let tables =
        size_of::<Header>() + games.len() * size_of::<GameEntry>() + size_of_val(&keys[..]);
    let (mut entries, mut rest) = (Vec::new(), Vec::new());
    for (game, text) in games.iter().zip(texts) {
        let [mut body, author, how_to_play] = parts(game, rig);
        let (body_size, mut is_scattered) = (number(body.len()), false);
        if !rig.board.is_small() {
            body.resize(body.len().next_multiple_of(BLOCK), 0);
        }
        // A board runs a script's program where it lies.
        if !rig.board.is_small() && !is_script(game) {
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
        if is_script(game) {
            rest.extend(number::<2>(text.len()).iter().chain(text));
        }
    }
    let header = Header {
        magic: MAGIC,
        format: FORMAT,
        games: games.len() as u8,
        keys: keys.len() as u8,
        length: number(tables + rest.len()),
        wiring: wiring::of(rig),
        extras: wiring::extras(rig),
        spare: [0; _],
    };
    [bytes_of(&header), bytemuck::cast_slice(&entries), bytemuck::cast_slice(&keys), &rest].concat()
}

/// Its body, author and line on how to play. An ATmega8 cannot be read back, and gets only what it plays.
/// A script has the last two in its text.
fn parts(game: &Variant, rig: &Rig) -> [Vec<u8>; 3] {
    let mut body = game.body().to_vec();
    if rig.board.is_small() {
        body.resize(SMALL_BODY_SIZE, 0);
    }
    if rig.board.is_small() || is_script(game) {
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
    // The first release did not run on a Mega, so that has no records under older keys.
    let most_keys = if *rig.board.chip == Chip::ATMEGA2560 { 1 } else { usize::MAX };
    for (slot, game) in (0..).zip(games).filter(|_| !rig.board.is_small()) {
        let options = Run::options(&game.game());
        let is_on_offer = |&&it: &&Difficulty| options.asks_difficulty || it == options.difficulty;
        for &difficulty in Difficulty::ALL.iter().filter(is_on_offer) {
            let keys = records::keys(game, &rig.setup(difficulty)).into_iter().take(most_keys);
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
    if is_script(game) {
        return Err(CartridgeError::ScriptOnAtmega8);
    }
    let rules = game.rules();
    let mut in_use =
        RULES.iter().filter(|rule| (rule.applies)(&rules) && rules.get(rule) != rule.default);
    in_use
        .find(|rule| !rule.is_small)
        .map_or(Ok(()), |rule| Err(CartridgeError::NeedsMore(rule.key)))
}
