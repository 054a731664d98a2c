//! What the page's player and its studio both know.
//!
//! It is apart from the studio, whose scripts would otherwise come into the player of classics.

mod browser;
pub mod live;
pub mod message;
pub mod preferences;

pub use browser::Browser;
