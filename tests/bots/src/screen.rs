//! All that a bot is shown.

use dotcade_core::{
    screen::{Display, Frame, font::Font},
    variant::Glyph,
};

use crate::picture::Picture;

/// Across and down.
pub(crate) type Point = (i32, i32);

/// The part of a display that a game plays on.
pub struct Screen {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// With the leftmost pixel in bit 0.
    rows: Vec<u128>,
    /// What the words of a game for the 16x2 are written in.
    font: Font,
}

impl Screen {
    /// The middle of `frame`, for a game that takes itself to be on `played_as`.
    pub fn of(frame: &Frame, played_as: Display) -> Self {
        let geometry = played_as.geometry();
        let (width, height) = (usize::from(geometry.width), usize::from(geometry.height));
        let (left, top) = ((frame.size().0 - width) / 2, (frame.size().1 - height) / 2);
        let row = |y| {
            (0..width).rfold(0, |bits, x| bits << 1 | u128::from(frame.pixel(left + x, top + y)))
        };
        Self {
            width: width as i32,
            height: height as i32,
            rows: (0..height).map(row).collect(),
            font: if frame.display() == Display::Lcd { Font::Large } else { Font::Small },
        }
    }

    pub(crate) fn is_ink(&self, x: i32, y: i32) -> bool {
        self.bits((x, y), 1) == 1
    }

    /// Outside the screen, all is clear.
    fn bits(&self, (x, y): Point, width: i32) -> u128 {
        let row = self.rows.get(y as usize).copied().unwrap_or(0);
        row.unbounded_shr(x.max(0) as u32).unbounded_shl((-x).max(0) as u32) & ((1 << width) - 1)
    }

    fn fits(&self, picture: &Picture, (x, y): Point, is_like: impl Fn(u128, u128) -> bool) -> bool {
        picture.drawings.iter().any(|rows| {
            (y..).zip(rows).all(|(y, &row)| is_like(self.bits((x, y), picture.width), row))
        })
    }

    /// Whether the picture is there, with nothing else in its box.
    pub(crate) fn shows(&self, picture: &Picture, corner: Point) -> bool {
        self.fits(picture, corner, |seen, row| seen == row)
    }

    /// Whether the picture's ink is there, whatever else is.
    pub(crate) fn has_ink_of(&self, picture: &Picture, corner: Point) -> bool {
        self.fits(picture, corner, |seen, row| seen & row == row)
    }

    /// Column by column.
    fn points(&self) -> impl Iterator<Item = Point> {
        (0..self.width).flat_map(|x| (0..self.height).map(move |y| (x, y)))
    }

    /// Each place that [shows](Self::shows) it, from left to right.
    pub(crate) fn find_all(&self, picture: &Picture) -> impl Iterator<Item = Point> {
        self.points().filter(|&corner| self.shows(picture, corner))
    }

    /// Each actor that wears it, even in front of another.
    pub(crate) fn find_every(&self, picture: &Picture) -> impl Iterator<Item = Point> {
        self.points().filter(|&corner| self.has_ink_of(picture, corner))
    }

    /// The leftmost of [those](Self::find_every).
    pub(crate) fn find(&self, picture: &Picture) -> Option<Point> {
        self.find_every(picture).next()
    }

    /// Whether the top row of a 16x2 has these words, from that cell on.
    pub(crate) fn says(&self, cell: i32, words: &str) -> bool {
        let margin = i32::from(self.font == Font::Small);
        (cell..).zip(words.bytes()).all(|(cell, letter)| {
            (0..self.font as u8).all(|x| {
                let left = cell * Glyph::WIDTH as i32 + margin + i32::from(x);
                let column = self.font.column(letter, x);
                (0..7).all(|y| self.is_ink(left, margin + y) == (column >> y & 1 == 1))
            })
        })
    }
}
