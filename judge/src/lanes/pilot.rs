//! An autopilot that sees only what is on screen, and takes its time over every move and shot.

use dotcade_core::{
    engines::{Run, lanes::Lanes},
    run::{Action, Setup},
    variant::Rules,
};

use super::{
    has_target, has_trigger,
    route::{Move, Player},
};
use crate::pilot::Steer;

#[derive(Clone, Debug)]
pub struct Pilot {
    lanes: u8,
    /// Every tick is taken to be as short as the game ever makes it.
    fastest_step_ms: u16,
    reaction_ms: u16,
    has_trigger: bool,
    shoots: bool,
    was_mid_step: bool,
    /// The lane in which it last found nothing to do in this tick.
    resting_in: Option<u8>,
    /// The move in hand, timed from the start of this tick.
    making: Option<Move>,
    /// When in this tick the last move was complete.
    free_at: u32,
    /// How much longer the next shot takes.
    aiming: u32,
    closed: Vec<u8>,
}

impl Steer for Pilot {
    fn steer(&mut self, run: &Run) -> Option<Action> {
        let Run::Lanes(lanes) = run else { return None };
        let player =
            Player::new(self.lanes, lanes.cycles(), self.fastest_step_ms, self.reaction_ms);
        if lanes.is_mid_step() != self.was_mid_step {
            self.was_mid_step = lanes.is_mid_step();
            self.resting_in = None;
            self.free_at = 0;
            self.aiming = self.aiming.saturating_sub(player.tick);
            if let Some(making) = &mut self.making {
                making.done -= player.tick;
            }
        }
        if self.resting_in == Some(lanes.lane()) {
            return None;
        }
        let made = self.shoot(lanes).or_else(|| self.dodge(lanes, player));
        match made {
            Some(Move { done, .. }) => (self.free_at, self.aiming) = (done, done + player.reaction),
            None => self.resting_in = Some(lanes.lane()),
        }
        made.map(|made| made.action)
    }

    fn show_off(&mut self) {
        self.shoots = self.has_trigger;
    }

    fn boxed(&self) -> Box<dyn Steer> {
        Box::new(self.clone())
    }
}

impl Pilot {
    pub fn new(rules: &Rules, setup: &Setup, fastest_step_ms: u16, reaction_ms: u16) -> Self {
        Self {
            lanes: rules.lanes(),
            fastest_step_ms,
            reaction_ms,
            has_trigger: has_trigger(rules, setup),
            shoots: false,
            was_mid_step: false,
            resting_in: None,
            making: None,
            free_at: 0,
            aiming: 2 * u32::from(reaction_ms),
            closed: Vec::new(),
        }
    }

    /// From now on it needs only `reaction_ms`, and thinks again about the move in hand.
    pub fn hurry(&mut self, reaction_ms: u16) {
        (self.reaction_ms, self.making, self.resting_in) = (reaction_ms, None, None);
        self.aiming = self.aiming.min(2 * u32::from(reaction_ms));
    }

    /// Shots fit into the time between moves, and no route counts on a hit.
    fn shoot(&self, lanes: &Lanes) -> Option<Move> {
        let is_ready = self.shoots && self.aiming == 0 && self.making.is_none();
        (is_ready && lanes.bullet().is_none() && has_target(lanes, lanes.lane()))
            .then_some(Move { action: Action::Fire, done: 0 })
    }

    fn dodge(&mut self, lanes: &Lanes, player: Player) -> Option<Move> {
        if !self.look(lanes) {
            self.making = None;
        } else if self.making.is_none() {
            let next = player.first_move(&self.closed, lanes.lane(), self.free_at);
            // A move that need not begin yet is planned again when there is more to see.
            self.making = next.filter(|next| next.done - player.reaction < player.tick);
        }
        self.making.take_if(|making| making.done <= player.tick)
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
