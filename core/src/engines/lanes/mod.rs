//! The lanes engine: a ship dodges what comes down two to four lanes.

mod boss;
mod cells;
mod contact;
mod course;
mod engine;
mod guard;
mod gun;
mod pixels;
mod road;
mod rules;
mod spawn;
mod track;

pub use boss::Boss;
pub use course::Course;
pub use engine::{cycles, fires_by_itself};
pub use gun::Bullet;
pub use road::{Slice, Thing};
pub use rules::*;
pub use track::Track;

use crate::{
    Game, Games,
    classic::Progress,
    features::ALL_RULES,
    rom::{Rom, rom},
    run::{Banner, Event},
    timers::{Due, Timers},
    variant::{Art, Rules},
};
use guard::Guard;
use road::Road;
use spawn::Spawning;

// Its timers. Only the first runs without `ALL_RULES`.
const STEP: usize = 0;
const BULLET: usize = 1;
const BOB: usize = 2;
const BLINK: usize = 3;
const SECOND: usize = 4;
const TIMERS: usize = if ALL_RULES { 5 } else { 1 };

/// A boss's shot: a ring, which no preset's bullet or enemy looks like.
const SHOT: Rom = rom!(&[0x18, 0x24, 0x24, 0x24, 0x18]);

/// The state of a lanes game.
#[derive(Clone, Debug)]
#[repr(C)] // The road goes last, to keep the small fields within an AVR's short reach.
pub struct Lanes {
    progress: Progress,
    timers: Timers<TIMERS>,
    track: Track,
    lane: u8,
    /// Whether the last tick fell between two steps.
    mid_step: bool,
    odd_step: bool,
    /// Whether an enemy has come level with the ship yet.
    underway: bool,
    bobbed: bool,
    other_ship: bool,
    fires_by_itself: bool,
    /// Nothing hurts until this has run out.
    safe_ms: u16,
    blinked_off: bool,
    bullet: Option<Bullet>,
    boss: Boss,
    /// Only the low bits matter.
    points_at_last_boss: u16,
    spawning: Spawning,
    guard: Guard,
    road: Road,
}

impl Lanes {
    fn run_other_clocks(&mut self, rules: &Rules, ms: u16, due: Due) {
        if rules.scoring() == Scoring::Time {
            self.progress.add_to_score(ms);
        }
        if due.has(SECOND) {
            self.timers.set(SECOND, 1000);
            self.progress.note(Event::Moved);
            self.progress.count_point(rules);
        }
        if due.has(BOB) {
            self.bobbed = !self.bobbed;
            self.timers.set(BOB, rules.bob_ms());
            self.progress.note(Event::Moved);
        }
        if due.has(BLINK) {
            self.blink();
        }
        if due.has(BULLET) {
            self.move_bullet(rules);
        }
    }

    #[inline(never)]
    fn move_ship(&mut self, rules: &Rules, lane: u8) {
        if lane < rules.lanes() {
            self.lane = lane;
            self.progress.note(Event::Moved);
            self.touch(rules);
        }
    }

    /// Deals with the level or the boss that the latest points have brought.
    #[inline(never)]
    fn follow_up(&mut self, rules: &Rules) {
        if self.progress.is_over() {
            return;
        }
        if self.progress.has(Event::NewLevel) {
            self.road = Road::EMPTY;
            self.bullet = None;
            self.spawning.wait = 0;
            self.spawning.restart();
            self.guard.clear();
            self.progress.take_break(Banner::Level);
        }
        self.summon_boss_if_due(rules);
    }

    #[inline(never)]
    fn add_points(&mut self, rules: &Rules, points: u8) {
        let worth = if rules.scoring() == Scoring::Time { 1000 } else { 1 };
        self.progress.add_points(rules, points, worth);
    }

    /// Points that were earned by a feat, not by lasting, and so are heard.
    fn reward(&mut self, rules: &Rules, points: u8) {
        self.progress.note(Event::Feat);
        self.add_points(rules, points);
    }

    #[inline(never)]
    fn tick(&mut self, game: &Game<impl Games>) {
        let rules = game.rules();
        self.mid_step = !self.mid_step;
        let is_step = !self.mid_step;
        if is_step || rules.spawner() == Spawner::Trickle {
            self.progress.note(Event::Moved);
        }
        self.road.shift();
        match rules.scoring() {
            Scoring::Distance if is_step && self.underway => self.add_points(rules, 1),
            Scoring::Waves if self.road.newest_at(self.track.past()).deadly() != 0 => {
                self.reward(rules, 1);
            }
            _ => {}
        }
        self.underway |= self.road.newest_at(self.track.reach()).deadly() != 0;
        self.spawn(game);
        if rules.gun() {
            self.strike(rules);
        }
        self.touch(rules);
        if self.progress.is_over() {
            return;
        }
        if is_step {
            self.odd_step = !self.odd_step;
            self.progress.count_step(rules);
            if rules.scoring() == Scoring::Steps {
                self.add_points(rules, 1);
            }
        }
        if rules.gun() && self.fires_by_itself {
            self.fire(rules);
        }
        self.time_next_tick();
    }

    #[inline(never)]
    fn time_next_tick(&mut self) {
        // Of an odd number of milliseconds, the second half gets the extra one.
        self.timers.set(STEP, (self.progress.step_ms() + u16::from(self.mid_step)) / 2);
    }

    /// The shape of the lanes.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// The ship's lane, from 0 at the top or left.
    pub fn lane(&self) -> u8 {
        self.lane
    }

    /// What is on screen: two slices for each position, the newest first.
    pub fn road(&self) -> &[Slice] {
        self.road.first(self.track.length)
    }

    /// Flips on every tick, each time that the road shifts.
    pub fn is_mid_step(&self) -> bool {
        self.mid_step
    }

    /// Whether the ship can only go to the next lane, and round to the first.
    pub fn cycles(&self) -> bool {
        self.guard.cycles()
    }

    /// The bullet, if one is in the air.
    pub fn bullet(&self) -> Option<Bullet> {
        self.bullet.filter(|_| ALL_RULES)
    }

    /// The boss, if one is on screen.
    pub fn boss(&self) -> Option<Boss> {
        Some(self.boss).filter(|boss| ALL_RULES && boss.health > 0)
    }

    /// The ship's picture now, unless it has blinked off.
    fn ship_art(&self) -> Option<Art> {
        if !ALL_RULES {
            return Some(Art::Ship);
        }
        (!self.blinked_off).then(|| Art::ship(self.other_ship, self.bobbed))
    }

    /// The picture of the enemies in `lane` now.
    fn enemy_art(&self, rules: &Rules, lane: u8) -> Art {
        let is_second = match rules.enemy_look() {
            EnemyLook::Still => false,
            EnemyLook::Animated => self.odd_step,
            EnemyLook::ByLane => 2 * lane >= rules.lanes(),
        };
        if is_second { Art::Enemy2 } else { Art::Enemy }
    }
}

fn lane_after(rules: &Rules, lane: u8) -> u8 {
    if lane + 1 < rules.lanes() { lane + 1 } else { 0 }
}
