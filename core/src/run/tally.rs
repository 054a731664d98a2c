//! How a run stands, for the console to show, sound and report.

/// What every engine keeps count of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// What a record is made of. It stops at `u32::MAX`.
    pub score: u32,
    /// The score as it is shown during play, where time counts in whole seconds.
    pub points: u32,
    /// With the one in use. A run that is over with any left was won.
    pub lives: u8,
    /// How often the speed has risen. The level is one more.
    pub speed: u16,
    /// What has just happened.
    pub events: Events,
    /// What the console writes across the game.
    pub banner: Banner,
}

impl Tally {
    /// Before any run.
    pub const NONE: Self =
        Self { score: 0, points: 0, lives: 0, speed: 0, events: Events(0), banner: Banner::None };

    /// Whether the run was won or lost.
    pub fn is_over(&self) -> bool {
        self.events.has(Event::Over)
    }

    /// Whether it was won.
    pub fn is_won(&self) -> bool {
        self.is_over() && self.lives > 0
    }
}

/// Why play stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banner {
    /// It does not.
    None,
    /// A new level is about to begin.
    Level,
    /// A life was lost.
    Lives,
}

/// Something that happened in a run.
#[derive(Clone, Copy)]
pub enum Event {
    /// The score rose.
    Scored = 1,
    /// Something was earned, and not merely by lasting.
    Feat = 2,
    /// The player shot.
    Fired = 4,
    /// A life was lost, but not the last.
    Hurt = 8,
    /// A level began.
    NewLevel = 16,
    /// The picture may have changed.
    Moved = 32,
    /// The run ended. Unlike the others, this one stays.
    Over = 64,
    /// The run began a tune of its own.
    Played = 128,
}

/// A set of events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Events(u8);

impl Events {
    /// Notes one.
    pub fn add(&mut self, event: Event) {
        self.0 |= event as u8;
    }

    /// Whether it has been noted.
    pub fn has(self, event: Event) -> bool {
        self.0 & event as u8 != 0
    }

    /// The events since the last call.
    pub fn take(&mut self) -> Self {
        let events = *self;
        self.0 &= Event::Over as u8;
        events
    }
}
