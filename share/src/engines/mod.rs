//! What a host knows of each engine.

mod lanes;
mod snake;

use dotcade_core::{
    engines::EngineKind,
    input::Controls,
    screen::Family,
    variant::{Rule, Rules, Variant},
};

/// One engine, as a host sees it.
pub trait Description {
    /// Whether a rule that applies can change the play on this family of display.
    fn affects_play(&self, rule: &Rule, rules: &Rules, family: Family) -> bool;

    /// The drawn level that is played, as bytes, or nothing.
    fn level_in_play(&self, variant: &Variant) -> Vec<u8>;

    /// Whether the game does for the player something that these controls cannot.
    fn lends_a_hand(&self, rules: &Rules, controls: Controls) -> bool;
}

/// The description of the engine that plays a valid game.
pub fn of(variant: &Variant) -> &'static dyn Description {
    match variant.rules().engine() {
        EngineKind::Lanes => &lanes::Lanes,
        EngineKind::Snake => &snake::Snake,
    }
}
