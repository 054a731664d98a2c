//! A sprite, made small enough for a cell of the 16x2.

use dotcade_core::variant::{Glyph, Sprite};

/// How the stretch of one axis that has ink is laid in the middle of the glyph's.
struct Fit {
    start: usize,
    length: usize,
    shrunk: usize,
    margin: usize,
}

impl Fit {
    fn new((start, length): (usize, usize), most: usize, room: usize) -> Self {
        let shrunk = length.min(most);
        Self { start, length, shrunk, margin: (room - shrunk) / 2 }
    }

    /// The sprite's columns, or rows, that fall on this one of the glyph's.
    fn sources(&self, place: usize) -> impl Iterator<Item = usize> {
        let lands =
            move |at: &usize| self.margin + (2 * at + 1) * self.shrunk / (2 * self.length) == place;
        (0..self.length).filter(lands).map(|at| self.start + at)
    }

    /// Whether the stroke through `at` is thinner than a pixel of the glyph.
    fn is_thin(&self, at: usize, is_dark: impl Fn(usize) -> bool) -> bool {
        let before = (0..at).rev().take_while(|&at| is_dark(at)).count();
        let after = (at..Sprite::SIDE).take_while(|&at| is_dark(at)).count();
        (before + after) * self.shrunk < self.length
    }
}

/// The sprite's ink, centred: as it is if that fits, and otherwise shrunk by blocks.
///
/// A block is dark if it is over half as full as the fullest, or if a thin stroke runs through it.
pub fn glyph_from_sprite(sprite: &Sprite) -> Glyph {
    let side = || 0..Sprite::SIDE;
    let columns = extent(|x| side().any(|y| sprite.pixel(x, y)));
    let rows = extent(|y| side().any(|x| sprite.pixel(x, y)));
    let across = Fit::new(columns, Glyph::WIDTH, Glyph::WIDTH);
    // A wide picture loses height too, or it would come out as a tall one.
    let height = (rows.1 * Glyph::HEIGHT).div_ceil(columns.1).min(Glyph::HEIGHT);
    let down = &Fit::new(rows, height, Glyph::HEIGHT);

    let block = |x, y| across.sources(x).flat_map(move |x| down.sources(y).map(move |y| (x, y)));
    let ink = |x, y| block(x, y).filter(|&(x, y)| sprite.pixel(x, y));
    let percent = |x, y| 100 * ink(x, y).count() / block(x, y).count().max(1);
    let is_thin = |(x, y)| {
        across.is_thin(x, |x| sprite.pixel(x, y)) || down.is_thin(y, |y| sprite.pixel(x, y))
    };
    let blocks = (0..Glyph::WIDTH).flat_map(|x| (0..Glyph::HEIGHT).map(move |y| (x, y)));
    let fullest = blocks.map(|(x, y)| percent(x, y)).max().unwrap_or(0);
    Glyph::from_fn(|x, y| 2 * percent(x, y) > fullest || ink(x, y).any(is_thin))
}

/// The start and length of the stretch that has ink, which for a blank sprite is one pixel.
fn extent(has_ink: impl Fn(usize) -> bool) -> (usize, usize) {
    let start = (0..Sprite::SIDE).find(|&at| has_ink(at)).unwrap_or(0);
    let last = (0..Sprite::SIDE).rfind(|&at| has_ink(at)).unwrap_or(0);
    (start, last + 1 - start)
}
