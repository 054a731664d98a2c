//! An autopilot that plays the real engine as a person would: it sees only what is on screen, and
//! takes its time over every move.

use dotcade_core::{
    lanes::Lanes,
    run::{Action, Run, Setup, World},
    variant::{Rules, Variant},
};

use super::route::{Move, Player};

/// Steers a ship in a lanes game.
#[derive(Clone, Debug)]
pub struct Pilot {
    lanes: u8,
    /// Every tick is taken to be as short as the game ever makes it.
    fastest_step_ms: u16,
    reaction_ms: u16,
    was_mid_step: bool,
    /// The move in hand, timed from the start of this tick.
    making: Option<Move>,
    /// When in this tick the last move was complete.
    free_at: u32,
    closed: Vec<u8>,
}

impl Pilot {
    /// A pilot for one run, who needs `reaction_ms` for each move.
    pub fn new(rules: &Rules, setup: &Setup, reaction_ms: u16) -> Self {
        Self {
            lanes: rules.lanes(),
            fastest_step_ms: rules.fastest_step_ms(setup.difficulty),
            reaction_ms,
            was_mid_step: false,
            making: None,
            free_at: 0,
            closed: Vec::new(),
        }
    }

    /// What to do now. Ask after every change in the run, and again after each action.
    pub fn steer(&mut self, run: &Run) -> Option<Action> {
        let World::Lanes(lanes) = run.world() else { return None };
        let player =
            Player::new(self.lanes, lanes.cycles(), self.fastest_step_ms, self.reaction_ms);
        if lanes.is_mid_step() != self.was_mid_step {
            self.was_mid_step = lanes.is_mid_step();
            self.free_at = 0;
            if let Some(making) = &mut self.making {
                making.done -= player.tick;
            }
        }
        if !self.look(lanes) {
            self.making = None;
        } else if self.making.is_none() {
            let next = player.route(&self.closed, lanes.lane(), self.free_at).unwrap_or(None);
            // A move that need not begin yet is planned again when there is more to see.
            self.making = next.filter(|next| next.done - player.reaction < player.tick);
        }
        let made = self.making.take_if(|making| making.done <= player.tick)?;
        self.free_at = made.done;
        Some(made.action)
    }

    /// Notes which lanes will be closed on each coming tick, and tells whether any will.
    fn look(&mut self, lanes: &Lanes) -> bool {
        let track = lanes.track();
        let (arrives, leaves) = (2 * usize::from(track.reach()), 2 * usize::from(track.past()));
        self.closed.clear();
        self.closed.resize(leaves, 0);
        for (age, slice) in lanes.road().iter().enumerate().take(leaves) {
            if slice.deadly() != 0 {
                for closed in &mut self.closed[arrives.saturating_sub(age)..leaves - age] {
                    *closed |= slice.deadly();
                }
            }
        }
        self.closed.iter().any(|&closed| closed != 0)
    }
}

/// The autopilot lost a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crashed;

/// Flies a lanes variant for `steps`, or until it is won.
pub fn fly(variant: &Variant, setup: &Setup, reaction_ms: u16, steps: u32) -> Result<(), Crashed> {
    let game = variant.game();
    let mut run = Run::new(&game, setup);
    let mut pilot = Pilot::new(game.rules(), setup, reaction_ms);
    let mut ticks = 0;
    while ticks < 2 * steps && !run.is_over() {
        let lives = run.lives();
        let was_mid_step = pilot.was_mid_step;
        while let Some(action) = pilot.steer(&run) {
            run.act(game.rules(), action);
        }
        ticks += u32::from(pilot.was_mid_step != was_mid_step);
        run.advance(&game, run.next_work());
        if run.lives() < lives {
            return Err(Crashed);
        }
    }
    Ok(())
}
