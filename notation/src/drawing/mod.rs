//! Pictures as rows of `#` and `.`, and art for one display made from the other's.

mod shrink;
mod typed;

use dotcade_core::variant::{Glyph, Sprite};
pub use shrink::glyph_from_sprite;

/// A picture of any size.
#[derive(Debug)]
pub struct Drawing {
    rows: Vec<Vec<bool>>,
    width: usize,
}

impl Drawing {
    /// Reads at most `width` by `height` pixels. The error is the rest of a sentence about it.
    pub fn parse(text: &str, width: usize, height: usize) -> Result<Self, String> {
        Self::of_rows(&typed::rows(text, width, false)?, width, height)
    }

    /// The same for a picture whose size is its own, so that paper can fill out its shorter rows.
    pub fn parse_uneven(text: &str, width: usize, height: usize) -> Result<Self, String> {
        let rows = typed::rows(text, width, false)?;
        let widest = rows.iter().map(String::len).max().unwrap_or(0).min(width);
        let filled =
            |row: &String| if row.is_empty() { String::new() } else { format!("{row:.<widest$}") };
        Self::of_rows(&Vec::from_iter(rows.iter().map(filled)), width, height)
    }

    fn of_rows(rows: &[String], width: usize, height: usize) -> Result<Self, String> {
        let start = rows.iter().take_while(|row| row.is_empty()).count();
        Self::new(&without_spacing(&rows[start..], height), width, height)
    }

    /// As [`Self::parse`], where each row keeps its place: an empty line is one, while `strips` are to spare.
    pub fn parse_strips(
        text: &str,
        strips: usize,
        width: usize,
        height: usize,
    ) -> Result<Self, String> {
        let rows = typed::rows(text, width, true)?;
        let start = rows.iter().take_while(|row| row.is_empty()).count();
        let drawn = without_spacing(&rows[start..], strips);
        let above = if start + drawn.len() <= strips { start } else { 0 };
        Self::new(&[vec![""; above], drawn].concat(), width, height)
    }

    fn new(lines: &[&str], width: usize, height: usize) -> Result<Self, String> {
        let first = (1..).zip(lines).find(|(_, line)| !line.is_empty());
        let (first_number, first) = first.map_or((1, 0), |(number, line)| (number, line.len()));
        for (number, line) in (1..).zip(lines) {
            let this = line.len();
            if this > width || number > height {
                return Err(format!(
                    "is too large at row {number}; the most is {width} wide and {height} high"
                ));
            }
            if this != first && this != 0 {
                return Err(format!(
                    "has {this} pixels in row {number}, but {first} in row {first_number}"
                ));
            }
        }
        let row = |line: &&str| line.bytes().map(|pixel| pixel == b'#').collect();
        Ok(Self { width: first, rows: lines.iter().map(row).collect() })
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
    pub fn centred(self, width: usize, height: usize) -> impl Fn(usize, usize) -> bool {
        let (left, top) = ((width - self.width) / 2, (height - self.rows.len()) / 2);
        move |x, y| self.pixel(x.wrapping_sub(left), y.wrapping_sub(top))
    }
}

/// Empty lines are paper, unless they come last, or after every row, or the rest fill the `height`.
fn without_spacing(rows: &[String], height: usize) -> Vec<&str> {
    let end = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
    let all = rows[..end].iter().map(String::as_str);
    let drawn: Vec<&str> = all.clone().filter(|row| !row.is_empty()).collect();
    let is_double_spaced =
        drawn.len() > 2 && all.clone().enumerate().all(|(at, row)| row.is_empty() == (at % 2 == 1));
    if is_double_spaced || drawn.len() >= height { drawn } else { all.collect() }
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
