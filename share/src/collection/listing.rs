//! A collection as it is kept and passed on: its name and its codes, none of them opened yet.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{MOST_GAMES, MOST_SCORES, NAME_LIMIT, SENDER_LIMIT, tidy};
use crate::link::{self, CODE_LIMIT, COLLECTION, FORMAT, LinkError};

/// Starts its first line, and is followed by the format's number and the name.
const MARK: &str = "dotcade-collection ";
const TEXT_FORMAT: &str = "1";

/// A game or a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The code of its own link.
    pub code: String,
    /// Who it came from, or nothing.
    pub sender: String,
}

/// All that is stored of a collection.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// What it is called.
    pub name: String,
    /// The games in their order, and then the runs.
    pub entries: Vec<Entry>,
}

impl Listing {
    /// As lines that mean nothing in HTML, so that they can stand in a page as they are.
    pub fn text(&self) -> String {
        let line = |start: &str, words| {
            format!("{start} {}", utf8_percent_encode(words, NON_ALPHANUMERIC))
                .trim_end()
                .to_owned()
        };
        let first = line(&format!("{MARK}{TEXT_FORMAT}"), &self.name) + "\n";
        self.entries.iter().fold(first, |text, it| text + &line(&it.code, &it.sender) + "\n")
    }

    /// Reads [`Self::text`], if `file` has such lines, as a saved page does.
    pub fn from_text(file: &str) -> Option<Result<Self, LinkError>> {
        let mut lines = file.lines().map(str::trim).skip_while(|line| !line.starts_with(MARK));
        let (format, name) = parts(&lines.next()?[MARK.len()..]);
        if format != TEXT_FORMAT {
            return Some(Err(LinkError::Newer));
        }
        let is_code = |code: &str| code.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let entries = lines.filter(|line| !line.is_empty()).map(parts);
        let entries = entries.take_while(|(code, _)| is_code(code));
        Some(Self::checked(&name, entries.map(|(code, sender)| (code.into(), sender))))
    }

    /// Whether it is short enough for a link. This is much quicker than making one.
    pub fn fits_a_link(&self) -> bool {
        // A byte takes under 1.35 digits. A code's checksum is dropped, which pays for two lengths.
        let digits = |text: &str| (text.len() * 27).div_ceil(20);
        let entries = self.entries.iter().map(|entry| entry.code.len() + digits(&entry.sender));
        const ENVELOPE_DIGITS: usize = 16;
        ENVELOPE_DIGITS + digits(&self.name) + entries.sum::<usize>() <= CODE_LIMIT
    }

    /// The code of its link, if it fits one.
    pub fn code(&self) -> Option<String> {
        let entries = self.fits_a_link().then_some(&self.entries)?.iter();
        let entries = entries.filter_map(|it| Some((link::unsealed(&it.code)?, &*it.sender)));
        let body = postcard::to_allocvec(&(&*self.name, Vec::from_iter(entries))).ok()?;
        Some(link::seal_as(FORMAT, COLLECTION, &body))
    }

    pub(crate) fn from_body(body: &[u8]) -> Result<Self, LinkError> {
        let (name, entries): (&str, Vec<(&[u8], &str)>) =
            postcard::from_bytes(body).map_err(|_| LinkError::Damaged)?;
        Self::checked(name, entries.iter().map(|(it, sender)| (link::sealed(it), (*sender).into())))
    }

    fn checked(
        name: &str,
        entries: impl Iterator<Item = (String, String)>,
    ) -> Result<Self, LinkError> {
        const MOST: usize = MOST_GAMES + MOST_SCORES;
        let entries = entries.map(|(code, it)| Entry { code, sender: tidy(&it, SENDER_LIMIT) });
        let entries: Vec<_> = entries.take(MOST + 1).collect();
        let is_known = entries.len() <= MOST;
        is_known.then(|| Self { name: tidy(name, NAME_LIMIT), entries }).ok_or(LinkError::Newer)
    }
}

/// A line's first word, and the words that follow it.
fn parts(line: &str) -> (&str, String) {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    (first, percent_decode_str(rest).decode_utf8_lossy().into())
}
