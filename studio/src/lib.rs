//! The state behind the page's panels. It has no DOM, and does no I/O but through a [`Browser`].
//!
//! An [`Event`] goes into [`Studio::update`], which changes the state and asks for [`Effect`]s. The
//! panels then draw the state, and keep none of their own. It holds to four promises:
//!
//! 1. No edit is lost.
//! 2. A refusal changes nothing.
//! 3. What is shared or uploaded is what is on show.
//! 4. A result names what it was for.

mod arrival;
mod backup;
pub mod board;
mod browser;
pub mod code;
pub mod connect;
pub mod course;
pub mod editor;
pub mod errand;
mod event;
pub mod gallery;
pub mod help;
pub mod library;
pub mod monitor;
mod news;
pub mod opening;
pub mod shelf;
mod studio;
mod verdict;

pub use dotcade_desk::{Browser, live, message, preferences};
pub use event::{Effect, Event};
pub use news::{News, Tone, sentence};
pub use studio::Studio;
