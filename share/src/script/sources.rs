//! The texts of the built-in scripts, today's and those of earlier releases.

use std::sync::OnceLock;

use crate::built_in::BuiltIn;

/// A text that links can patch.
#[derive(Debug)]
pub struct Source {
    /// Its file's name, without `.py`.
    pub name: &'static str,
    /// All of it.
    pub text: &'static str,
    /// The CRC-32 of that, by which a link names it.
    pub checksum: u32,
}

/// Those in `games/scripts/`.
pub const TODAY: &[Source] = &include!(concat!(env!("OUT_DIR"), "/scripts.rs"));
/// Those in `games/earlier/`, which only links still need.
const EARLIER: &[Source] = &include!(concat!(env!("OUT_DIR"), "/earlier.rs"));

/// Every one, the earlier ones first.
pub fn all() -> impl Iterator<Item = &'static Source> {
    EARLIER.iter().chain(TODAY)
}

/// The game at this place in [`TODAY`].
pub(crate) fn compiled(place: usize) -> &'static BuiltIn {
    static GAMES: [OnceLock<BuiltIn>; TODAY.len()] = [const { OnceLock::new() }; _];
    GAMES[place].get_or_init(|| {
        let Source { name, text, .. } = TODAY[place];
        let Ok(script) = dotcade_script::compile(text) else { panic!("{name} does not compile") };
        // It is in the LCDs' letters already, which spares the player the table of accents.
        let title = script.heading.title.clone();
        BuiltIn { name, variant: super::game(script, &title) }
    })
}
