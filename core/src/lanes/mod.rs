//! The lanes engine: a ship dodges what comes down two to four lanes.

mod boss;
mod contact;
mod guard;
mod gun;
mod road;
mod spawn;
pub(crate) mod track;

pub use boss::Boss;
pub use gun::Bullet;
pub use road::{Slice, Thing};
pub use track::Track;

use crate::{
    Cartridge, FULL, Game,
    run::{Action, BLINK, BOB, BULLET, Event, Events, Progress, SECOND, STEP, Setup},
    timers::Due,
    variant::{Art, EnemyLook, Rules, Scoring, Spawner, Steering},
};
use guard::Guard;
use road::Road;
use spawn::Spawning;

/// The state of a lanes game.
#[derive(Clone, Debug)]
#[repr(C)] // The road goes last, to keep the small fields within an AVR's short reach.
pub struct Lanes {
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
    spawning: Spawning,
    guard: Guard,
    road: Road,
}

impl Lanes {
    pub(crate) const EMPTY: Self = Self {
        track: Track::NONE,
        lane: 0,
        mid_step: false,
        odd_step: false,
        underway: false,
        bobbed: false,
        other_ship: false,
        fires_by_itself: false,
        safe_ms: 0,
        blinked_off: false,
        bullet: None,
        boss: Boss::NONE,
        spawning: Spawning::NONE,
        guard: Guard::NONE,
        road: Road::EMPTY,
    };

    pub(crate) fn start(&mut self, rules: &Rules, setup: &Setup, progress: &mut Progress) {
        self.track.measure(rules, setup.display);
        self.lane = rules.first_lane();
        self.other_ship = setup.other_ship;
        self.fires_by_itself = setup.fires_by_itself(rules);
        self.spawning.restart();
        self.guard.start(rules, &self.track, progress.fastest_step_ms(rules), setup.cycles(rules));
        progress.until_boss = rules.boss_every();
        progress.timers.set(BOB, rules.bob_ms());
        if rules.scores_time() {
            progress.timers.set(SECOND, 1000);
        }
        self.time_next_tick(progress);
    }

    pub(crate) fn elapse(
        &mut self,
        game: &Game<impl Cartridge>,
        progress: &mut Progress,
        ms: u16,
        due: Due,
    ) {
        let rules = game.rules();
        if FULL {
            self.run_other_clocks(rules, progress, ms, due);
        }
        if due.has(STEP) {
            self.tick(game, progress);
        }
    }

    fn run_other_clocks(&mut self, rules: &Rules, progress: &mut Progress, ms: u16, due: Due) {
        if rules.scores_time() {
            progress.add_to_score(ms);
        }
        if due.has(SECOND) {
            progress.timers.set(SECOND, 1000);
            progress.events.add(Event::Moved);
            progress.count_point(rules);
        }
        if due.has(BOB) {
            self.bobbed = !self.bobbed;
            progress.timers.set(BOB, rules.bob_ms());
            progress.events.add(Event::Moved);
        }
        if due.has(BLINK) {
            self.blink(progress);
        }
        if due.has(BULLET) {
            self.move_bullet(rules, progress);
        }
    }

    pub(crate) fn act(&mut self, rules: &Rules, progress: &mut Progress, action: Action) {
        let (before, after) = if FULL && self.track.vertical {
            (Action::Left, Action::Right)
        } else {
            (Action::Up, Action::Down)
        };
        if action == Action::Fire {
            if self.fire(rules, progress) {
                progress.events.add(Event::Fired);
            }
        } else if action == Action::Cycle || rules.steering() == Steering::Toggle {
            self.move_ship(rules, progress, lane_after(rules, self.lane));
        } else if action == before || action == Action::Previous {
            self.move_ship(rules, progress, self.lane.wrapping_sub(1));
        } else if action == after || action == Action::Next {
            self.move_ship(rules, progress, self.lane + 1);
        }
    }

    #[inline(never)]
    fn move_ship(&mut self, rules: &Rules, progress: &mut Progress, lane: u8) {
        if lane < rules.lanes() {
            self.lane = lane;
            progress.events.add(Event::Moved);
            self.touch(rules, progress);
        }
    }

    pub(crate) fn follow_up(&mut self, rules: &Rules, events: Events) {
        if events.has(Event::NewLevel) {
            self.road = Road::EMPTY;
            self.bullet = None;
            self.spawning.wait = 0;
            self.spawning.restart();
            self.guard.clear();
        }
        if FULL && events.has(Event::BossDue) {
            self.summon_boss(rules);
        }
    }

    #[inline(never)]
    fn tick(&mut self, game: &Game<impl Cartridge>, progress: &mut Progress) {
        let rules = game.rules();
        self.mid_step = !self.mid_step;
        let is_step = !self.mid_step;
        if is_step || rules.spawner() == Spawner::Trickle {
            progress.events.add(Event::Moved);
        }
        self.road.shift();
        match rules.scoring() {
            Scoring::Distance if is_step && self.underway => progress.add_points(rules, 1),
            Scoring::Waves if self.road.newest_at(self.track.past()).deadly() != 0 => {
                progress.reward(rules, 1);
            }
            _ => {}
        }
        self.underway |= self.road.newest_at(self.track.reach()).deadly() != 0;
        self.spawn(game, progress);
        if rules.gun() {
            self.strike(rules, progress);
        }
        self.touch(rules, progress);
        if progress.is_over() {
            return;
        }
        if is_step {
            self.odd_step = !self.odd_step;
            progress.count_step(rules);
            if rules.scoring() == Scoring::Steps {
                progress.add_points(rules, 1);
            }
        }
        if rules.gun() && self.fires_by_itself {
            self.fire(rules, progress);
        }
        self.time_next_tick(progress);
    }

    #[inline(never)]
    fn time_next_tick(&self, progress: &mut Progress) {
        // Of an odd number of milliseconds, the second half gets the extra one.
        progress.timers.set(STEP, (progress.step_ms() + u16::from(self.mid_step)) / 2);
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
        self.bullet.filter(|_| FULL)
    }

    /// The boss, if one is on screen.
    pub fn boss(&self) -> Option<Boss> {
        Some(self.boss).filter(|boss| FULL && boss.health > 0)
    }

    /// The ship's picture now, unless it has blinked off.
    pub(crate) fn ship_art(&self) -> Option<Art> {
        if !FULL {
            return Some(Art::Ship);
        }
        (!self.blinked_off).then(|| Art::ship(self.other_ship, self.bobbed))
    }

    /// The picture of the enemies in `lane` now.
    pub(crate) fn enemy_art(&self, rules: &Rules, lane: u8) -> Art {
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
