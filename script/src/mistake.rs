//! What is wrong with a script, and where.

use std::ops::Range;

/// A stretch of a script's text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    /// Its first byte.
    pub start: usize,
    /// The byte after its last.
    pub end: usize,
}

impl Span {
    /// A line of a clean text, from 1, without its margin.
    pub fn of_line(text: &str, line: usize) -> Self {
        let mut start = 0;
        let mut rows = text.split_inclusive('\n').map(|row| {
            start += row.len();
            Self { start: start - row.trim_start().len().max(1), end: start - 1 }
        });
        rows.nth(line.saturating_sub(1)).unwrap_or_default()
    }

    /// From its start to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    /// For cutting it out of the text.
    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }

    /// Where it starts, as an editor counts.
    pub fn place(self, text: &str) -> Place {
        let before = &text[..self.start];
        let row = before.rsplit('\n').next().unwrap_or(before);
        Place { line: 1 + before.matches('\n').count(), column: 1 + row.chars().count() }
    }
}

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character in that line.
    pub column: usize,
}

/// Something that the author has to change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The text to underline.
    pub span: Span,
    /// One or two plain sentences that say what to change.
    pub message: String,
}

impl Mistake {
    pub(crate) fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into() }
    }
}
