//! Where blocks open and close, from the space before each line.

use super::token::Kind;

const MIXED: &str =
    "The indentation here mixes tabs and spaces. Use only spaces, four for each step.";

/// A margin, measured in two ways. Python refuses margins whose order depends on which is used.
#[derive(Clone, Copy, Default, PartialEq)]
struct Width {
    /// With a tab stop every eight.
    columns: usize,
    characters: usize,
}

impl Width {
    fn of(margin: &str) -> Self {
        let step = |column, byte| if byte == b'\t' { column / 8 * 8 + 8 } else { column + 1 };
        Self { columns: margin.bytes().fold(0, step), characters: margin.len() }
    }
}

/// The margin of each open block.
#[derive(Default)]
pub struct Margins {
    widths: Vec<Width>,
    has_seen_tab: bool,
    has_seen_space: bool,
}

impl Margins {
    pub fn open_blocks(&self) -> usize {
        self.widths.len()
    }

    /// Which token a line with this margin starts with, and how many of it.
    pub fn step_to(&mut self, margin: &str) -> Result<(Kind, usize), String> {
        self.has_seen_tab |= margin.contains('\t');
        self.has_seen_space |= margin.contains(' ');
        let (width, before) = (Width::of(margin), self.innermost());
        if width.columns > before.columns {
            self.widths.push(width);
            let agrees = width.characters > before.characters;
            return if agrees { Ok((Kind::Indent, 1)) } else { Err(MIXED.into()) };
        }
        let (mut closed, mut inner) = (0, before);
        while let Some(left) = self.widths.pop_if(|open| open.columns > width.columns) {
            (closed, inner) = (closed + 1, left);
        }
        let outer = self.innermost();
        if width == outer {
            Ok((Kind::Dedent, closed))
        } else if self.has_seen_tab && self.has_seen_space {
            Err(MIXED.into())
        } else {
            let unit = if self.has_seen_tab { "tabs" } else { "spaces" };
            Err(format!(
                "This line does not line up with those above it. Start it with {} or {} {unit}.",
                outer.characters, inner.characters
            ))
        }
    }

    fn innermost(&self) -> Width {
        self.widths.last().copied().unwrap_or_default()
    }
}
