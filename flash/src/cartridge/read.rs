//! Gets the rig and the games back out of a cartridge.

use bytemuck::Pod;
use dotcade_core::{
    cartridge::{BLOCK, FORMAT, GameEntry, Header, MAGIC, Wiring},
    variant::{Head, Variant},
};
use dotcade_share::{Invalid, validate};

use super::{MOST_GAMES, format_1, wiring};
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

/// Reads an ATmega328P's cartridge. What comes out is valid, though the rig may be unsafe.
pub fn read(bytes: &[u8]) -> Result<(Rig, Vec<Variant>), Unreadable> {
    let damaged = |reason: &str| Unreadable::Damaged(reason.into());
    let contents = match format(bytes) {
        None | Some(0) => return Err(damaged("they do not start as a cartridge does")),
        Some(format_1::FORMAT) => table(bytes)
            .and_then(|header: format_1::Header| Some((header.wiring, header.games(bytes)?))),
        Some(FORMAT) if table(bytes).is_none_or(|header: Header| header.spare == [0; _]) => {
            contents(bytes)
        }
        Some(_) => return Err(Unreadable::Newer),
    };
    let (wiring, games) = contents.ok_or_else(|| damaged("they are cut short"))?;
    let rig = wiring::rig(&wiring).ok_or(Unreadable::Newer)?;
    if games.is_empty() {
        return Err(damaged("there are none"));
    } else if games.len() > MOST_GAMES {
        return Err(Unreadable::Newer);
    } else if rig.board.is_small() {
        return Err(damaged("they are for an ATmega8"));
    }
    rig.validate().map_err(|miswired| damaged(&miswired.to_string()))?;
    games.iter().try_for_each(validate).map_err(|invalid| match invalid {
        Invalid::Newer => Unreadable::Newer,
        invalid => damaged(&invalid.to_string()),
    })?;
    Ok((rig, games))
}

fn contents(bytes: &[u8]) -> Option<(Wiring, Vec<Variant>)> {
    let header: Header = table(bytes)?;
    let bytes = bytes.get(..number(&header.length))?;
    let entries = bytes.get(size_of::<Header>()..)?.chunks(size_of::<GameEntry>());
    let games = entries.take(header.games.into()).map(|entry| game(&table(entry)?, bytes));
    let games: Vec<_> = games.collect::<Option<_>>()?;
    (games.len() == header.games.into()).then_some((header.wiring, games))
}

fn game(entry: &GameEntry, cartridge: &[u8]) -> Option<Variant> {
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
    let how_to_play = rest.get(..number(&entry.how_to_play_size))?;
    let [author, how_to_play] =
        [author, how_to_play].map(|text| String::from_utf8_lossy(text).into());
    Some(Variant::new(
        Head { engine: entry.engine, title: entry.title, author, how_to_play },
        &body,
    ))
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
