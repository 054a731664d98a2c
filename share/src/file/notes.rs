//! Tunes as text, such as `C5 F#4:1 -:4`: a pitch or a rest, and its beats if they are not two.

use dotcade_core::variant::{Note, TUNE_NOTES};

const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const LOWEST_OCTAVE: u8 = 3;
const USUAL_BEATS: u8 = 2;

/// The error is the rest of a sentence about the tune.
pub fn parse(text: &str) -> Result<Vec<Note>, String> {
    let words: Vec<&str> =
        text.split([' ', '\t', '\r', '\n', ',']).filter(|word| !word.is_empty()).collect();
    if words.len() > TUNE_NOTES {
        return Err(format!("has {} notes, and the most is {TUNE_NOTES}", words.len()));
    }
    let explain = |place: usize| {
        format!(
            "has a bad note at place {place}; write C3 to C8 or -, then :1, :2, :4 or :8, as in F#5:4"
        )
    };
    words.iter().zip(1..).map(|(word, place)| note(word).ok_or_else(|| explain(place))).collect()
}

fn note(word: &str) -> Option<Note> {
    let (pitch_name, beats) = match word.split_once(':') {
        Some((name, beats)) => {
            (name, beats.parse().ok().filter(|beats| [1, 2, 4, 8].contains(beats))?)
        }
        None => (word, USUAL_BEATS),
    };
    Some(Note::new(if pitch_name == "-" { Note::REST } else { pitch(pitch_name)? }, beats))
}

fn pitch(name: &str) -> Option<u8> {
    let (letter, shift, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let natural = NAMES.iter().position(|name| name.as_bytes() == [letter.to_ascii_uppercase()])?;
    let octaves = i32::from(octave) - i32::from(b'0' + LOWEST_OCTAVE);
    let pitch =
        u8::try_from(i32::from(Note::LOWEST) + 12 * octaves + natural as i32 + shift).ok()?;
    (Note::LOWEST..=Note::HIGHEST).contains(&pitch).then_some(pitch)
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
