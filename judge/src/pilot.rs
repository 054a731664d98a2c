//! The autopilot, whichever engine plays the game.

use dotcade_core::{
    engines::Run,
    run::{Action, Setup},
    variant::{Rules, Variant},
};

use crate::{engine, play::Play};

/// One engine's autopilot.
pub trait Steer {
    fn steer(&mut self, run: &Run) -> Option<Action>;

    /// From now on it also uses what it does not need to stay alive, such as a gun.
    fn show_off(&mut self) {}

    fn boxed(&self) -> Box<dyn Steer>;
}

/// Plays any game as a person would: by what is on the screen, and with the rig's controls.
pub struct Pilot(Box<dyn Steer>);

impl Pilot {
    /// A pilot for one run, who needs `reaction_ms` for each move where a move can be timed.
    pub fn new(rules: &Rules, setup: &Setup, reaction_ms: u16) -> Self {
        Self(engine::expert(rules).pilot(rules, setup, reaction_ms))
    }

    /// The same pilot, who does not only steer but also shoots.
    #[must_use]
    pub fn showing_off(mut self) -> Self {
        self.0.show_off();
        self
    }

    /// What to do now. Ask after every change in the run, and again after each action.
    pub fn steer(&mut self, run: &Run) -> Option<Action> {
        self.0.steer(run)
    }
}

impl Clone for Pilot {
    fn clone(&self) -> Self {
        Self(self.0.boxed())
    }
}

/// The autopilot lost a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crashed;

/// Lets the autopilot play for `steps`, or until it has won, and gives its score.
pub fn fly(variant: &Variant, setup: &Setup, reaction_ms: u16, steps: u32) -> Result<u32, Crashed> {
    let mut play = Play::new(variant, setup);
    let mut pilot = Pilot::new(&variant.rules(), setup, reaction_ms);
    while play.goes_on(steps) {
        if !play.follow(&mut *pilot.0) {
            return Err(Crashed);
        }
    }
    Ok(play.run.score())
}
