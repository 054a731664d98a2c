//! One go at a game. Its [`Setup`] and timed [`Action`]s decide every frame of it.

mod events;
mod progress;

pub(crate) use events::{Event, Events};
pub(crate) use progress::Progress;

use crate::{
    Cartridge, FULL, Game,
    input::Controls,
    lanes::Lanes,
    snake::Snake,
    timers::NEVER,
    variant::{Difficulty, Display, Engine, Rules, Steering},
};

// The run's timers.
pub(crate) const STEP: usize = 0;
pub(crate) const BULLET: usize = 1;
pub(crate) const BOB: usize = 2;
pub(crate) const BLINK: usize = 3;
pub(crate) const SECOND: usize = 4;
const TIMERS: usize = 5;

const BREAK_MS: u16 = 1000;

/// Everything but the variant that is settled before a run starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The screen, whose size sets the playing field's.
    pub display: Display,
    /// The rig's controls, which decide how much room enemies leave and who fires the gun.
    pub controls: Controls,
    /// The variant's difficulty, or the player's choice of it.
    pub difficulty: Difficulty,
    /// Whether the player chose the second ship.
    pub other_ship: bool,
    /// Decides every throw of the dice.
    pub seed: u32,
}

impl Setup {
    /// Whether the gun fires by itself, for want of a button.
    pub fn fires_by_itself(&self, rules: &Rules) -> bool {
        rules.engine() == Engine::Lanes && rules.gun() && !self.controls.has_spare_button()
    }

    /// Whether the ship can only go to the next lane, and round to the first.
    pub fn cycles(&self, rules: &Rules) -> bool {
        self.controls == Controls::OneButton || rules.steering() == Steering::Toggle
    }
}

/// What a player does in a run, whichever control did it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Up on the screen.
    Up,
    /// Down on the screen.
    Down,
    /// Left on the screen.
    Left,
    /// Right on the screen.
    Right,
    /// The lane before, or a turn to the left.
    Previous,
    /// The lane after, or a turn to the right.
    Next,
    /// The lane after, with the first after the last, or a turn to the right.
    Cycle,
    /// Fires the gun, or sets a waiting snake off.
    Fire,
}

impl Action {
    /// Every action, in the order of their numbers.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Previous,
        Self::Next,
        Self::Cycle,
        Self::Fire,
    ];
}

/// One piece of the story of a run. Together they replay it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// A new run began.
    Began(Setup),
    /// This many milliseconds of play passed. Pauses do not count.
    Passed(u16),
    /// The player acted.
    Acted(Action),
}

/// The engine's own state.
#[derive(Clone, Debug)]
#[repr(u8)] // Makes `Nothing` zero, which keeps the firmware's console out of initialised RAM.
pub enum World {
    /// No run has started.
    Nothing,
    /// A lanes game.
    Lanes(Lanes),
    /// A snake game.
    Snake(Snake),
}

/// Why play stands still for a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Break {
    NewLevel,
    LifeLost,
}

/// A run in progress, or over.
#[derive(Clone, Debug)]
#[repr(C)] // Small fields first: an AVR reaches only 63 bytes past a pointer in one instruction.
pub struct Run {
    pub(crate) progress: Progress,
    break_ms: u16,
    break_for: Break,
    world: World,
}

impl Run {
    pub(crate) const NONE: Self = Self {
        progress: Progress::NONE,
        break_ms: 0,
        break_for: Break::NewLevel,
        world: World::Nothing,
    };

    /// A run at its first instant.
    pub fn new(game: &Game<impl Cartridge>, setup: &Setup) -> Self {
        let mut run = Self::NONE;
        run.start(game, setup);
        run
    }

