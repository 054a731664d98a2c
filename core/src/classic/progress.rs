//! Points, lives, speed and chance in a classic run.

use crate::{
    Random,
    features::ALL_RULES,
    run::{Banner, Event, Setup, Tally},
    timers::runs_out,
    variant::{Difficulty, Rules, SpeedUp},
};

const MOST_LIVES: u8 = 9;
const BREAK_MS: u16 = 1000;

#[derive(Clone, Debug)]
pub struct Progress {
    pub tally: Tally,
    pub random: Random,
    /// What is left of the break that the tally's banner announces.
    pub break_ms: u16,
    difficulty: Difficulty,
    /// The length of a step on normal.
    step_ms: u16,
    until_rise: u16,
    until_win: u16,
}

impl Progress {
    pub const NONE: Self = Self {
        tally: Tally::NONE,
        random: Random::UNSEEDED,
        break_ms: 0,
        difficulty: Difficulty::Normal,
        step_ms: 0,
        until_rise: 0,
        until_win: 0,
    };

    pub fn start(&mut self, rules: &Rules, setup: &Setup) {
        self.tally.lives = rules.lives();
        self.random.seed(setup.seed);
        self.difficulty = setup.difficulty;
        self.step_ms = rules.step_ms();
        self.until_rise = rules.speed_every() + u16::from(rules.speed_delay());
        self.until_win = rules.win_score();
    }

    pub fn note(&mut self, event: Event) {
        self.tally.events.add(event);
    }

    pub fn has(&self, event: Event) -> bool {
        self.tally.events.has(event)
    }

    pub fn is_over(&self) -> bool {
        self.tally.is_over()
    }

    #[inline(never)]
    pub fn step_ms(&self) -> u16 {
        self.difficulty.scale(self.step_ms)
    }

    /// Stops play for a second.
    pub fn take_break(&mut self, banner: Banner) {
        self.tally.banner = banner;
        self.break_ms = BREAK_MS;
    }

    /// Tells whether `ms` went on a break, whose end it must not pass.
    #[inline(never)]
    pub fn rests(&mut self, ms: u16) -> bool {
        if self.break_ms == 0 {
            return false;
        }
        self.break_ms -= ms;
        if self.break_ms == 0 {
            self.tally.banner = Banner::None;
            self.note(Event::Moved);
        }
        true
    }

    #[inline(never)]
    pub fn add_to_score(&mut self, amount: u16) {
        self.tally.score = self.tally.score.saturating_add(amount.into());
    }

    /// Each adds `worth` to the score.
    #[inline(never)]
    pub fn add_points(&mut self, rules: &Rules, points: u8, worth: u16) {
        for _ in 0..points {
            self.add_to_score(worth);
            self.count_point(rules);
        }
    }

    /// Brings nearer everything that waits for points.
    #[inline(never)]
    pub fn count_point(&mut self, rules: &Rules) {
        self.tally.points = self.tally.points.wrapping_add(1);
        self.note(Event::Scored);
        if runs_out(&mut self.until_win) {
            self.note(Event::Over);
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
            self.note(Event::NewLevel);
        }
        if (has_room || is_level) && self.tally.speed < u16::MAX {
            self.tally.speed += 1;
        }
    }

    pub fn gain_life(&mut self) {
        self.tally.lives = MOST_LIVES.min(self.tally.lives + 1);
    }

    #[inline(never)]
    pub fn lose_life(&mut self) {
        if self.is_over() {
            return;
        }
        self.tally.lives -= 1;
        self.note(if self.tally.lives == 0 { Event::Over } else { Event::Hurt });
    }
}

impl Difficulty {
    /// How long a step of `normal_ms` lasts at this difficulty.
    pub fn scale(self, normal_ms: u16) -> u16 {
        match self {
            Self::Hard if ALL_RULES => normal_ms - normal_ms / 4,
            Self::Easy if ALL_RULES => normal_ms + normal_ms / 4,
            _ => normal_ms,
        }
    }
}

impl Rules {
    /// How long a step lasts before the difficulty changes it, after `count` of whatever brings rises.
    pub fn step_ms_after(&self, count: u32) -> u16 {
        let rises = count.saturating_sub(self.speed_delay().into()) / u32::from(self.speed_every());
        let cut = rises.saturating_mul(self.speed_by_ms().into());
        let room = self.step_ms() - self.fastest_step_ms(Difficulty::Normal);
        self.step_ms() - cut.min(room.into()) as u16
    }

    /// The shortest that a step ever gets.
    pub fn fastest_step_ms(&self, difficulty: Difficulty) -> u16 {
        let floor = if self.speed_up() == SpeedUp::Never { u16::MAX } else { self.fastest_ms() };
        difficulty.scale(self.step_ms().min(floor))
    }
}
