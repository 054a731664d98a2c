//! A script's text as its differences from a built-in one's, which makes the link to a remix short.

use std::collections::{HashMap, HashSet};

use dotcade_script::syntax::MAX_TEXT_BYTES;

use super::sources;
use crate::link::LinkError;

/// New bytes, then how far to move in the source, then how many bytes to copy from there.
type Step<'a> = (&'a [u8], isize, usize);

/// A copy of fewer bytes would save next to nothing.
const SHORTEST_COPY: usize = 8;
/// Rows of a picture are much alike, so there may be many places to copy from. These many are tried.
const MOST_TRIED: usize = 32;

/// Nothing, if `text` has few lines of any built-in script. `title` is as the LCDs show it.
pub fn write(title: &str, text: &str) -> Option<Vec<u8>> {
    let lines: HashSet<_> = text.lines().collect();
    let likeness = |source: &str| -> usize {
        source.lines().filter(|line| lines.contains(line)).map(str::len).sum()
    };
    let ranked = sources::all().map(|source| (likeness(source.text), source));
    let (_, source) = ranked.max_by_key(|it| it.0).filter(|it| it.0 > text.len() / 8)?;
    let steps = steps(source.text.as_bytes(), text.as_bytes());
    // The title nearly always stands in the text, and is then told by its place there.
    let title = text.find(title).map(|at| (at, title.len())).ok_or(title);
    postcard::to_allocvec(&(source.checksum.to_le_bytes(), title, steps)).ok()
}

/// The title and the text.
pub fn read(bytes: &[u8]) -> Result<(String, String), LinkError> {
    let (checksum, title, steps): (_, Result<(usize, usize), &str>, Vec<Step>) =
        postcard::from_bytes(bytes).map_err(|_| LinkError::Damaged)?;
    let source = sources::all().find(|source| source.checksum == u32::from_le_bytes(checksum));
    let text = follow(&steps, source.ok_or(LinkError::Newer)?.text.as_bytes());
    let text = text.ok_or(LinkError::Damaged)?;
    let title = title.map_or_else(Some, |(at, length)| text.get(at..)?.get(..length));
    Ok((title.ok_or(LinkError::Damaged)?.into(), text))
}

fn follow(steps: &[Step], source: &[u8]) -> Option<String> {
    let (mut text, mut at) = (Vec::new(), 0_usize);
    for &(new, jump, length) in steps {
        at = at.checked_add_signed(jump)?;
        text.extend([new, source.get(at..)?.get(..length)?].concat());
        at += length;
        if text.len() > MAX_TEXT_BYTES {
            return None;
        }
    }
    String::from_utf8(text).ok()
}

/// Takes the longest copy that it finds at each place in `text`.
fn steps<'a>(source: &[u8], text: &'a [u8]) -> Vec<Step<'a>> {
    let mut places: HashMap<_, Vec<_>> = HashMap::new();
    for (place, start) in source.windows(SHORTEST_COPY).enumerate() {
        places.entry(start).or_default().push(place);
    }
    let (mut steps, mut done, mut at, mut in_source) = (Vec::new(), 0, 0, 0);
    while let Some(start) = text.get(at..at + SHORTEST_COPY) {
        let places = places.get(start).map_or(&[][..], Vec::as_slice);
        let (behind, ahead) = places.split_at(places.partition_point(|&place| place < in_source));
        let alike = |place| (text[at..].iter().zip(&source[place..])).take_while(|(a, b)| a == b);
        let copies = ahead.iter().chain(behind).take(MOST_TRIED).map(|&it| (it, alike(it).count()));
        let Some((place, length)) = copies.max_by_key(|copy| copy.1) else {
            at += 1;
            continue;
        };
        steps.push((&text[done..at], place as isize - in_source as isize, length));
        (done, at, in_source) = (at + length, at + length, place + length);
    }
    steps.extend((done < text.len()).then(|| (&text[done..], 0, 0)));
    steps
}