    #[inline(never)]
    pub(crate) fn start(&mut self, game: &Game<impl Cartridge>, setup: &Setup) {
        let rules = game.rules();
        self.progress.start(rules, setup.difficulty, setup.seed);
        self.break_ms = 0;
        // Set up in place: a finished engine moved here would cost its size again in stack.
        self.world = match rules.engine() {
            Engine::Lanes => World::Lanes(Lanes::EMPTY),
            Engine::Snake => World::Snake(Snake::EMPTY),
        };
        match &mut self.world {
            World::Lanes(lanes) => lanes.start(rules, setup, &mut self.progress),
            World::Snake(snake) if FULL => snake.start(game, setup.display, &mut self.progress),
            _ => {}
        }
    }

    /// Milliseconds until something happens by itself, or `u16::MAX` if nothing will.
    pub fn next_work(&self) -> u16 {
        if self.is_over() {
            NEVER
        } else if self.break_ms > 0 {
            self.break_ms
        } else {
            self.progress.timers.next()
        }
    }

    /// Lets time pass. How it is cut into calls makes no difference.
    pub fn advance(&mut self, game: &Game<impl Cartridge>, mut ms: u16) {
        while ms > 0 && !self.is_over() {
            let slice = ms.min(self.next_work());
            self.progress.events.take();
            self.elapse(game, slice);
            ms -= slice;
        }
    }

    /// `ms` must not go past [`Self::next_work`], and earlier events must have been taken.
    pub(crate) fn elapse(&mut self, game: &Game<impl Cartridge>, ms: u16) {
        if self.break_ms > 0 {
            self.break_ms -= ms;
            if self.break_ms == 0 {
                self.progress.events.add(Event::Moved);
            }
            return;
        }
        let due = self.progress.timers.elapse(ms);
        match &mut self.world {
            World::Lanes(lanes) => lanes.elapse(game, &mut self.progress, ms, due),
            World::Snake(snake) if FULL && due.has(STEP) => snake.step(game, &mut self.progress),
            _ => {}
        }
        self.follow_up(game.rules());
    }

    /// Takes effect at once.
    pub fn act(&mut self, rules: &Rules, action: Action) {
        if self.is_over() || self.break_ms > 0 {
            return;
        }
        self.progress.events.take();
        match &mut self.world {
            World::Lanes(lanes) => lanes.act(rules, &mut self.progress, action),
            World::Snake(snake) if FULL => snake.act(&mut self.progress, action),
            _ => {}
        }
        self.follow_up(rules);
    }

    #[inline(never)]
    fn follow_up(&mut self, rules: &Rules) {
        let events = self.progress.events;
        if events.has(Event::Over) {
            return;
        }
        let mut break_for = events.has(Event::NewLevel).then_some(Break::NewLevel);
        match &mut self.world {
            World::Lanes(lanes) => lanes.follow_up(rules, events),
            World::Snake(_) if FULL && events.has(Event::Hurt) => break_for = Some(Break::LifeLost),
            World::Snake(snake) if FULL && break_for.is_some() => snake.wait(&mut self.progress),
            _ => {}
        }
        if let Some(reason) = break_for {
            self.break_for = reason;
            self.break_ms = BREAK_MS;
        }
    }

    pub(crate) fn on_break(&self) -> Option<Break> {
        (self.break_ms > 0).then_some(self.break_for)
    }

    /// The engine's own state.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Points, or milliseconds when the variant scores time. It stops at `u32::MAX`.
    pub fn score(&self) -> u32 {
        self.progress.score
    }

    /// Lives left, with the one in use.
    pub fn lives(&self) -> u8 {
        self.progress.lives
    }

    /// How often the speed has risen. The level is one more.
    pub fn speed(&self) -> u16 {
        self.progress.rises
    }

    /// How long a step lasts now.
    pub fn step_ms(&self) -> u16 {
        self.progress.step_ms()
    }

    /// Whether it was won or lost.
    pub fn is_over(&self) -> bool {
        self.progress.is_over()
    }

    /// Whether it was won.
    pub fn is_won(&self) -> bool {
        self.is_over() && self.lives() > 0
    }
}
