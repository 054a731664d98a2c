//! What any run is made of. Its [`Setup`] and timed [`Action`]s decide every frame of it.

mod action;
mod engine;
mod tally;

pub use action::Action;
pub use engine::{Cast, Cover, Drawn, Engine, Holding, Options};
pub use tally::{Banner, Event, Events, Tally};

use crate::{input::Controls, screen::Display, variant::Difficulty};

/// Everything but the variant that is settled before a run starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The screen, whose size sets the playing field's.
    pub display: Display,
    /// The rig's controls, which decide how much room enemies leave and who fires the gun.
    pub controls: Controls,
    /// The variant's difficulty, or the player's choice of it.
    pub difficulty: Difficulty,
    /// Whether the player chose the second ship.
    pub other_ship: bool,
    /// Decides every throw of the dice.
    pub seed: u32,
}

/// One piece of the story of a run. Together they replay it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)] // With its tag hidden in the setup, an AVR would carry every case's code for each.
pub enum Moment {
    /// A new run began.
    Began(Setup),
    /// This many milliseconds of play passed. Pauses do not count.
    Passed(u16),
    /// The player acted.
    Acted(Action),
}

/// Hears of all that decides a run, in order, for a host that keeps replays or mirrors them.
pub trait Observer {
    /// `slot` is the game's place among the console's.
    fn note(&mut self, slot: u8, moment: Moment);
}

/// Hears nothing.
impl Observer for () {
    fn note(&mut self, _slot: u8, _moment: Moment) {}
}
