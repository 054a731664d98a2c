//! Players of the built-in scripts that see nothing but the screen.
//!
//! A bot knows its game's rules and pictures, as a person would, and none of its variables.

mod games;
mod picture;
mod screen;
mod table;
mod track;

use std::fs;

use dotcade_core::input::Keys;
pub use screen::Screen;
pub use table::Table;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/scripts");

/// Looks at each frame in turn, and tells which keys to hold until the next.
pub type Bot = Box<dyn FnMut(&Screen) -> Keys>;

/// A file in `games/scripts/`.
#[derive(Clone)]
pub struct Script {
    /// Without its ending.
    pub name: String,
    /// The program.
    pub text: String,
}

impl Script {
    /// Every one, by name.
    pub fn all() -> Vec<Self> {
        let paths = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
        let mut all = Vec::from_iter(paths.map(|path| Self {
            name: path.file_stem().unwrap().to_str().unwrap().into(),
            text: fs::read_to_string(path).unwrap(),
        }));
        all.sort_by(|one, other| one.name.cmp(&other.name));
        all
    }

    /// A new player for it.
    pub fn bot(&self) -> Bot {
        games::bot(&self.name, &self.text)
    }
}
