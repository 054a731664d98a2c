//! Places in a text. We count bytes, and a browser counts UTF-16 units.

use dotcade_share::script::Span;

/// The units before the byte `at`.
pub fn units(text: &str, at: usize) -> usize {
    text[..text.floor_char_boundary(at)].encode_utf16().count()
}

/// The bytes before the unit `at`.
pub fn bytes(text: &str, at: usize) -> usize {
    let mut units = 0;
    let is_past = |letter: char| {
        units += letter.len_utf16();
        units > at
    };
    text.find(is_past).unwrap_or(text.len())
}

/// The least that must go from `old` in one piece, and what must come in its place, to make it `new`.
pub fn difference<'a>(old: &str, new: &'a str) -> (Span, &'a str) {
    let alike = |(old, new): (char, char)| (old == new).then(|| old.len_utf8());
    let start: usize = old.chars().zip(new.chars()).map_while(alike).sum();
    let ends = old[start..].chars().rev().zip(new[start..].chars().rev());
    let tail: usize = ends.map_while(alike).sum();
    (Span { start, end: old.len() - tail }, &new[start..new.len() - tail])
}
