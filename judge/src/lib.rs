//! Whether a game can be played through, how fast a player must be, and autopilots that play it.
//!
//! Every search is seeded and bounded by counted work, so a verdict is the same on any computer.

mod budget;
mod case;
mod engine;
mod lanes;
mod pace;
mod pilot;
mod play;
mod script;
mod snake;
mod verdict;

pub use pilot::{Crashed, Pilot, fly};
#[cfg(feature = "script")]
pub use script::{
    meter::Meter,
    texts::misplaced_text,
    trial::{Sighting, Trial},
};
pub use verdict::{FAIR_MS, Finding, Place, RELAXED_MS, Tone, Verdict};
