//! Pictures as rows of `#` and `.`, and art for one display made from the other's.

use dotcade_core::variant::{Glyph, Sprite};

/// A picture of any size.
#[derive(Debug)]
pub struct Drawing {
    rows: Vec<Vec<bool>>,
    width: usize,
}

impl Drawing {
    /// Reads at most `width` by `height` pixels. The error is the rest of a sentence about it.
    pub fn parse(text: &str, width: usize, height: usize) -> Result<Self, String> {
        let mut rows: Vec<Vec<bool>> = Vec::new();
        for (line, number) in text.lines().map(str::trim).filter(|line| !line.is_empty()).zip(1..) {
            if let Some(stray) = line.chars().find(|pixel| !matches!(pixel, '#' | '.')) {
                return Err(format!("has {stray:?} in row {number}; draw with # and . only"));
            }
            if line.len() > width || number > height {
                return Err(format!(
                    "is too large at row {number}; the most is {width} wide and {height} high"
                ));
            }
            if let Some(first) = rows.first().filter(|first| first.len() != line.len()) {
                let (this, first) = (line.len(), first.len());
                return Err(format!("has {this} pixels in row {number}, but {first} in row 1"));
            }
            rows.push(line.bytes().map(|pixel| pixel == b'#').collect());
        }
        Ok(Self { width: rows.first().map_or(0, Vec::len), rows })
    }

    /// Pixels across.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Pixels down.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Whether the pixel is dark. None outside the picture is.
    pub fn pixel(&self, x: usize, y: usize) -> bool {
        self.rows.get(y).and_then(|row| row.get(x)) == Some(&true)
    }

    /// Its pixels when it is set in the middle of `width` by `height`, which it must fit.
    pub fn centred(&self, width: usize, height: usize) -> impl Fn(usize, usize) -> bool {
        let (left, top) = ((width - self.width) / 2, (height - self.rows.len()) / 2);
        move |x, y| self.pixel(x.wrapping_sub(left), y.wrapping_sub(top))
    }
}

/// Rows of `#` and `.`, each ending in a newline.
pub fn rows(width: usize, height: usize, is_dark: impl Fn(usize, usize) -> bool) -> String {
    let is_dark = &is_dark;
    let row = |y| (0..width).map(move |x| if is_dark(x, y) { '#' } else { '.' }).chain(['\n']);
    (0..height).flat_map(row).collect()
}

/// The glyph at twice its size, with its last row at half that.
pub fn sprite_from_glyph(glyph: &Glyph) -> Sprite {
    Sprite::from_fn(|x, y| (2..12).contains(&x) && glyph.pixel(x / 2 - 1, y / 2))
}

/// The sprite shrunk by blocks of 3 x 2 pixels. A block is dark if it is over half as full as the fullest.
pub fn glyph_from_sprite(sprite: &Sprite) -> Glyph {
    let darkness = |x: usize, y: usize| {
        let rows = [2 * y, (2 * y + 1).min(Sprite::SIDE - 1)];
        (0..6).filter(|pixel| sprite.pixel(3 * x + pixel % 3, rows[pixel / 3])).count()
    };
    let blocks = (0..Glyph::WIDTH).flat_map(|x| (0..Glyph::HEIGHT).map(move |y| (x, y)));
    let darkest = blocks.map(|(x, y)| darkness(x, y)).max().unwrap_or(0);
    Glyph::from_fn(|x, y| 2 * darkness(x, y) > darkest)
}
