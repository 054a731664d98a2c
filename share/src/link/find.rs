//! Finds the code or the name in a link, among what mail and chat have put round it.

use percent_encoding::percent_decode;

use super::{ALPHABET, COLLECTION, FORMAT, LENGTH_LIMIT, LinkError, unseal};
use crate::built_in::{self, BuiltIn};

/// Each filter that a link passes may encode it once more.
const MOST_ENCODINGS: usize = 4;
/// No code is shorter, and nor is a line that one was wrapped to.
const SHORTEST: usize = 8;
/// The most places at which a code is looked for.
const MOST_STARTS: usize = 64;
/// Decoding takes the square of a code's length. This allows for two of the longest.
const MOST_WORK: usize = 2 * LENGTH_LIMIT * LENGTH_LIMIT;

pub fn decoded(text: &str) -> Vec<u8> {
    (0..MOST_ENCODINGS).fold(text.into(), |text: Vec<u8>, _| percent_decode(&text).collect())
}

/// The bytes of the first stretch of letters and digits that has a good checksum.
pub fn sealed(text: &[u8]) -> Option<Vec<u8>> {
    let mut work_left = MOST_WORK;
    let mut attempt = |code: &str| {
        work_left = work_left.checked_sub(code.len() * code.len())?;
        unseal(code)
    };
    if let Some(bytes) = attempt(&letters(fragment(text))) {
        return Some(bytes);
    }
    let pieces: Vec<&[u8]> =
        text.split(|it| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let starts = (0..pieces.len()).filter(|&start| !is_word(pieces[start]));
    starts.take(MOST_STARTS).find_map(|start| {
        // One filter writes `#` as `-23`, and mail as `=23`.
        let first = pieces[start];
        [Some(first), first.strip_prefix(b"23")].into_iter().flatten().find_map(|first| {
            let mut code = letters(first);
            for piece in &pieces[start + 1..] {
                code.push_str(&letters(piece));
                if piece.len() < SHORTEST {
                    break;
                }
            }
            let ends = likely_ends(&code).into_iter().rev().chain([first.len()]);
            ends.filter(|&end| end >= SHORTEST).find_map(|end| attempt(&code[..end]))
        })
    })
}

/// What the code at the start of `digits` holds, if it has one of these lengths, and what came with that.
#[cfg(feature = "script")]
pub fn unwrapped<T: Copy>(
    digits: &str,
    lengths: &[(usize, T)],
) -> Option<(Result<super::Content, LinkError>, T)> {
    let likely = likely_ends(&digits[..digits.len().min(LENGTH_LIMIT)]);
    let mut lengths = lengths.iter().filter(|(length, _)| likely.contains(length));
    lengths.find_map(|&(length, with)| Some((super::content(&unseal(&digits[..length])?), with)))
}

/// The lengths at which the start of `digits` is a number whose top bytes are a format and a kind.
///
/// That is one length in 300, so a code is found quickly even with a word stuck to its end.
fn likely_ends(digits: &str) -> Vec<usize> {
    let (mut top, mut ends) = (0, Vec::new());
    for (length, digit) in (1..).zip(digits.bytes()) {
        top = 62 * top + ALPHABET.bytes().position(|it| it == digit).unwrap_or(0) as u64;
        if top >> 56 != 0 {
            // Rounded up, or a head that zeros follow could come out as one less.
            top = (top >> 8) + 1;
        }
        let head = top >> ((top | 0x100).ilog2() / 8 * 8 - 8);
        if (1..=FORMAT.into()).contains(&(head >> 8)) && head as u8 <= COLLECTION {
            ends.push(length);
        }
    }
    ends
}

/// The built-in game that `text` names, or why it has neither that nor a code.
pub fn named(text: &[u8]) -> Result<&'static BuiltIn, LinkError> {
    let (fragment, code) = (fragment(text), letters(fragment(text)));
    // One filter writes `#` as `*`.
    let after_marks = text.split(|byte| b"#*".contains(byte)).skip(1);
    let mut first_words = after_marks.filter_map(|rest| {
        let word =
            rest.split(|&byte| !byte.is_ascii_alphanumeric() && !b"-_".contains(&byte)).next()?;
        // It may have been wrapped at a hyphen.
        (!word.ends_with(b"-")).then(|| letters(word))
    });
    let is_path = !text.contains(&b'#') && fragment.iter().any(|byte| b"/\\".contains(byte));
    let whole = built_in::find(&code).filter(|_| !is_path);
    whole.or_else(|| first_words.find_map(|word| built_in::find(&word))).ok_or_else(|| {
        let is_name = !fragment.contains(&b'/')
            && !code.is_empty()
            && (fragment.contains(&b'-') || !code.contains(|c: char| c.is_ascii_digit()));
        let is_wordlike = code.bytes().skip(1).filter(u8::is_ascii_uppercase).count() <= 1;
        if is_name && is_wordlike { LinkError::UnknownName } else { LinkError::Damaged }
    })
}

/// From the last `#` to the `?` or `&` after it.
fn fragment(text: &[u8]) -> &[u8] {
    let fragment = text.rsplit(|&byte| byte == b'#').next().unwrap_or_default();
    fragment.split(|byte| b"?&".contains(byte)).next().unwrap_or_default()
}

fn letters(text: &[u8]) -> String {
    text.iter().filter(|byte| byte.is_ascii_alphanumeric()).map(|&byte| char::from(byte)).collect()
}

fn is_word(piece: &[u8]) -> bool {
    piece[0].is_ascii_alphabetic()
        && piece[1..].iter().all(u8::is_ascii_lowercase)
        && piece.len() < 2 * SHORTEST
}
