//! A script's two tunes for one buzzer: an effect, and the music that waits for it.

use super::{machine::Objects, program::Code};
use crate::variant::Note;

#[derive(Clone, Copy, Debug)]
struct Voice {
    /// A reference, or zero.
    tune: i16,
    played: u16,
}

impl Voice {
    const SILENT: Self = Self::of(0);

    const fn of(tune: i16) -> Self {
        Self { tune, played: 0 }
    }

    /// Zero at the end, which leaves it at the start again.
    #[inline(never)]
    fn next_note(&mut self, objects: Objects<impl Code>) -> u8 {
        let note = objects.byte(objects.find(self.tune), self.played);
        self.played = if note == 0 { 0 } else { self.played + 1 };
        note
    }
}

#[derive(Clone, Debug)]
pub struct Music {
    effect: Voice,
    repeated: Voice,
}

impl Music {
    pub const SILENT: Self = Self { effect: Voice::SILENT, repeated: Voice::SILENT };

    pub fn play(&mut self, tune: i16) {
        self.effect = Voice::of(tune);
    }

    /// Tells whether that is to be heard at once. The tune that is playing plays on.
    pub fn repeat(&mut self, tune: i16) -> bool {
        let is_new = tune != self.repeated.tune;
        if is_new {
            self.repeated = Voice::of(tune);
        }
        is_new && self.effect.tune == 0
    }

    /// An effect that began with the end of the run is its last word.
    pub fn end(&mut self, keeps_effect: bool) {
        self.repeated.tune = 0;
        if !keeps_effect {
            self.effect.tune = 0;
        }
    }

    /// Zero if there is nothing to play.
    pub fn next_note(&mut self, objects: Objects<impl Code>) -> Note {
        let mut note = self.effect.next_note(objects);
        if note == 0 {
            self.effect.tune = 0;
            note = self.repeated.next_note(objects);
        }
        Note(if note == 0 { self.repeated.next_note(objects) } else { note })
    }
}
