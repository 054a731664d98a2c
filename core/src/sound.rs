//! Plays tunes and effects as one square wave.

use crate::{
    rom::{Rom, rom},
    variant::{Note, TUNE_NOTES},
};

/// Half a period of each semitone from C3 to B3, with A3 at 220 Hz, in units of 16 us.
const HALF_PERIODS: Rom = rom!(&[239, 225, 213, 201, 190, 179, 169, 159, 150, 142, 134, 127]);

/// The silence that ends each note, so that two of one pitch are heard as two.
const GAP_MS: u16 = 10;

/// A square wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// The time from one edge to the next.
    pub half_period_us: u16,
}

/// Two notes that every variant shares.
#[derive(Clone, Copy)]
pub struct Effect([Note; 2]);

impl Effect {
    pub const CLICK: Self = Self([Note::new(37, 1), Note(0)]);
    pub const SHOT: Self = Self([Note::new(49, 1), Note::new(42, 1)]);
    pub const HURT: Self = Self([Note::new(11, 2), Note::new(4, 4)]);
}

#[derive(Clone, Debug)]
pub struct Sound {
    /// What is left to play.
    notes: [u8; TUNE_NOTES],
    /// Zero between notes.
    pitch: u8,
}

impl Sound {
    pub const SILENT: Self = Self { notes: [0; TUNE_NOTES], pitch: 0 };

    /// Stops, and gives the place for the next tune.
    pub fn rewind(&mut self) -> &mut [u8; TUNE_NOTES] {
        self.pitch = 0;
        &mut self.notes
    }

    pub fn load_effect(&mut self, Effect([first, second]): Effect) {
        self.rewind()[..3].copy_from_slice(&[first.0, second.0, 0]);
    }

    pub fn load_note(&mut self, note: Note) {
        self.rewind()[..2].copy_from_slice(&[note.0, 0]);
    }

    /// Whether the last note and its gap have been played.
    pub fn is_spent(&self) -> bool {
        self.pitch == 0 && self.notes[0] == 0
    }

    /// Goes on to the next note or gap and gives its length, or zero at the end.
    pub fn play_on(&mut self) -> u16 {
        if core::mem::take(&mut self.pitch) != 0 {
            return GAP_MS;
        }
        let note = Note(self.notes[0]);
        if note.0 == 0 {
            return 0;
        }
        for at in 1..TUNE_NOTES {
            self.notes[at - 1] = self.notes[at];
        }
        self.notes[TUNE_NOTES - 1] = 0;
        self.pitch = note.pitch();
        u16::from(note.beats()) * Note::BEAT_MS - GAP_MS
    }

    pub fn tone(&self) -> Option<Tone> {
        let semitone = self.pitch.checked_sub(Note::LOWEST).filter(|_| self.pitch != Note::REST)?;
        let in_lowest_octave = 16 * u16::from(HALF_PERIODS.get((semitone % 12).into())?);
        Some(Tone { half_period_us: in_lowest_octave >> (semitone / 12) })
    }
}
