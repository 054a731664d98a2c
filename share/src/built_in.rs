//! The games that come with Dotcade, from the files in `games/`.

use dotcade_core::variant::Variant;

#[cfg(feature = "script")]
use crate::script::sources;

/// A preset, a built-in remix, or a built-in game in Python.
#[derive(Debug)]
pub struct BuiltIn {
    /// What the command and the page's address call it.
    pub name: &'static str,
    /// The game.
    pub variant: Variant,
}

impl BuiltIn {
    /// One line for someone who is choosing a game. They lie apart, since a page plays without them.
    pub fn summary(&self) -> &str {
        static SUMMARIES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/summaries.rs"));
        let place = ALL.iter().position(|classic| classic.name == self.name);
        place.map_or(&self.variant.head.how_to_play, |place| SUMMARIES[place])
    }
}

/// The classics: the presets, then the remixes. Links store a place in this list and the changes from there.
pub static ALL: &[BuiltIn] = &include!(concat!(env!("OUT_DIR"), "/games.rs"));

/// What a file starts from when it names no `base`.
pub static DEFAULTS: Variant = include!(concat!(env!("OUT_DIR"), "/defaults.rs"));

const PRESETS: usize = 5;

/// The five classic games.
pub fn presets() -> &'static [BuiltIn] {
    &ALL[..PRESETS]
}

/// The remixes that show what else the rules can make.
pub fn remixes() -> &'static [BuiltIn] {
    &ALL[PRESETS..]
}

/// The games in Python. Each is compiled when it is first reached.
#[cfg(feature = "script")]
pub fn scripts() -> impl Iterator<Item = &'static BuiltIn> {
    (0..sources::TODAY.len()).map(sources::compiled)
}

/// The name of every game, the scripts first.
#[cfg(feature = "script")]
pub fn names() -> impl Iterator<Item = &'static str> {
    sources::TODAY.iter().map(|source| source.name).chain(ALL.iter().map(|game| game.name))
}

/// The name of `variant`, if it is built in.
pub fn name_of(variant: &Variant) -> Option<&'static str> {
    #[cfg(feature = "script")]
    if let Some(source) = sources::TODAY.iter().find(|source| source.text == variant.text) {
        return Some(source.name);
    }
    ALL.iter().find(|game| game.variant == *variant).map(|game| game.name)
}

/// The game of this name, in any case, with or without its hyphens.
pub fn find(name: &str) -> Option<&'static BuiltIn> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b"-_ ".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    let is_wanted = |other| letters(other).eq(letters(name));
    #[cfg(feature = "script")]
    if let Some(place) = sources::TODAY.iter().position(|source| is_wanted(source.name)) {
        return Some(sources::compiled(place));
    }
    ALL.iter().find(|game| is_wanted(game.name))
}
