//! The games that come with Dotcade, from the files in `games/`.

use dotcade_core::variant::Variant;

/// A preset or a built-in remix.
#[derive(Debug)]
pub struct BuiltIn {
    /// What the command and the page's address call it.
    pub name: &'static str,
    /// The game.
    pub variant: Variant,
}

impl BuiltIn {
    /// One line for someone who is choosing a game. They lie apart, since a page plays without them.
    pub fn summary(&self) -> &'static str {
        static SUMMARIES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/summaries.rs"));
        SUMMARIES[ALL.iter().take_while(|other| other.name != self.name).count()]
    }
}

/// The presets, then the remixes. Links store a place in this list and the changes from there.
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

/// The game of this name, in any case, with or without its hyphens.
pub fn find(name: &str) -> Option<&'static BuiltIn> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b"-_ ".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    ALL.iter().find(|game| letters(game.name).eq(letters(name)))
}
