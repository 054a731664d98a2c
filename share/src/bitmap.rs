//! A picture being drawn, and the tools to draw it with.

use std::convert::Infallible;

use dotcade_core::{
    Random,
    variant::{Glyph, Sprite},
};
use embedded_graphics::{
    pixelcolor::BinaryColor,
    prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Primitive},
    primitives::{Line, PrimitiveStyle},
};

/// A pixel's column and row.
pub type Spot = (usize, usize);
/// Pixels across and down.
pub type Size = (usize, usize);

/// Dark and light pixels, in a rectangle of any size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    width: usize,
    height: usize,
    pixels: Vec<bool>,
}

impl Bitmap {
    /// The bitmap whose pixel at `(x, y)` is `is_dark(x, y)`.
    pub fn from_fn(width: usize, height: usize, is_dark: &dyn Fn(usize, usize) -> bool) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| is_dark(x, y))));
        Self { width, height, pixels }
    }

    /// One pixel in `odds` is dark.
    pub fn noise((width, height): Size, odds: u16, random: &mut Random) -> Self {
        Self {
            width,
            height,
            pixels: (0..width * height).map(|_| random.below(odds) == 0).collect(),
        }
    }

    /// Pixels across and down.
    pub fn size(&self) -> Size {
        (self.width, self.height)
    }

    /// Whether the pixel is dark. None outside the bitmap is.
    pub fn pixel(&self, x: usize, y: usize) -> bool {
        x < self.width && y < self.height && self.pixels[y * self.width + x]
    }

    /// Every dark pixel, row by row.
    pub fn dark_spots(&self) -> impl Iterator<Item = Spot> {
        let in_row =
            |y| (0..).zip(self.row(y)).filter(|(_, dark)| **dark).map(move |(x, _)| (x, y));
        (0..self.height).flat_map(in_row)
    }

    /// Whether no pixel is dark.
    pub fn is_blank(&self) -> bool {
        !self.pixels.contains(&true)
    }

    /// Makes a straight line dark or light, with both its ends.
    pub fn line(&mut self, from: Spot, to: Spot, dark: bool) {
        let pen = PrimitiveStyle::with_stroke(dark.into(), 1);
        let Ok(()) = Line::new(point(from), point(to)).into_styled(pen).draw(self);
    }

    /// Turns over the pixel at `spot`, and all like it that it touches edge to edge.
    pub fn fill(&mut self, spot: Spot) {
        let was_dark = self.pixel(spot.0, spot.1);
        let mut waiting = vec![spot];
        while let Some((x, y)) = waiting.pop() {
            if self.pixel(x, y) == was_dark && self.set((x, y), !was_dark) {
                waiting.extend([(x + 1, y), (x.wrapping_sub(1), y)]);
                waiting.extend([(x, y + 1), (x, y.wrapping_sub(1))]);
            }
        }
    }

    /// Left and right change places.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        self.map(&|x, y| self.pixel(self.width - 1 - x, y))
    }

    /// Top and bottom change places.
    #[must_use]
    pub fn upside_down(&self) -> Self {
        self.map(&|x, y| self.pixel(x, self.height - 1 - y))
    }

    /// Moved right and down. What leaves by one edge comes back by the other, so nothing is lost.
    #[must_use]
    pub fn shifted(&self, right: isize, down: isize) -> Self {
        let back = |at: usize, by: isize, size: usize| (at as isize - by).rem_euclid(size as isize);
        self.map(&|x, y| {
            self.pixel(back(x, right, self.width) as usize, back(y, down, self.height) as usize)
        })
    }

    /// Dark and light change places.
    #[must_use]
    pub fn inverted(&self) -> Self {
        self.map(&|x, y| !self.pixel(x, y))
    }

    /// All light.
    #[must_use]
    pub fn cleared(&self) -> Self {
        self.map(&|_, _| false)
    }

    /// Without its light margins.
    #[must_use]
    pub fn trimmed(&self) -> Self {
        let (corner, size) = self.bounds();
        self.part(corner, size)
    }

    /// In the middle of a bitmap of this size. What is too much is cut off at the right and below.
    #[must_use]
    pub fn centred(&self, (width, height): Size) -> Self {
        let left = width.saturating_sub(self.width) / 2;
        let top = height.saturating_sub(self.height) / 2;
        Self::from_fn(width, height, &|x, y| self.pixel(x.wrapping_sub(left), y.wrapping_sub(top)))
    }

    /// The top left corner and the size of what is dark.
    pub(crate) fn bounds(&self) -> (Spot, Size) {
        let (mut left, mut top, mut right, mut bottom) = (self.width, self.height, 0, 0);
        for y in 0..self.height {
            let row = self.row(y);
            if let Some(last) = row.iter().rposition(|&dark| dark) {
                left = row[..left].iter().position(|&dark| dark).unwrap_or(left);
                (top, right, bottom) = (top.min(y), right.max(last + 1), y + 1);
            }
        }
        ((left, top), (right.saturating_sub(left), bottom.saturating_sub(top)))
    }

    pub(crate) fn part(&self, (left, top): Spot, (width, height): Size) -> Self {
        Self::from_fn(width, height, &|x, y| self.pixel(left + x, top + y))
    }

    pub(crate) fn enlarged(&self, times: usize) -> Self {
        Self::from_fn(self.width * times, self.height * times, &|x, y| {
            self.pixel(x / times, y / times)
        })
    }

    pub(crate) fn fits(&self, (width, height): Size) -> bool {
        self.width <= width && self.height <= height
    }

    pub(crate) fn row(&self, y: usize) -> &[bool] {
        &self.pixels[y * self.width..][..self.width]
    }

    fn map(&self, is_dark: &dyn Fn(usize, usize) -> bool) -> Self {
        Self::from_fn(self.width, self.height, is_dark)
    }

    /// Tells whether the bitmap has such a pixel.
    fn set(&mut self, (x, y): Spot, dark: bool) -> bool {
        let is_inside = x < self.width && y < self.height;
        if is_inside {
            self.pixels[y * self.width + x] = dark;
        }
        is_inside
    }
}

pub(crate) fn point((x, y): Spot) -> Point {
    Point::new(x as i32, y as i32)
}

impl OriginDimensions for Bitmap {
    fn size(&self) -> embedded_graphics::prelude::Size {
        (self.width as u32, self.height as u32).into()
    }
}

impl DrawTarget for Bitmap {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(Point { x, y }, color) in pixels {
            self.set((x as usize, y as usize), color.is_on());
        }
        Ok(())
    }
}

impl From<Sprite> for Bitmap {
    fn from(sprite: Sprite) -> Self {
        Self::from_fn(Sprite::SIDE, Sprite::SIDE, &|x, y| sprite.pixel(x, y))
    }
}

impl From<Glyph> for Bitmap {
    fn from(glyph: Glyph) -> Self {
        Self::from_fn(Glyph::WIDTH, Glyph::HEIGHT, &|x, y| glyph.pixel(x, y))
    }
}
