//! The boss: it stays at the entry, roams the lanes, shoots and sends out enemies.

use core::num::NonZeroU8;

use super::{Lanes, Slice, Thing, spawn::neighbour};
use crate::{
    run::{Event, Progress},
    variant::Rules,
};

/// A boss that is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boss {
    /// Where it is.
    pub lane: u8,
    /// The hits that it can still take.
    pub health: NonZeroU8,
    attacks_next: bool,
}

impl Lanes {
    pub(super) fn summon_boss(&mut self, rules: &Rules) {
        self.boss = NonZeroU8::new(rules.boss_hits()).map(|health| Boss {
            lane: 0,
            health,
            attacks_next: true,
        });
        self.rest();
    }

    /// Attacks and moves by turns.
    pub(super) fn boss_turn(&mut self, rules: &Rules, progress: &mut Progress) -> Slice {
        let Some(boss) = &mut self.boss else { return Slice::default() };
        self.spawning.wait = 2 * (self.track.slack + 2);
        boss.attacks_next = !boss.attacks_next;
        if boss.attacks_next {
            boss.lane = neighbour(rules, boss.lane, &mut progress.random);
            return Slice::default();
        }
        let lane = boss.lane;
        let thing = if progress.random.roll(3) == 0 { Thing::Enemy } else { Thing::Shot };
        if !rules.gun() {
            self.wound_boss(rules, progress);
        }
        Slice::of(thing, self.add_if_fair(0, lane))
    }

    #[inline(never)]
    pub(super) fn wound_boss(&mut self, rules: &Rules, progress: &mut Progress) {
        let Some(boss) = &mut self.boss else { return };
        progress.events.add(Event::Feat);
        if let Some(health) = NonZeroU8::new(boss.health.get() - 1) {
            boss.health = health;
            return;
        }
        self.boss = None;
        progress.add_points(rules, rules.boss_hits());
        progress.until_boss = rules.boss_every();
        self.spawning.restart();
        self.rest();
    }
}
