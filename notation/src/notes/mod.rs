//! Tunes as text, such as `C5 F#4:1 -:4`: a pitch or a rest, and its beats if they are not two.
//!
//! Ringtones and the melodies of Arduino sketches are read too.

mod melody;
mod ringtone;

use dotcade_core::variant::{Note, TUNE_NOTES};

use crate::excerpt;

/// The most bytes of text to look through.
pub const LENGTH_LIMIT: usize = 20_000;

const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const LOWEST_OCTAVE: u8 = 3;
const BEATS: [u8; 4] = [1, 2, 4, 8];
const USUAL_BEATS: u8 = 2;
/// C3 and C8, in semitones above C0.
const LOWEST: i32 = 12 * LOWEST_OCTAVE as i32;
const HIGHEST: i32 = LOWEST + (Note::HIGHEST - Note::LOWEST) as i32;

/// As much of a tune as a game can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Up to [`TUNE_NOTES`].
    pub notes: Vec<Note>,
    /// How many notes the text has.
    pub length: usize,
    /// Whether notes were moved by whole octaves, to lie between C3 and C8.
    pub is_moved: bool,
}

impl Reading {
    /// Sentences on what was changed to make it fit, if anything was.
    pub fn remark(&self) -> Option<String> {
        let cut =
            format!("The tune has {} notes, so only the first {TUNE_NOTES} are kept.", self.length);
        let moved = "Notes were moved by whole octaves, as the buzzer plays only C3 to C8.";
        match (self.length > TUNE_NOTES, self.is_moved) {
            (true, true) => Some(format!("{cut} {moved}")),
            (true, false) => Some(cut),
            (false, true) => Some(moved.into()),
            (false, false) => None,
        }
    }
}

/// A note of any pitch and length.
#[derive(Clone, Copy)]
struct Tone {
    /// Semitones above C0, or none for a rest.
    pitch: Option<i32>,
    ms: u32,
}

impl Tone {
    const USUAL_MS: u32 = USUAL_BEATS as u32 * Note::BEAT_MS as u32;
}

/// Reads notes as files have them, a ringtone (RTTTL), or a sketch's list of `NOTE_C4` or of hertz.
///
/// Each note gets the nearest length. The error is the rest of a sentence about the tune.
pub fn read(text: &str) -> Result<Reading, String> {
    read_up_to(TUNE_NOTES, text)
}

/// As [`read`], for a script, whose tunes have no limit of their own.
pub fn parse_any_length(text: &str) -> Result<Vec<Note>, String> {
    read_up_to(usize::MAX, text).map(|reading| reading.notes)
}

fn read_up_to(most: usize, text: &str) -> Result<Reading, String> {
    if text.len() > LENGTH_LIMIT {
        return Err(format!(
            "is over {LENGTH_LIMIT} characters, and the most is {TUNE_NOTES} notes"
        ));
    }
    let text = &text.replace('♯', "#").replace('♭', "b").replace(['–', '—'], "-");
    let mut tones = match ringtone::read(text) {
        Some(tones) => tones?,
        None if melody::is_meant(text) => melody::read(text)?,
        None => own_notation(text)?,
    };
    let length = tones.len();
    tones.truncate(most);

    // The tune moves as a whole, and only a note that still sticks out moves alone.
    let pitches = || tones.iter().filter_map(|tone| tone.pitch);
    let lift = |pitch: i32| 12 * (octaves_in(LOWEST - pitch) - octaves_in(pitch - HIGHEST));
    let shift = pitches().min().map_or(0, lift).max(0) + pitches().max().map_or(0, lift).min(0);
    let note = |tone: &Tone| {
        let pitch = tone.pitch.map(|pitch| pitch + shift + lift(pitch + shift));
        let pitch = pitch.map_or(Note::REST, |pitch| Note::LOWEST + (pitch - LOWEST) as u8);
        Note::new(pitch, nearest_beats(tone.ms))
    };
    let is_moved = pitches().any(|pitch| lift(pitch) != 0);
    Ok(Reading { notes: tones.iter().map(note).collect(), length, is_moved })
}

