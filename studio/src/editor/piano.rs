//! The keyboard that tunes are played in on.

use std::ops::RangeInclusive;

use dotcade_core::variant::Note;

/// Its octave, and the length of its notes.
#[derive(Clone, Copy, Debug)]
pub struct Piano {
    /// One of [`Self::OCTAVES`].
    pub octave: u8,
    /// 1, 2, 4 or 8.
    pub beats: u8,
}

impl Default for Piano {
    fn default() -> Self {
        Self { octave: 5, beats: 2 }
    }
}

impl Piano {
    /// It has a key for each semitone.
    pub const KEYS: u8 = 12;
    /// Those that the buzzer plays whole.
    pub const OCTAVES: RangeInclusive<u8> = 3..=7;

    /// That of the key at `semitone`, or else a rest.
    pub(crate) fn note(self, semitone: Option<u8>) -> Note {
        let first = Note::LOWEST + Self::KEYS * (self.octave - Self::OCTAVES.start());
        Note::new(semitone.map_or(Note::REST, |semitone| first + semitone), self.beats)
    }
}
