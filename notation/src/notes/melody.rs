//! The melodies of Arduino sketches: lists of `NOTE_C4` or of hertz, or calls of `tone`.

use super::{Tone, each_tone, named_pitch};
use crate::{
    excerpt,
    sketch::{self, List},
};

const ADVICE: &str = "a sketch's notes are like NOTE_FS5, or 740 in hertz, or 0 for a rest";
/// A length up to this is a part of a whole note, and one above it is in ms.
const MOST_DIVISION: u32 = 32;

/// Whether `text` is from a sketch, and not in the notation of files.
pub fn is_meant(text: &str) -> bool {
    let is_hertz = |word: &str| word.parse::<u32>().is_ok();
    text.contains(['{', '[', '('])
        || text.to_ascii_uppercase().contains("NOTE_")
        || text
            .split([',', ' ', '\n'])
            .map(str::trim)
            .find(|it| !["", "0"].contains(it))
            .is_some_and(is_hertz)
}

pub fn read(text: &str) -> Result<Vec<Tone>, String> {
    let lists = sketch::lists(text);
    let is_hertz =
        |list: &&List| !is_lengths(list) && list.items().any(|it| pitch(it).flatten().is_some());
    let calls = calls(text);
    let list = lists.iter().find(is_named).or_else(|| lists.iter().find(is_hertz));
    let list = match list {
        Some(list) if calls.is_empty() || !list.name.is_empty() => list,
        _ if !calls.is_empty() => return Ok(calls),
        _ => return Err(format!("has no notes that can be found; {ADVICE}")),
    };

    let (notes, lengths) = notes_and_lengths(list, &lists);
    let tone = |item: &str| Some(Tone { pitch: pitch(item)?, ms: Tone::USUAL_MS });
    let mut tones = each_tone(notes.into_iter(), &tone, ADVICE)?;
    if !lengths.is_empty() && lengths.len() != tones.len() {
        return Err(format!("has {} notes, but {} lengths", tones.len(), lengths.len()));
    }
    // Without a tempo, a whole note lasts a second, as in the Arduino's own example.
    let tempo =
        ["tempo", "bpm"].iter().flat_map(|it| sketch::numbers_named(text, it)).find(|&it| it > 0);
    let whole_ms = tempo.map_or(1000.0, |tempo| 240_000.0 / tempo as f32);
    for (tone, length) in tones.iter_mut().zip(lengths) {
        tone.ms = match number(length) {
            Some(ms) if ms > MOST_DIVISION as f32 => ms,
            Some(division @ 1.0..) => whole_ms / division,
            // A minus sign stands for a dot.
            Some(division @ ..=-1.0) => 1.5 * whole_ms / -division,
            _ => {
                return Err(format!(
                    "has \"{}\" as a length; write 4 for a quarter note, or ms",
                    excerpt(length)
                ));
            }
        } as u32;
    }
    Ok(tones)
}

/// The lengths stand between the notes of `list`, or in another of the `lists`, or nowhere.
fn notes_and_lengths<'a>(list: &List, lists: &'a [List]) -> (Vec<&'a str>, Vec<&'a str>) {
    // A table has a list for each note.
    let table = lists.iter().filter(|other| other.name == list.name);
    let items: Vec<&str> = table.flat_map(List::items).collect();
    let seconds = || items.iter().copied().skip(1).step_by(2);
    let is_paired = items.len().is_multiple_of(2)
        && seconds().all(|item| number(item).is_some_and(|it| it != 0.0))
        && (is_named(&list) || seconds().all(|item| pitch(item).is_none()));
    if is_paired {
        (items.iter().copied().step_by(2).collect(), seconds().collect())
    } else {
        let is_beside = |other: &&List| {
            other.name != list.name
                && other.items().count() == items.len()
                && other.items().all(|it| number(it).is_some())
        };
        let lengths = lists
            .iter()
            .find(is_lengths)
            .filter(|it| it.name != list.name)
            .or_else(|| lists.iter().find(is_beside));
        (items.clone(), lengths.map_or(Vec::new(), |list| list.items().collect()))
    }
}

fn is_named(list: &&List) -> bool {
    list.items().any(|item| named_pitch(unquoted(item)).flatten().is_some())
}

fn is_lengths(list: &&List) -> bool {
    let name = list.name.to_ascii_lowercase();
    ["dur", "tempo", "beat", "length", "time", "rhythm"].iter().any(|it| name.contains(it))
}

/// Each `tone(pin, pitch)` or `tone(pin, pitch, ms)`. Without a length, it lasts for the next `delay`.
fn calls(text: &str) -> Vec<Tone> {
    let code = sketch::without_comments(text, true);
    let call = |after: &str| {
        let (arguments, after) = after.split_once(')')?;
        let mut arguments = arguments.split(',').skip(1).map(str::trim);
        let pitch = pitch(arguments.next()?)?;
        let delay = || after.split_once("delay(")?.1.split(')').next();
        let ms = arguments.next().or_else(delay).and_then(|ms| ms.trim().parse().ok());
        Some(Tone { pitch, ms: ms.unwrap_or(Tone::USUAL_MS) })
    };
    code.split("tone(").skip(1).map(call).collect::<Option<_>>().unwrap_or_default()
}

/// A whole number, which may have a sign.
fn number(item: &str) -> Option<f32> {
    item.parse::<i16>().ok().map(f32::from)
}

/// Of a name, or of a frequency that `tone` can play; or none, of a rest.
fn pitch(item: &str) -> Option<Option<i32>> {
    const A4: (f32, i32) = (440.0, 57);
    named_pitch(unquoted(item)).or_else(|| {
        let hertz = number(item).filter(|&hertz| hertz > MOST_DIVISION as f32)?;
        Some(Some(A4.1 + (12.0 * (hertz / A4.0).log2()).round() as i32))
    })
}

fn unquoted(item: &str) -> &str {
    item.trim_matches(['"', '\''])
}
