//! What both engines share in a run: score, lives, speed, chance and timers.

use super::{Event, Events, TIMERS};
use crate::{
    FULL, Random,
    timers::{Timers, runs_out},
    variant::{Difficulty, Rules, SpeedUp},
};

const MOST_LIVES: u8 = 9;

#[derive(Clone, Debug)]
pub struct Progress {
    pub score: u32,
    pub lives: u8,
    /// How often the speed has risen.
    pub rises: u16,
    pub until_boss: u16,
    pub events: Events,
    pub random: Random,
    pub timers: Timers<TIMERS>,
    difficulty: Difficulty,
    /// The length of a step on normal.
    step_ms: u16,
    until_rise: u16,
    until_win: u16,
}

impl Progress {
    pub const NONE: Self = Self {
        score: 0,
        lives: 0,
        rises: 0,
        until_boss: 0,
        events: Events::NONE,
        random: Random::UNSEEDED,
        timers: Timers::STOPPED,
        difficulty: Difficulty::Normal,
        step_ms: 0,
        until_rise: 0,
        until_win: 0,
    };

    pub fn start(&mut self, rules: &Rules, difficulty: Difficulty, seed: u32) {
        *self = Self::NONE;
        self.lives = rules.lives();
        self.random.seed(seed);
        self.difficulty = difficulty;
        self.step_ms = rules.step_ms();
        self.until_rise = rules.speed_every() + u16::from(rules.speed_delay());
        self.until_win = rules.win_score();
    }

    pub fn is_over(&self) -> bool {
        self.events.has(Event::Over)
    }

    pub fn step_ms(&self) -> u16 {
        self.difficulty.scale(self.step_ms)
    }

    pub fn fastest_step_ms(&self, rules: &Rules) -> u16 {
        rules.fastest_step_ms(self.difficulty)
    }

    #[inline(never)]
    pub fn add_to_score(&mut self, amount: u16) {
        self.score = self.score.saturating_add(amount.into());
    }

    #[inline(never)]
    pub fn add_points(&mut self, rules: &Rules, points: u8) {
        for _ in 0..points {
            self.add_to_score(if rules.scores_time() { 1000 } else { 1 });
            self.count_point(rules);
        }
    }

    /// Points that were earned by a feat, not by lasting, and so are heard.
    pub fn reward(&mut self, rules: &Rules, points: u8) {
        self.events.add(Event::Feat);
        self.add_points(rules, points);
    }

    /// Brings nearer everything that waits for points.
    #[inline(never)]
    pub fn count_point(&mut self, rules: &Rules) {
        self.events.add(Event::Scored);
        if runs_out(&mut self.until_win) {
            self.finish();
        }
        if FULL && runs_out(&mut self.until_boss) {
            self.events.add(Event::BossDue);
        }
        if matches!(rules.speed_up(), SpeedUp::Score | SpeedUp::Level) {
            self.count_towards_rise(rules);
        }
    }

    pub fn count_step(&mut self, rules: &Rules) {
        if rules.speed_up() == SpeedUp::Step {
            self.count_towards_rise(rules);
        }
    }

    #[inline(never)]
    fn count_towards_rise(&mut self, rules: &Rules) {
        if !runs_out(&mut self.until_rise) {
            return;
        }
        self.until_rise = rules.speed_every();
        let has_room = self.step_ms > rules.fastest_ms();
        if has_room {
            self.step_ms -= (self.step_ms - rules.fastest_ms()).min(rules.speed_by_ms().into());
        }
        let is_level = rules.speed_up() == SpeedUp::Level;
        if is_level {
            self.events.add(Event::NewLevel);
        }
        if (has_room || is_level) && self.rises < u16::MAX {
            self.rises += 1;
        }
    }

    pub fn gain_life(&mut self) {
        self.lives = MOST_LIVES.min(self.lives + 1);
    }

    #[inline(never)]
    pub fn lose_life(&mut self) {
        if self.is_over() {
            return;
        }
        self.lives -= 1;
        self.events.add(if self.lives == 0 { Event::Over } else { Event::Hurt });
    }

    /// Ends the run; with a life left, that is a win.
    pub fn finish(&mut self) {
        self.events.add(Event::Over);
    }
}

impl Difficulty {
    /// How long a step of `normal_ms` lasts at this difficulty.
    pub fn scale(self, normal_ms: u16) -> u16 {
        match self {
            Self::Hard if FULL => normal_ms - normal_ms / 4,
            Self::Easy if FULL => normal_ms + normal_ms / 4,
            _ => normal_ms,
        }
    }
}

impl Rules {
    /// The shortest that a step ever gets.
    pub fn fastest_step_ms(&self, difficulty: Difficulty) -> u16 {
        let floor = if self.speed_up() == SpeedUp::Never { u16::MAX } else { self.fastest_ms() };
        difficulty.scale(self.step_ms().min(floor))
    }
}
