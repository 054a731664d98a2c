//! Games on their way between people: the built-in ones, links, files and replays.
//!
//! Nothing here knows of a page or a terminal, and nothing does I/O.

pub mod attract;
pub mod backup;
pub mod bitmap;
pub mod built_in;
pub mod byte_arrays;
#[cfg(feature = "script")]
pub mod collection;
pub mod demo;
pub mod displays;
pub mod document;
pub mod engines;
pub mod file;
pub mod format_1;
pub mod game_list;
pub mod import;
pub mod labels;
pub mod link;
pub mod pace;
pub mod picture;
pub mod records;
pub mod replay;
pub mod screens;
#[cfg(feature = "script")]
pub mod script;
pub mod surprise;
mod validate;
pub mod words;

pub use dotcade_notation::drawing;
use dotcade_notation::sketch;
pub use engines::{adaptations, how_to_play, is_script, lacks_text};
pub use validate::{AUTHOR_LIMIT, Flaw, HOW_TO_PLAY_LIMIT, Invalid, allowed, validate};
