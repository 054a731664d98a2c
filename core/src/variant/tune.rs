//! Tunes as a variant stores them.

/// The most notes in a tune.
pub const TUNE_NOTES: usize = 16;

/// When a tune plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// As a run starts, and with each new level.
    Start,
    /// For a wave, a kill, a pickup or a fruit.
    Point,
    /// After the last life.
    GameOver,
    /// After a win.
    Win,
}

impl Tune {
    /// Every tune.
    pub const ALL: [Self; 4] = [Self::Start, Self::Point, Self::GameOver, Self::Win];

    /// Its name in files.
    pub fn key(self) -> &'static str {
        ["start", "point", "game_over", "win"][self as usize]
    }
}

/// A pitch in the low six bits and a length in the top two. Zero ends a tune.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note(pub u8);

impl Note {
    /// The pitch of C3, the lowest. Each semitone adds one.
    pub const LOWEST: u8 = 1;
    /// The pitch of C8, the highest.
    pub const HIGHEST: u8 = 61;
    /// The pitch of silence.
    pub const REST: u8 = 63;
    /// The shortest length. The others are two, four and eight times as long.
    pub const BEAT_MS: u16 = 50;

    /// `beats` is 1, 2, 4 or 8.
    pub const fn new(pitch: u8, beats: u8) -> Self {
        Self((beats.trailing_zeros() as u8) << 6 | pitch)
    }

    /// From [`Self::LOWEST`] to [`Self::HIGHEST`], or [`Self::REST`].
    pub fn pitch(self) -> u8 {
        self.0 & 63
    }

    /// Its length: 1, 2, 4 or 8.
    pub fn beats(self) -> u8 {
        1 << (self.0 >> 6)
    }
}
