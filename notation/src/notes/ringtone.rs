//! Ringtones in RTTTL, such as `Hop:d=8,o=5,b=150:c,e,4g,p,16f#6,4a.`

use super::{Tone, each_tone, natural};
use crate::excerpt;

/// What a note has if it does not say.
struct Usual {
    /// The part of a whole note.
    division: u32,
    octave: u32,
    /// Quarter notes a minute.
    tempo: u32,
}

/// None if `text` is not meant as a ringtone. It may be in the quotes that a sketch gives it.
pub fn read(text: &str) -> Option<Result<Vec<Tone>, String>> {
    let text = text.split('"').find(|part| part.matches(':').count() >= 2).unwrap_or(text);
    let text: String = text.to_ascii_lowercase().split_whitespace().collect();
    let (head, notes) = text.rsplit_once(':')?;
    let settings = head.rsplit(':').next()?;
    let is_setting = |it: &str| matches!(it.as_bytes(), [b'a'..=b'z', b'=', ..]);
    (is_setting(settings) || head.ends_with(':')).then(|| tones(settings, notes))
}

fn tones(settings: &str, notes: &str) -> Result<Vec<Tone>, String> {
    let mut usual = Usual { division: 4, octave: 6, tempo: 63 };
    for setting in settings.split(',').filter(|setting| !setting.is_empty()) {
        let pair = setting.split_once('=').and_then(|(name, it)| Some((name, it.parse().ok()?)));
        match pair {
            Some(("d", division @ 1..=64)) => usual.division = division,
            Some(("o", octave @ 0..=9)) => usual.octave = octave,
            Some(("b", tempo @ 1..=9999)) => usual.tempo = tempo,
            // Loops and styles, which a buzzer does without.
            Some(("l" | "s", _)) => {}
            _ => {
                let setting = excerpt(setting);
                return Err(format!(
                    "has \"{setting}\", where a ringtone has the likes of d=4,o=5,b=120"
                ));
            }
        }
    }
    let words = notes.split(',').filter(|word| !word.is_empty());
    each_tone(words, &|word| tone(word, &usual), "a ringtone's notes are like c, 8f#6 or 4p")
}

/// The dot is found both before and after the octave, and the sharp on both sides of the letter.
fn tone(word: &str, usual: &Usual) -> Option<Tone> {
    let bare = word.replace(['.', '#', '_'], "");
    let (division, rest) = bare.split_at(bare.find(|c: char| !c.is_ascii_digit())?);
    let (letter, octave) = rest.split_at_checked(1)?;
    let number = |text: &str, usual| if text.is_empty() { Some(usual) } else { text.parse().ok() };
    let division = number(division, usual.division).filter(|it| (1..=64).contains(it))?;
    let octave = number(octave, usual.octave).filter(|&it| it <= 9)? as i32;
    let sharp = i32::from(word.contains(['#', '_']));
    let pitch = match letter {
        "p" => None,
        _ => Some(12 * octave + natural(letter.replace('h', "b").as_bytes()[0])? + sharp),
    };
    let quarters = if word.contains('.') { 6 } else { 4 };
    Some(Tone { pitch, ms: quarters * 60_000 / usual.tempo / division })
}
