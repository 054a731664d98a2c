//! Turns the GAME and RIG arguments into what they name.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Error, Result, anyhow, ensure};
use dotcade_core::variant::Variant;
use dotcade_flash::rig::{self, Rig};
use dotcade_share::{
    built_in,
    document::{FileError, SIZE_LIMIT},
    file, game_list,
    link::LinkError,
    script,
};

use crate::{mistakes::Mistakes, suggest};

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
            Self::Game => built_in::names().collect(),
            Self::Rig => rig::presets().iter().map(|preset| preset.name).collect(),
        }
    }

    /// The built-in one of this name, with every key written out.
    fn built_in(self, name: &str) -> Option<String> {
        match self {
            Self::Game => built_in::find(name).map(|game| file::saved(&game.variant).1),
            Self::Rig => rig::preset(name).map(|rig| rig::file::write(&rig)),
        }
    }

    /// The one in `text`, with every key written out.
    fn in_full(self, text: &str) -> Option<String> {
        match self {
            Self::Game => file::read(text).ok().map(|game| file::write(&game)),
            Self::Rig => rig::file::read(text).ok().map(|rig| rig::file::write(&rig)),
        }
    }

    fn is_in(self, text: &str) -> bool {
        self.in_full(text).is_some()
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
    if let Some(linked) = rig::link::find(argument) {
        return linked.map_err(Error::msg);
    }
    if is_file(argument, &[Kind::Rig])? {
        ensure!(!is_python(Path::new(argument)), "{argument} is a game, and a rig goes here");
        return parse(argument, &text(argument)?, rig::file::read);
    }
    rig::preset(argument).ok_or_else(|| suggest::name(argument, &[Kind::Rig]))
}

/// Whatever the argument names: a script's text, or a classic or a rig with every key written out.
pub fn as_file(argument: &str) -> Result<String> {
    let is_file = is_file(argument, &Kind::BOTH)?;
    let text = if is_file { text(argument)? } else { argument.into() };
    let is_script = is_python(Path::new(argument));
    if let Some(rig) = rig::preset(argument).filter(|_| !is_file) {
        return Ok(rig::file::write(&rig));
    } else if is_file && !is_script && (rig::file::is_meant(&text) || Kind::Rig.is_in(&text)) {
        return Ok(rig::file::write(&parse(argument, &text, rig::file::read)?));
    }
    let games =
        if is_file { games_in_file(argument, &text) } else { games_in_link(argument, &Kind::BOTH) };
    // The way to mend a link's script is to get its text.
    if let Some(LinkError::Mistakes(faulty)) = games.as_ref().err().and_then(Error::downcast_ref) {
        eprintln!("{}", Mistakes::new("link", &faulty.text, &faulty.mistakes));
        return Ok(faulty.text.clone());
    }
    Ok(file::saved(&only(games?)?).1)
}

/// The text of a link: `argument` itself, or what the file of that name holds.
pub fn link(argument: &str) -> Result<String> {
    let path = Path::new(argument);
    let is_misspelt_file = !is_address(argument) && path.extension().is_some_and(|it| it == "txt");
    if path.is_file() || is_misspelt_file { text(path) } else { Ok(argument.into()) }
}

/// The file is a script or a variant file, or else holds a link.
fn games_in_file(path: &str, text: &str) -> Result<Vec<Variant>> {
    if is_python(Path::new(path)) {
        let explain = |mistakes: Vec<_>| Mistakes::new(path, &script::clean(text), &mistakes);
        let game = script::open(text).map_err(explain)?;
        script::remarks(&game).iter().for_each(|remark| eprintln!("note: {path}: {remark}"));
        return Ok(vec![game]);
    } else if holds_link(text) {
        return game_list::open(text).context(path.to_owned());
    }
    let opened = parse(path, text, file::open)?;
    opened.remarks.iter().for_each(|remark| eprintln!("note: {path}: {remark}"));
    Ok(vec![opened.variant])
}

