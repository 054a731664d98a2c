//! The boss: it stays at the entry, roams the lanes, shoots and sends out enemies.

use super::{Lanes, Slice, Thing, spawn::neighbour};
use crate::variant::Rules;

/// A boss, which is on screen while it has any health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boss {
    /// Where it is.
    pub lane: u8,
    /// The hits that it can still take.
    pub health: u8,
    moves_next: bool,
}

impl Boss {
    pub(super) const NONE: Self = Self { lane: 0, health: 0, moves_next: false };
}

impl Lanes {
    /// Brings a boss on if enough points have come since the last.
    pub(super) fn summon_boss_if_due(&mut self, rules: &Rules) {
        let points = (self.progress.tally.points as u16).wrapping_sub(self.points_at_last_boss);
        if rules.boss_every() > 0 && self.boss.health == 0 && points >= rules.boss_every() {
            self.boss = Boss { health: rules.boss_hits(), ..Boss::NONE };
            self.rest();
        }
    }

    /// Attacks and moves by turns.
    #[inline(never)]
    pub(super) fn boss_turn(&mut self, rules: &Rules) -> Slice {
        self.spawning.wait = 2 * (self.track.slack() + 2);
        self.boss.moves_next = !self.boss.moves_next;
        if !self.boss.moves_next {
            self.boss.lane = neighbour(rules, self.boss.lane, &mut self.progress.random);
            return Slice::default();
        }
        let thing = if self.progress.random.roll(3) == 0 { Thing::Enemy } else { Thing::Shot };
        if !rules.gun() {
            self.wound_boss(rules);
        }
        Slice::of(thing, self.add_if_fair(0, self.boss.lane))
    }

    #[inline(never)]
    pub(super) fn wound_boss(&mut self, rules: &Rules) {
        self.boss.health -= 1;
        let is_beaten = self.boss.health == 0;
        self.reward(rules, if is_beaten { rules.boss_hits() } else { 0 });
        if is_beaten {
            self.points_at_last_boss = self.progress.tally.points as u16;
            self.spawning.restart();
            self.rest();
        }
    }
}
