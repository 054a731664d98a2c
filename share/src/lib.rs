//! Games on their way between people: the built-in ones, links, files and replays.
//!
//! Nothing here knows of a page or a terminal, and nothing does I/O.

mod adaptations;
pub mod bitmap;
pub mod built_in;
pub mod byte_arrays;
pub mod demo;
pub mod document;
pub mod drawing;
mod engines;
pub mod file;
pub mod format_1;
pub mod game_list;
mod how_to_play;
pub mod import;
pub mod labels;
pub mod link;
pub mod pace;
pub mod picture;
pub mod records;
pub mod replay;
mod sketch;
pub mod surprise;
mod validate;
pub mod words;

pub use adaptations::adaptations;
pub use how_to_play::how_to_play;
pub use validate::{AUTHOR_LIMIT, HOW_TO_PLAY_LIMIT, Invalid, allowed, validate};
