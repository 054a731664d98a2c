//! Decides what enters the road.

use super::{Course, Lanes, Pickup, Slice, Spawner, Thing};
use crate::{Game, Games, Random, features::ALL_RULES, variant::Rules};

/// What the spawners remember between ticks.
#[derive(Clone, Debug)]
pub struct Spawning {
    /// Ticks until enemies may enter again.
    pub wait: u8,
    /// The canyon's open lane, and the one that it is turning into.
    passage: u8,
    next_passage: u8,
    course_column: u8,
}

impl Spawning {
    pub const NONE: Self = Self { wait: 0, passage: 0, next_passage: 0, course_column: 0 };
    /// No lane: the canyon has no walls yet.
    const NOWHERE: u8 = 4;

    pub fn restart(&mut self) {
        self.course_column = 0;
        self.passage = Self::NOWHERE;
    }
}

impl Lanes {
    /// The column of the course that enters next, and the ticks until anything may enter.
    pub fn coming(&self) -> (u8, u8) {
        (self.spawning.course_column, self.spawning.wait)
    }

    #[inline(never)]
    pub(super) fn spawn(&mut self, game: &Game<impl Games>) {
        let rules = game.rules();
        self.guard.tick();
        if ALL_RULES && self.spawning.wait > 0 {
            self.spawning.wait -= 1;
        }
        let keeps_own_time = rules.spawner() == Spawner::Trickle && self.boss().is_none();
        let mut slice = Slice::default();
        if (!ALL_RULES || self.spawning.wait == 0) && (keeps_own_time || !self.mid_step) {
            slice = if self.boss().is_some() {
                self.boss_turn(rules)
            } else {
                Slice::of(Thing::Enemy, self.enemies(game))
            };
        }
        self.guard.admit(slice.deadly(), self.track.contact());
        if !self.mid_step {
            slice = slice.with(self.pickup(rules));
        }
        self.road.enter(slice);
    }

    /// The lanes in which enemies enter now.
    fn enemies(&mut self, game: &Game<impl Games>) -> u8 {
        let rules = game.rules();
        match rules.spawner() {
            Spawner::Waves => self.wave(rules),
            Spawner::Scatter => self.scatter(rules),
            Spawner::Trickle => self.trickle(rules),
            Spawner::Canyon => self.canyon(rules),
            Spawner::Course => self.course(game),
        }
    }

    fn wave(&mut self, rules: &Rules) -> u8 {
        self.rest();
        let aimed = self.add_if_fair(0, self.lane);
        // The die has a side for "no second enemy".
        let second = self.progress.random.roll(rules.lanes() + 1);
        self.add_if_fair(aimed, second)
    }

    fn scatter(&mut self, rules: &Rules) -> u8 {
        // The lanes that throw last lose out to the guard, so each gets its turn at being first.
        let mut lane = self.progress.random.roll(rules.lanes());
        let mut row = 0;
        for _ in 0..rules.lanes() {
            if self.progress.random.roll(rules.enemy_odds()) == 0 {
                row = self.add_if_fair(row, lane);
            }
            lane = super::lane_after(rules, lane);
        }
        row
    }

    fn trickle(&mut self, rules: &Rules) -> u8 {
        let on_screen = self.road().iter().filter(|slice| slice.deadly() != 0).count();
        if on_screen >= rules.most_enemies().into() {
            return 0;
        }
        let lane = self.progress.random.roll(rules.enemy_odds().max(rules.lanes()));
        let row = self.add_if_fair(0, lane);
        if row != 0 {
            self.spawning.wait = 2 * rules.enemy_gap();
        }
        row
    }

    #[inline(never)]
    fn canyon(&mut self, rules: &Rules) -> u8 {
        let canyon = &mut self.spawning;
        canyon.wait = 2 * self.track.contact();
        if canyon.passage == Spawning::NOWHERE {
            canyon.next_passage = self.progress.random.roll(rules.lanes());
        } else if canyon.passage == canyon.next_passage && self.progress.random.roll(2) == 0 {
            canyon.next_passage = neighbour(rules, canyon.passage, &mut self.progress.random);
        }
        let walls = self.guard.all_lanes() & !(1 << canyon.next_passage);
        if self.guard.allows(walls) {
            canyon.passage = canyon.next_passage;
            walls
        } else if self.guard.cycles() {
            // The way to the lane before leads through all the others.
            0
        } else {
            walls & !(1 << canyon.passage)
        }
    }

    #[inline(never)]
    fn course(&mut self, game: &Game<impl Games>) -> u8 {
        self.spawning.wait = 2 * self.track.contact();
        let x = self.spawning.course_column;
        let (enemies, length) = Course::read_column(game, x);
        self.spawning.course_column = if x + 1 < length { x + 1 } else { 0 };
        enemies
    }

    fn pickup(&mut self, rules: &Rules) -> Slice {
        if rules.pickup() == Pickup::None || self.progress.random.roll(rules.pickup_odds()) != 0 {
            return Slice::default();
        }
        Slice::of(
            Thing::Pickup,
            1 << self.progress.random.roll(rules.lanes()) & self.guard.open_lanes(0),
        )
    }

    /// `row` with an enemy in `lane` too, if there is such a lane and the guard allows it.
    #[inline(never)]
    pub(super) fn add_if_fair(&self, row: u8, lane: u8) -> u8 {
        if lane >= 4 {
            return row;
        }
        let fuller = row | 1 << lane;
        if self.guard.allows(fuller) { fuller } else { row }
    }

    /// Holds enemies back until all that are on the road have passed.
    pub(super) fn rest(&mut self) {
        self.spawning.wait = 2 * self.track.past();
    }
}

/// The lane on one side or the other.
#[inline(never)]
pub(super) fn neighbour(rules: &Rules, lane: u8, random: &mut Random) -> u8 {
    let goes_back = lane + 1 == rules.lanes() || (lane > 0 && random.roll(2) == 0);
    if goes_back { lane - 1 } else { lane + 1 }
}