/// A variant file may name a link in a comment or a value, and must still be told of its mistakes.
fn holds_link(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.starts_with("# "));
    let is_setting = |line: &str| {
        line.split_once('=')
            .is_some_and(|(key, _)| !is_address(key) && !key.eq_ignore_ascii_case("url"))
    };
    !lines().any(is_setting)
        && (lines().any(|line| line.contains("://")) || game_list::open(text).is_ok())
}

fn only(games: Vec<Variant>) -> Result<Variant> {
    let [game] = <[_; 1]>::try_from(games).map_err(|games| {
        anyhow!("that is a cartridge of {} games, and this takes just one", games.len())
    })?;
    Ok(game)
}

/// `wanted` is what the argument might have been meant to name.
fn games_in(argument: &str, wanted: &[Kind]) -> Result<Vec<Variant>> {
    if is_file(argument, wanted)? {
        return games_in_file(argument, &text(argument)?);
    }
    games_in_link(argument, wanted)
}

fn games_in_link(argument: &str, wanted: &[Kind]) -> Result<Vec<Variant>> {
    game_list::open(argument).map_err(|error| match error {
        LinkError::UnknownName if is_address(argument) => {
            suggest::name(argument.rsplit_once('#').map_or(argument, |(_, name)| name), wanted)
        }
        LinkError::UnknownName => suggest::name(argument, wanted),
        LinkError::Damaged if !looks_like_link(argument) => suggest::name(argument, wanted),
        error => error.into(),
    })
}

/// A bare code mixes capitals with small letters, and has none of the marks in a path.
fn looks_like_link(argument: &str) -> bool {
    let has = |kind: fn(&u8) -> bool| argument.as_bytes().iter().skip(1).any(kind);
    let is_mixed = has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase);
    is_address(argument) || (is_mixed && !argument.contains(['.', '/', '\\']))
}

fn is_address(argument: &str) -> bool {
    argument.contains(['#', '%']) || argument.contains("://")
}

/// Whether `argument` is a file's name. Editors like to add `.txt`, so it need not end in `.toml`.
fn is_file(argument: &str, wanted: &[Kind]) -> Result<bool> {
    let path = Path::new(argument);
    let Some((kind, built_in)) =
        wanted.iter().find_map(|kind| Some((kind, kind.built_in(argument)?)))
    else {
        return Ok(path.exists() || is_source(path));
    };
    // `show snake > snake` has made the file by now, but it is empty.
    let is_rival = |name: &str| {
        let is_other = |text: String| {
            text.contains('=')
                && !text.contains('\0')
                && script::clean(&text) != built_in
                && kind.in_full(&text).as_ref() != Some(&built_in)
        };
        Path::new(name).is_file() && text(name).is_ok_and(is_other)
    };
    let kind = kind.word();
    ensure!(
        !is_rival(argument),
        "{argument} is both a built-in {kind} and a file here; write ./{argument} for the file, or rename it"
    );
    let with_endings = ["toml", "py"].map(|ending| format!("{argument}.{ending}"));
    if let Some(with_ending) = with_endings.iter().find(|name| is_rival(name)) {
        eprintln!("note: {argument} is the built-in {kind}; for your file, write {with_ending}");
    }
    Ok(false)
}

/// Whether the file has a game, a rig or a link in it.
pub fn holds_work(path: &Path) -> bool {
    text(path).is_ok_and(|text| {
        Kind::BOTH.iter().any(|kind| kind.is_in(&text)) || game_list::open(&text).is_ok()
    })
}

/// Whether its name is that of a game or a rig.
pub fn is_source(path: &Path) -> bool {
    is_toml(path) || is_python(path)
}

pub fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// Editors like to add `.txt`.
pub fn is_python(path: &Path) -> bool {
    let name = path.to_string_lossy().to_ascii_lowercase();
    name.strip_suffix(".txt").unwrap_or(&name).ends_with(".py")
}

fn text(path: impl AsRef<Path>) -> Result<String> {
    // In UTF-16 a file that is just past the limit is twice as long.
    let bytes = bytes(path.as_ref(), 2 * SIZE_LIMIT + 4)?;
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
