//! Finds each link in a chat, a mail or a spreadsheet's cells, one at a time.

use std::ops::Range;

use super::sender;
use crate::link::{self, Content, LENGTH_LIMIT, LinkError, find};

/// With white space, these stand around a link and never in one.
const BORDERS: &str = "\"'`<>()[]{}|,;“”‘’«»";
const SHORTEST_CODE: usize = 8;
/// Anything shorter that fails may well be a word, and no code at all.
const SURELY_A_CODE: usize = 24;

/// Something that looks like a link.
pub struct Sighting {
    /// Counted from 1.
    pub line: usize,
    /// The name beside it, or nothing.
    pub sender: String,
    /// As it stands, up to the end of its first line.
    pub link: String,
    /// What it holds.
    pub content: Result<Content, LinkError>,
}

impl Sighting {
    /// Whether it has a good checksum, or is a built-in game's name.
    pub fn is_whole(&self) -> bool {
        !matches!(
            self.content,
            Err(LinkError::Damaged | LinkError::UnknownName | LinkError::TooLong)
        )
    }

    /// Whether it is the address of some other page, with no place for a game in it.
    pub fn is_foreign(&self) -> bool {
        !self.is_whole() && self.link.contains("://") && !self.link.contains(['#', '%'])
    }
}

/// A place in a text.
pub struct Search {
    text: String,
    at: usize,
    line: usize,
    line_start: usize,
    /// Where this line starts, or else where its latest link ends.
    words_from: usize,
    /// The rest of a wrapped link that did not open runs up to here, and is not reported again.
    damaged_up_to: usize,
    /// Whether it has come to anything like a link.
    pub has_sighted: bool,
}

impl Search {
    pub fn new(text: String) -> Self {
        Self {
            text,
            at: 0,
            line: 1,
            line_start: 0,
            words_from: 0,
            damaged_up_to: 0,
            has_sighted: false,
        }
    }

    pub fn bytes_left(&self) -> usize {
        self.text.len() - self.at
    }

    /// Looks at one more word.
    pub fn step(&mut self) -> Option<Sighting> {
        let place = self.next_word();
        let (word, line) = (&self.text[place.clone()], self.line);
        if !is_address(word) && !is_like_a_code(word) {
            return None;
        }
        let (link, mut content) = (word.to_owned(), link::read(word));
        if matches!(content, Err(LinkError::Damaged | LinkError::UnknownName)) {
            let (digits, ends) = self.with_later_lines(&link);
            if let Some((whole, end)) = find::unwrapped(&digits, &ends) {
                content = whole;
                self.move_to(end);
            } else if is_address(&link) {
                self.damaged_up_to = ends.last().map_or(0, |end| end.1);
            } else if link.len() < SURELY_A_CODE || place.start < self.damaged_up_to {
                return None;
            }
        }
        let before = self.text.get(self.words_from..place.start).unwrap_or_default();
        let sender = sender::beside(before, &self.text[self.at..]);
        (self.words_from, self.has_sighted) = (self.at, true);
        Some(Sighting { line, sender, link, content })
    }

    fn next_word(&mut self) -> Range<usize> {
        let is_border = |it: char| it.is_whitespace() || BORDERS.contains(it);
        let start = self.text.len() - self.text[self.at..].trim_start_matches(is_border).len();
        self.move_to(start);
        self.words_from = self.words_from.max(self.line_start);
        let rest = &self.text[start..];
        let is_next_link = |at: usize| {
            // Straight after a mark, it is one address inside another.
            rest[..at].ends_with(|it: char| it.is_ascii_alphanumeric())
                && ["http://", "https://"].iter().any(|it| rest[at..].starts_with(it))
        };
        let end = rest.char_indices().find(|&(at, it)| is_border(it) || is_next_link(at));
        self.at += end.map_or(rest.len(), |end| end.0);
        start..self.at
    }

    fn move_to(&mut self, place: usize) {
        for (at, _) in self.text[self.at..place].match_indices('\n') {
            (self.line, self.line_start) = (self.line + 1, self.at + at + 1);
        }
        self.at = place;
    }

    /// The digits at the end of `word`, with those that mail may have wrapped to later lines. For each
    /// such line, how many there are so far, and where it ends in the text.
    fn with_later_lines(&self, word: &str) -> (String, Vec<(usize, usize)>) {
        let is_digit = |it: char| it.is_ascii_alphanumeric();
        let word = String::from_utf8_lossy(&find::decoded(word)).into_owned();
        // Mail ends a wrapped line with `=`.
        let last = word.trim_end_matches('=').rsplit(|it| !is_digit(it)).next();
        let (mut digits, mut ends) = (last.unwrap_or_default().to_owned(), Vec::new());
        let mut rest = &self.text[self.at..];
        while digits.len() < LENGTH_LIMIT
            && let Some(line) = rest.trim_start_matches(['=', ' ', '\r']).strip_prefix('\n')
        {
            let line = line.trim_start_matches(['>', ' ', '\t']);
            rest = line.trim_start_matches(is_digit);
            if rest.len() == line.len() || rest.starts_with("://") {
                break;
            }
            digits += &line[..line.len() - rest.len()];
            ends.push((digits.len(), self.text.len() - rest.len()));
        }
        (digits, ends)
    }
}

fn is_address(word: &str) -> bool {
    word.contains("://") || word.split_once('#').is_some_and(|(page, _)| page.contains('/'))
}

/// Whether it has a long run of letters and digits with a capital inside, as few words do.
fn is_like_a_code(word: &str) -> bool {
    word.split(|it: char| !it.is_ascii_alphanumeric()).any(|run| {
        run.len() >= SHORTEST_CODE
            && run.bytes().skip(1).any(|byte| byte.is_ascii_uppercase())
            && run.bytes().any(|byte| !byte.is_ascii_uppercase())
    })
}
