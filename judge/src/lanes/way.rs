//! One way of playing a course so far: the real engine's run, and the player's clock.
//!
//! A move may come at any instant of the player's reaction time, so both of its lanes must be open
//! for all of it. It is made at the last of those instants.

use dotcade_core::{
    Game,
    engines::{Run, lanes::Lanes},
    run::Action,
    variant::{SpeedUp, Variant},
};

use super::lanes_of;

/// The most positions between the entry and the ship's far side.
const POSITIONS: usize = 44;

#[derive(Clone)]
pub struct Way {
    pub run: Run,
    /// Milliseconds of play, without the breaks between levels.
    pub now: u32,
    pub tick: u32,
    /// The first instant after the last move or shot.
    pub free_at: u32,
    /// When the time in which nothing hurts is over.
    pub safe_until: u32,
    /// The last tick on which the score rose or the boss was hit.
    pub scored_on: u32,
    pub has_fired: bool,
    /// The tick on which the first thing that a boss sent comes level with the ship.
    pub attacked_on: u32,
    closed: u8,
    open_since: [u32; 4],
    bullet_moved_at: u32,
}

/// What the rest of a run depends on, apart from the time, the score and the player's own state.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Scene {
    enemies: [u8; POSITIONS],
    /// For how long each lane has been open, as far as that matters.
    open_ms: [u16; 4],
    coming: (u8, u8),
    /// Its lane, its position, and the ms since it came there.
    bullet: Option<(u8, u8, u8)>,
    /// Its lane and health.
    boss: Option<(u8, u8)>,
}

impl Way {
    pub fn new(run: Run) -> Self {
        Self {
            run,
            now: 0,
            tick: 0,
            free_at: 0,
            safe_until: 0,
            scored_on: 0,
            has_fired: false,
            attacked_on: u32::MAX,
            closed: 0,
            open_since: [0; 4],
            bullet_moved_at: 0,
        }
    }

    pub fn lanes(&self) -> &Lanes {
        lanes_of(&self.run)
    }

    /// The first instant for a move to `lane`, or for a shot in it, unless it is closed.
    pub fn ready_at(&self, lane: u8, reaction_ms: u16) -> Option<u32> {
        let can_enter = self.closed >> lane & 1 == 0 || self.now < self.safe_until;
        let begins = self.free_at.max(self.open_since[usize::from(lane)]);
        can_enter.then_some(begins + u32::from(reaction_ms.saturating_sub(1)))
    }

    /// For how long the player has been free, as far as that matters.
    pub fn rested_ms(&self, reaction_ms: u16) -> u16 {
        (self.now + 1 - self.free_at).min(reaction_ms.into()) as u16
    }

    pub fn act(&mut self, game: &Game<&Variant>, action: Action, reaction_ms: u16) {
        self.has_fired |= action == Action::Fire;
        self.free_at = self.now + u32::from(reaction_ms > 0);
        self.change(game, |run| run.act(game, action));
    }

    /// `ms` must not go past the engine's next work.
    pub fn wait(&mut self, game: &Game<&Variant>, ms: u16) {
        self.now += u32::from(ms);
        self.change(game, |run| run.advance(game, ms));
    }

    fn change(&mut self, game: &Game<&Variant>, change: impl FnOnce(&mut Run)) {
        let (lives, score, speed) = (self.run.lives(), self.run.score(), self.run.speed());
        let lanes = self.lanes();
        let (was_mid_step, boss, bullet) = (lanes.is_mid_step(), lanes.boss(), lanes.bullet());
        let arriving = lanes.road()[2 * usize::from(lanes.track().reach()) - 1].deadly();
        change(&mut self.run);

        let (lanes, rules) = (lanes_of(&self.run), game.rules());
        let has_ticked = lanes.is_mid_step() != was_mid_step;
        self.tick += u32::from(has_ticked);
        if self.run.score() != score || lanes.boss().map(|it| it.health) != boss.map(|it| it.health)
        {
            self.scored_on = self.tick;
        }
        if self.run.lives() < lives {
            self.safe_until = self.now + u32::from(rules.grace_ms());
        }
        if lanes.bullet() != bullet {
            self.bullet_moved_at = self.now;
        }
        let track = lanes.track();
        if has_ticked && boss.is_some() && lanes.road()[0].deadly() != 0 {
            self.attacked_on = self.attacked_on.min(self.tick + 2 * u32::from(track.reach()));
        }
        let touching = &lanes.road()[2 * usize::from(track.reach())..2 * usize::from(track.past())];
        let closed = touching.iter().fold(0, |closed, slice| closed | slice.deadly());
        // What arrives on the tick that ends a level can still hit, and is gone at once.
        let is_new_level = self.run.speed() != speed && rules.speed_up() == SpeedUp::Level;
        let opened =
            (self.closed | if is_new_level && has_ticked { arriving } else { 0 }) & !closed;
        self.closed = closed;
        if opened != 0 {
            for lane in (0..4).filter(|lane| opened >> lane & 1 != 0) {
                self.open_since[lane] = self.now;
            }
        }
        if is_new_level {
            self.run.advance(game, self.run.next_work());
        }
    }

    pub fn scene(&self, reaction_ms: u16) -> Scene {
        let lanes = self.lanes();
        let mut enemies = [0; POSITIONS];
        // A course and a boss send things only on whole steps, which leaves every other slice empty.
        let (road, first) = (lanes.road(), usize::from(lanes.is_mid_step()));
        for position in 0..usize::from(lanes.track().past()) {
            enemies[position] = road[first + 2 * position].deadly();
        }
        Scene {
            enemies,
            open_ms: self.open_since.map(|since| (self.now - since).min(reaction_ms.into()) as u16),
            coming: lanes.coming(),
            bullet: lanes
                .bullet()
                .map(|it| (it.lane, it.position, (self.now - self.bullet_moved_at) as u8)),
            boss: lanes.boss().map(|boss| (boss.lane, boss.health)),
        }
    }
}
