//! Turns the GAME and RIG arguments into what they name.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, anyhow};
use dotcade_core::variant::Variant;
use dotcade_flash::rig::{self, Rig};
use dotcade_share::{
    built_in, cartridge,
    document::{Entry, FileError, SIZE_LIMIT, entries},
    file,
    link::LinkError,
};

use crate::suggest;

/// What an argument names.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Game,
    Rig,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Game, Self::Rig];

    pub fn word(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Rig => "rig",
        }
    }

    /// Those that are built in.
    pub fn names(self) -> Vec<&'static str> {
        match self {
            Self::Game => built_in::ALL.iter().map(|game| game.name).collect(),
            Self::Rig => rig::presets().iter().map(|preset| preset.name).collect(),
        }
    }

    fn is_in(self, text: &str) -> bool {
        match self {
            Self::Game => file::read(text).is_ok(),
            Self::Rig => rig::file::read(text).is_ok(),
        }
    }
}

pub fn game(argument: &str) -> Result<Variant> {
    only(games_in(argument, &[Kind::Game])?)
}

/// A cartridge's link stands for all its games.
pub fn games(arguments: &[String]) -> Result<Vec<Variant>> {
    let lists = arguments.iter().map(|argument| games_in(argument, &[Kind::Game]));
    Ok(lists.collect::<Result<Vec<_>>>()?.concat())
}

pub fn rig(argument: &str) -> Result<Rig> {
    match rig::preset(argument) {
        Some(rig) => Ok(rig),
        None if is_file(argument) => parse(argument, &text(argument)?, rig::file::read),
        None => Err(suggest::name(argument, &[Kind::Rig])),
    }
}

/// A game or a rig, whichever the argument names, with every key written out.
pub fn as_toml(argument: &str) -> Result<String> {
    if let Some(rig) = rig::preset(argument) {
        return Ok(rig::file::write(&rig));
    }
    if !is_file(argument) {
        return Ok(file::write(&only(games_in(argument, &Kind::BOTH)?)?));
    }
    let text = text(argument)?;
    Ok(if is_meant_as_rig(&text) {
        rig::file::write(&parse(argument, &text, rig::file::read)?)
    } else {
        file::write(&parse(argument, &text, file::read)?)
    })
}

/// Even with a mistake in it, which would otherwise be explained as if it were a game's.
fn is_meant_as_rig(text: &str) -> bool {
    let is_sign = |entry: &Entry| {
        entry.key == "board" || rig::preset(&entry.value).is_some() && entry.key == "base"
    };
    Kind::Rig.is_in(text) || entries(text).is_ok_and(|entries| entries.iter().any(is_sign))
}

fn only(games: Vec<Variant>) -> Result<Variant> {
    let [game] = <[_; 1]>::try_from(games).map_err(|games| {
        anyhow!("that is a cartridge of {} games, and this takes just one", games.len())
    })?;
    Ok(game)
}

/// `wanted` is what the argument might have been meant to name.
fn games_in(argument: &str, wanted: &[Kind]) -> Result<Vec<Variant>> {
    if is_file(argument) {
        return Ok(vec![parse(argument, &text(argument)?, file::read)?]);
    }
    cartridge::open(argument).map_err(|error| match error {
        LinkError::UnknownName => {
            suggest::name(argument.rsplit_once('#').map_or(argument, |(_, name)| name), wanted)
        }
        LinkError::Damaged if !looks_like_link(argument) => suggest::name(argument, wanted),
        error => error.into(),
    })
}

/// A bare code mixes capitals with small letters, and has none of the marks in a path.
fn looks_like_link(argument: &str) -> bool {
    let has = |kind: fn(&u8) -> bool| argument.as_bytes().iter().skip(1).any(kind);
    let is_mixed = has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase);
    let is_address = argument.contains(['#', '%']) || argument.contains("://");
    is_address || (is_mixed && !argument.contains(['.', '/', '\\']))
}

/// Editors like to add `.txt`, so any name but a game's counts if there is such a file.
fn is_file(argument: &str) -> bool {
    let path = Path::new(argument);
    built_in::find(argument).is_none() && (is_toml(path) || path.exists())
}

pub fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

fn text(path: &str) -> Result<String> {
    // In UTF-16 a file that is just past the limit is twice as long.
    let bytes = bytes(Path::new(path), 2 * SIZE_LIMIT + 4)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The start of a file, so that one with no end cannot fill the memory.
pub fn bytes(path: &Path, most: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most as u64).read_to_end(&mut bytes))
        .map_err(|error| suggest::file(path, error))?;
    Ok(bytes)
}

fn parse<T>(path: &str, text: &str, read: fn(&str) -> Result<T, FileError>) -> Result<T> {
    let explain = |error: FileError| match Kind::BOTH.iter().find(|kind| kind.is_in(text)) {
        Some(other) => anyhow!("it holds a {}, which cannot go here", other.word()),
        None => error.into(),
    };
    read(text).map_err(explain).context(path.to_owned())
}
