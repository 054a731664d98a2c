//! What a player does in a run.

use crate::input::Key;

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
    /// Up was let go. Only an engine that asks for releases hears of this and those below.
    UpReleased,
    /// Down was let go.
    DownReleased,
    /// Left was let go.
    LeftReleased,
    /// Right was let go.
    RightReleased,
    /// The button was let go.
    ButtonReleased,
}

impl Action {
    /// Every action, in the order of their numbers.
    pub const ALL: [Self; 13] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Previous,
        Self::Next,
        Self::Cycle,
        Self::Fire,
        Self::UpReleased,
        Self::DownReleased,
        Self::LeftReleased,
        Self::RightReleased,
        Self::ButtonReleased,
    ];

    /// Whether it is the letting go of a key.
    pub fn is_release(self) -> bool {
        self as u8 > Self::Fire as u8
    }

    /// Letting go of `key`, if that is one that a game can use.
    pub fn release_of(key: Key) -> Option<Self> {
        match key {
            Key::Up => Some(Self::UpReleased),
            Key::Down => Some(Self::DownReleased),
            Key::Left => Some(Self::LeftReleased),
            Key::Right => Some(Self::RightReleased),
            Key::Button => Some(Self::ButtonReleased),
            Key::Pause | Key::Menu => None,
        }
    }
}
