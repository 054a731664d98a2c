//! A picture or a level as rows of letters.

use dotcade_share::{
    bitmap::{Bitmap, Size, Spot},
    drawing::Drawing,
};

use crate::editor::{Redraw, Stroke, Tool};

/// A picture's one letter.
pub const INK: char = '#';
const EMPTY: char = '.';
/// The most cells either way, as for a picture.
pub const MOST_CELLS: usize = 255;

/// Rows keep the length that they were typed with, for as long as nothing is put past their end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid(Vec<Vec<char>>);

impl Grid {
    /// That of a picture's drawing, if it is one.
    pub fn of_drawing(text: &str) -> Option<Self> {
        let drawing = Drawing::parse_uneven(text, MOST_CELLS, MOST_CELLS).ok()?;
        let letter = |(x, y)| if drawing.pixel(x, y) { INK } else { EMPTY };
        Some(Self::from_fn((drawing.width(), drawing.height()), letter))
    }

    /// As `show_map` reads these texts: an empty line is no row.
    pub fn of_map<'a>(parts: impl Iterator<Item = &'a str>) -> Self {
        let rows = parts.flat_map(|part| part.split('\n')).filter(|row| !row.is_empty());
        Self(rows.map(|row| row.chars().collect()).collect())
    }

    fn from_fn((width, height): Size, letter: impl Fn(Spot) -> char) -> Self {
        Self((0..height).map(|y| (0..width).map(|x| letter((x, y))).collect()).collect())
    }

    /// Cells across and down.
    pub fn size(&self) -> Size {
        (self.0.iter().map(Vec::len).max().unwrap_or(0), self.0.len())
    }

    /// The letter there, unless the cell is empty.
    pub fn letter(&self, (x, y): Spot) -> Option<char> {
        self.0.get(y)?.get(x).copied().filter(|letter| ![EMPTY, ' '].contains(letter))
    }

    /// Dark wherever there is a letter.
    pub fn bitmap(&self) -> Bitmap {
        self.cells(|letter| letter.is_some())
    }

    fn cells(&self, is_dark: impl Fn(Option<char>) -> bool) -> Bitmap {
        let (width, height) = self.size();
        Bitmap::from_fn(width, height, &|x, y| is_dark(self.letter((x, y))))
    }

    pub(super) fn letters(&self) -> impl Iterator<Item = char> {
        self.0.iter().flatten().copied().filter(|letter| ![EMPTY, ' '].contains(letter))
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|row| row.iter().collect())
    }

    pub(super) fn resized(&self, size: Size) -> Self {
        Self::from_fn(size, |spot| self.letter(spot).unwrap_or(EMPTY))
    }

    /// Filling a patch of `letter` itself empties it.
    pub(super) fn paint(&mut self, stroke: &Stroke, letter: char) {
        let under = self.letter(stroke.start);
        let mut touched = self.bitmap().cleared();
        match stroke.tool {
            Tool::Draw | Tool::Erase => touched.line(stroke.from, stroke.to, true),
            Tool::Line => touched.line(stroke.start, stroke.to, true),
            Tool::Fill => {
                let mut others = self.cells(|it| it == under);
                others.fill(stroke.start);
                let is_in_patch = |x, y| self.letter((x, y)) == under && !others.pixel(x, y);
                touched = Bitmap::from_fn(self.size().0, self.size().1, &is_in_patch);
            }
        }
        let empties =
            stroke.tool == Tool::Erase || stroke.tool == Tool::Fill && under == Some(letter);
        for spot in touched.dark_spots() {
            self.set(spot, (!empties).then_some(letter));
        }
    }

    fn set(&mut self, (x, y): Spot, letter: Option<char>) {
        if self.letter((x, y)) != letter {
            let row = &mut self.0[y];
            row.resize(row.len().max(x + 1), EMPTY);
            row[x] = letter.unwrap_or(EMPTY);
        }
    }

    /// Inverting fills the empty cells with `letter`, and empties the others.
    pub(super) fn redrawn(&self, redraw: Redraw, letter: char) -> Self {
        let mut kinds =
            if matches!(redraw, Redraw::Invert) { vec![letter] } else { self.letters().collect() };
        kinds.sort_unstable();
        kinds.dedup();
        let mut new = Self::from_fn(self.size(), |_| EMPTY);
        for kind in kinds {
            let is_moved = |it: Option<char>| {
                it == Some(kind) || it.is_some() && matches!(redraw, Redraw::Invert)
            };
            redraw
                .of(&self.cells(is_moved))
                .dark_spots()
                .for_each(|spot| new.set(spot, Some(kind)));
        }
        new
    }
}
