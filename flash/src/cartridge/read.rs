//! Gets the rig and the games back out of a cartridge.

use bytemuck::Pod;
use dotcade_core::{
    cartridge::{BLOCK, Extras, FORMAT, GameEntry, Header, MAGIC, Wiring},
    variant::{Head, Variant},
};
use dotcade_share::{Invalid, is_script, validate};

use super::{format_1, text, wiring};
use crate::rig::Rig;

/// Why a cartridge cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It holds something that this release does not know.
    Newer,
    /// It holds something that no release writes.
    Damaged(String),
}

/// The length of the cartridge that begins with `start`, as far as that tells it.
pub fn length(start: &[u8]) -> usize {
    let length = match format(start) {
        Some(FORMAT) => table(start).map(|header: Header| number(&header.length)),
        Some(format_1::FORMAT) => table(start).map(|header: format_1::Header| header.length()),
        _ => None,
    };
    length.unwrap_or(size_of::<Header>())
}

/// Reads any cartridge but an ATmega8's. What comes out is valid, though the rig may be unsafe, and a
/// script may [lack its text](dotcade_share::lacks_text).
pub fn read(bytes: &[u8]) -> Result<(Rig, Vec<Variant>), Unreadable> {
    let damaged = |reason: &str| Unreadable::Damaged(reason.into());
    let contents = match format(bytes) {
        None | Some(0) => return Err(damaged("they do not start as a cartridge does")),
        Some(format_1::FORMAT) => table(bytes)
            .and_then(|header: format_1::Header| Some((header.wiring, header.games(bytes)?))),
        Some(FORMAT) if table(bytes).is_none_or(|header: Header| header.spare == [0; _]) => {
            contents(bytes).map(with_texts).transpose()?
        }
        Some(_) => return Err(Unreadable::Newer),
    };
    let (wiring, games) = contents.ok_or_else(|| damaged("they are cut short"))?;
    let header = table::<Header>(bytes).filter(|header| header.format == FORMAT);
    let extras = header.map_or(Extras::NONE, |header| header.extras);
    let rig = wiring::rig(&wiring, &extras).ok_or(Unreadable::Newer)?;
    if games.is_empty() {
        return Err(damaged("there are none"));
    } else if rig.board.is_small() {
        return Err(damaged("they are for an ATmega8"));
    } else if games.len() > rig.board.chip.most_games {
        return Err(Unreadable::Newer);
    }
    rig.validate().map_err(|miswired| damaged(&miswired.to_string()))?;
    for game in &games {
        match validate(game) {
            Ok(()) => {}
            Err(Invalid::NoText) if format(bytes) == Some(FORMAT) => {}
            Err(Invalid::Newer | Invalid::NoText) => return Err(Unreadable::Newer),
            Err(invalid) => return Err(damaged(&invalid.to_string())),
        }
    }
    Ok((rig, games))
}

/// A game as its entry gives it, and its packed text if it has any.
type Stored<'a> = (Variant, &'a [u8]);

fn with_texts(
    (wiring, stored): (Wiring, Vec<Stored>),
) -> Result<(Wiring, Vec<Variant>), Unreadable> {
    let games = stored.into_iter().map(|(game, packed)| match packed {
        [] => Ok(game),
        _ => text::unpacked(packed),
    });
    Ok((wiring, games.collect::<Result<_, _>>()?))
}

fn contents(bytes: &[u8]) -> Option<(Wiring, Vec<Stored<'_>>)> {
    let header: Header = table(bytes)?;
    let bytes = bytes.get(..number(&header.length))?;
    let entries = bytes.get(size_of::<Header>()..)?.chunks(size_of::<GameEntry>());
    let games = entries.take(header.games.into()).map(|entry| game(&table(entry)?, bytes));
    let games: Vec<_> = games.collect::<Option<_>>()?;
    (games.len() == header.games.into()).then_some((header.wiring, games))
}

fn game<'a>(entry: &GameEntry, cartridge: &'a [u8]) -> Option<Stored<'a>> {
    let rest = cartridge.get(number(&entry.body_at)..)?;
    let blocks = number(&entry.body_size).div_ceil(BLOCK);
    let (body, rest) = if entry.is_scattered == 0 {
        rest.split_at_checked(blocks * BLOCK).map(|(body, rest)| (body.to_vec(), rest))?
    } else {
        let (places, rest) = rest.split_at_checked(blocks * 2)?;
        let blocks = places.chunks(2).map(|place| cartridge.get(number(place)..)?.get(..BLOCK));
        (blocks.collect::<Option<Vec<_>>>()?.concat(), rest)
    };
    let (author, rest) = rest.split_at_checked(entry.author_size.into())?;
    let (how_to_play, rest) = rest.split_at_checked(number(&entry.how_to_play_size))?;
    let [author, how_to_play] =
        [author, how_to_play].map(|text| String::from_utf8_lossy(text).into());
    let game =
        Variant::new(Head { engine: entry.engine, title: entry.title, author, how_to_play }, &body);
    if !is_script(&game) {
        return Some((game, &[]));
    }
    let (length, rest) = rest.split_at_checked(2)?;
    Some((game, rest.get(..number(length))?))
}

fn format(bytes: &[u8]) -> Option<u8> {
    bytes.strip_prefix(&MAGIC)?.first().copied()
}

fn table<T: Pod>(bytes: &[u8]) -> Option<T> {
    bytes.get(..size_of::<T>()).map(bytemuck::pod_read_unaligned)
}

/// Low byte first.
fn number(bytes: &[u8]) -> usize {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}