/// As [`read`], but a tune that is too long is refused, with its start written out.
pub fn parse(text: &str) -> Result<Vec<Note>, String> {
    let Reading { notes, length, .. } = read(text)?;
    if length > TUNE_NOTES {
        let start = format(notes.into_iter());
        return Err(format!(
            "has {length} notes, and the most is {TUNE_NOTES}; its start is \"{start}\""
        ));
    }
    Ok(notes)
}

fn octaves_in(semitones: i32) -> i32 {
    (semitones.max(0) + 11) / 12
}

/// Nearest by ratio, as the ear has it: the border lies at 1.41 times the shorter.
fn nearest_beats(ms: u32) -> u8 {
    let is_long_enough =
        |&beats: &u8| ms <= u32::from(beats) * u32::from(Note::BEAT_MS) * 141 / 100;
    BEATS.into_iter().find(is_long_enough).unwrap_or(BEATS[BEATS.len() - 1])
}

fn own_notation(text: &str) -> Result<Vec<Tone>, String> {
    let tone = |word: &str| {
        let (name, beats) = match word.split_once(':') {
            Some((name, beats)) => (name, beats.parse().ok().filter(|it| BEATS.contains(it))?),
            None => (word, USUAL_BEATS),
        };
        let pitch =
            named_pitch(name).filter(|it| it.is_none_or(|it| (LOWEST..=HIGHEST).contains(&it)))?;
        Some(Tone { pitch, ms: u32::from(beats) * u32::from(Note::BEAT_MS) })
    };
    let words = text.split(|c: char| c.is_whitespace() || ",|".contains(c));
    let advice = "write C3 to C8 or -, then :1, :2, :4 or :8, as in F#5:4";
    each_tone(words.filter(|word| !word.is_empty()), &tone, advice)
}

fn each_tone<'a>(
    words: impl Iterator<Item = &'a str>,
    tone: &dyn Fn(&str) -> Option<Tone>,
    advice: &str,
) -> Result<Vec<Tone>, String> {
    let bad = |place: usize, word| {
        format!("has a bad note at place {place}, \"{}\"; {advice}", excerpt(word))
    };
    (1..).zip(words).map(|(place, word)| tone(word).ok_or_else(|| bad(place, word))).collect()
}

/// The pitch of `F#5`, `FS5`, `Gb5` or `NOTE_FS5`; or none, of a rest.
fn named_pitch(name: &str) -> Option<Option<i32>> {
    let name = name.to_ascii_uppercase();
    let name = name.strip_prefix("NOTE_").unwrap_or(&name);
    let (letter, shift, octave) = match *name.as_bytes() {
        _ if ["-", "0", "R", "P", "REST", "PAUSE"].contains(&name) => return Some(None),
        [letter, octave] => (letter, 0, octave),
        [letter, b'#' | b'S', octave] | [letter, octave, b'#'] => (letter, 1, octave),
        [letter, b'B', octave] => (letter, -1, octave),
        _ => return None,
    };
    Some(Some(12 * char::from(octave).to_digit(10)? as i32 + natural(letter)? + shift))
}

/// The semitones from C up to the note with this letter.
fn natural(letter: u8) -> Option<i32> {
    let place = NAMES.iter().position(|name| name.as_bytes() == [letter.to_ascii_uppercase()])?;
    Some(place as i32)
}

/// The text that [`parse`] reads back as `notes`.
pub fn format(notes: impl Iterator<Item = Note>) -> String {
    let word = |note: Note| {
        let semitone = note.pitch() - Note::LOWEST;
        let name = match note.pitch() {
            Note::REST => "-".into(),
            _ => format!("{}{}", NAMES[usize::from(semitone % 12)], LOWEST_OCTAVE + semitone / 12),
        };
        if note.beats() == USUAL_BEATS { name } else { format!("{name}:{}", note.beats()) }
    };
    notes.map(word).collect::<Vec<_>>().join(" ")
}
