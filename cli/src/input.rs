//! Turns the GAME and RIG arguments into what they name.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, anyhow};
use dotcade_core::variant::Variant;
use dotcade_flash::rig::{self, Rig};
use dotcade_share::{
    built_in, cartridge,
    document::{SIZE_LIMIT, closest},
    file,
    link::LinkError,
};

pub fn game(argument: &str) -> Result<Variant> {
    let [game] = <[_; 1]>::try_from(games_in(argument)?).map_err(|games| {
        anyhow!("that is a cartridge of {} games, and this takes just one", games.len())
    })?;
    Ok(game)
}

/// A cartridge's link stands for all its games.
pub fn games(arguments: &[String]) -> Result<Vec<Variant>> {
    Ok(arguments.iter().map(|it| games_in(it)).collect::<Result<Vec<_>>>()?.concat())
}

fn games_in(argument: &str) -> Result<Vec<Variant>> {
    if built_in::find(argument).is_none() && is_file(argument) {
        return Ok(vec![file::read(&text(argument)?).context(argument.to_owned())?]);
    }
    cartridge::open(argument).map_err(|error| match error {
        LinkError::UnknownName => {
            unknown("game", argument, built_in::ALL.iter().map(|game| game.name))
        }
        error => error.into(),
    })
}

pub fn rig(argument: &str) -> Result<Rig> {
    match rig::preset(argument) {
        Some(rig) => Ok(rig),
        None if is_file(argument) => rig::file::read(&text(argument)?).context(argument.to_owned()),
        None => Err(unknown("rig", argument, rig::presets().iter().map(|preset| preset.name))),
    }
}

/// Editors like to add `.txt`, so any name counts if there is such a file.
fn is_file(argument: &str) -> bool {
    argument.to_lowercase().ends_with(".toml") || Path::new(argument).exists()
}

fn text(path: &str) -> Result<String> {
    let mut bytes = Vec::new();
    // In UTF-16 a file that is just past the limit is twice as long.
    File::open(path)
        .and_then(|file| file.take(2 * SIZE_LIMIT as u64 + 4).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {path}"))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn unknown<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str>) -> anyhow::Error {
    let advice = match closest(&name.to_lowercase(), known) {
        Some(close) => format!("did you mean {close}?"),
        None => "`dotcade list` names them all".into(),
    };
    anyhow!("there is no {kind} called {name:?}; {advice}")
}
