//! The ship's gun, which has one bullet in the air at a time.

use super::{BULLET, Lanes, Scoring, Thing};
use crate::{run::Event, variant::Rules};

/// A bullet in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bullet {
    /// The lane that it was fired in.
    pub lane: u8,
    /// Where it is on the track. It flies towards 0.
    pub position: u8,
}

impl Lanes {
    /// Tells whether a bullet left the gun.
    #[inline(never)]
    pub(super) fn fire(&mut self, rules: &Rules) -> bool {
        let can_fire = rules.gun() && self.bullet.is_none();
        if can_fire {
            self.send_bullet(rules, self.lane, Some(self.track.reach() - 1));
        }
        can_fire
    }

    pub(super) fn move_bullet(&mut self, rules: &Rules) {
        if let Some(Bullet { lane, position }) = self.bullet() {
            // Half a sprite at a time: about as fast at every stride, and it jumps over nothing.
            self.send_bullet(rules, lane, position.checked_sub(self.track.slack() + 1));
        }
    }

    #[inline(never)]
    fn send_bullet(&mut self, rules: &Rules, lane: u8, to: Option<u8>) {
        self.bullet = to.map(|position| Bullet { lane, position });
        self.timers.set(BULLET, rules.bullet_ms().into());
        self.progress.note(Event::Moved);
        self.strike(rules);
    }

    /// Runs after each move of the bullet and of the road, so the two never slip past each other.
    #[inline(never)]
    pub(super) fn strike(&mut self, rules: &Rules) {
        let Some(Bullet { lane, position }) = self.bullet() else { return };
        let slack = self.track.slack();
        let near = self.road.at(position.saturating_sub(slack)..position + slack + 1);
        if let Some(slice) = near.iter_mut().rfind(|slice| slice.thing(lane) == Some(Thing::Enemy))
        {
            slice.remove(lane);
            let counts = match rules.scoring() {
                Scoring::Kills => true,
                Scoring::Waves => slice.deadly() == 0,
                _ => false,
            };
            self.reward(rules, counts.into());
        } else if position <= slack && self.boss().is_some_and(|boss| boss.lane == lane) {
            self.wound_boss(rules);
        } else {
            return;
        }
        self.bullet = None;
    }
}
