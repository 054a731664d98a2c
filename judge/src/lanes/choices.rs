//! What a player who knows the course by heart may do next.

use dotcade_core::run::Action;

use super::{has_target, route::moves_from, way::Way};

/// What a search may use.
#[derive(Clone, Copy)]
pub struct Player {
    pub lanes: u8,
    pub reaction_ms: u16,
    /// Otherwise each move is tried only at its first instant, and no shot at all. Nothing is lost
    /// by that while the ship has no gun and does not crash, since it cannot change what comes.
    pub is_thorough: bool,
    pub has_trigger: bool,
    pub spends_lives: bool,
    /// Whether staying alive is not enough, as there is a score to reach.
    pub must_score: bool,
    pub stretch: Stretch,
}

/// The part of a game that a search is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stretch {
    Whole,
    /// The first columns, which are met from the ship's first lane.
    Opening,
    /// Laps long after the start, when there has been time to get into any lane.
    Late,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Act(Action),
    Wait(u16),
}

/// At most a shot, two moves and a wait. The likeliest to succeed is on top.
#[derive(Clone, Copy)]
pub struct Choices {
    stack: [Choice; 4],
    count: usize,
}

impl Choices {
    fn put(&mut self, choice: Choice) {
        self.stack[self.count] = choice;
        self.count += 1;
    }

    pub fn take(&mut self) -> Choice {
        self.count -= 1;
        self.stack[self.count]
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }
}

impl Player {
    /// There is always one, which is to wait.
    pub fn choices(&self, way: &Way) -> Choices {
        let (lanes, now) = (way.lanes(), way.now);
        let mut next = now + u32::from(way.run.next_work());
        let mut is_ready = |lane| match way.ready_at(lane, self.reaction_ms) {
            Some(at) if at > now => {
                next = next.min(at);
                false
            }
            Some(at) => at == now || self.is_thorough,
            None => false,
        };
        let is_aiming = self.is_thorough && has_target(lanes, lanes.lane());
        let fires =
            is_aiming && self.has_trigger && lanes.bullet().is_none() && is_ready(lanes.lane());
        let hunts = self.is_thorough && self.must_score && !is_aiming;

        let mut choices = Choices { stack: [Choice::Wait(0); 4], count: 0 };
        let mut towards_target = None;
        for (action, to) in
            moves_from(lanes.lane(), self.lanes, lanes.cycles()).into_iter().flatten()
        {
            if !is_ready(to) {
                continue;
            }
            if hunts && towards_target.is_none() && has_target(lanes, to) {
                towards_target = Some(action);
            } else {
                choices.put(Choice::Act(action));
            }
        }
        choices.put(Choice::Wait((next - now) as u16));
        if let Some(action) = towards_target.or(fires.then_some(Action::Fire)) {
            choices.put(Choice::Act(action));
        }
        choices
    }
}
