//! What happened in a run, for the console to sound and report.

#[derive(Clone, Copy)]
pub enum Event {
    Scored = 1,
    /// A wave passed, a kill, a pickup or a fruit.
    Feat = 2,
    Fired = 4,
    /// A life was lost, but not the last.
    Hurt = 8,
    NewLevel = 16,
    BossDue = 32,
    /// The picture may have changed.
    Moved = 64,
    /// Unlike the others, this one stays.
    Over = 128,
}

#[derive(Clone, Copy, Debug)]
pub struct Events(u8);

impl Events {
    pub const NONE: Self = Self(0);

    pub fn add(&mut self, event: Event) {
        self.0 |= event as u8;
    }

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
