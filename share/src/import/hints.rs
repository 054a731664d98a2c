//! What the text round a sketch's arrays says of them.

use super::MOST_SIDE;
use crate::{bitmap::Size, sketch};

pub struct Hints {
    /// From `#define`s and from the likes of `12x8`. Some may be the screen's.
    pub sizes: Vec<Size>,
    pub mentions_xbm: bool,
}

impl Hints {
    pub fn new(text: &str) -> Self {
        let [widths, heights] = ["width", "height"].map(|part| sketch::numbers_named(text, part));
        let mut sizes: Vec<Size> = widths.into_iter().zip(heights).collect();
        let text = text.to_ascii_lowercase().replace('×', "x");
        let is_digit = |c: char| c.is_ascii_digit();
        for (at, _) in text.match_indices('x') {
            let (before, after) =
                (text[..at].trim_end_matches(' '), text[at + 1..].trim_start_matches(' '));
            let width = before.rsplit(|c| !is_digit(c)).next().and_then(|it| it.parse().ok());
            let height = after.split(|c| !is_digit(c)).next().and_then(|it| it.parse().ok());
            sizes.extend(width.zip(height));
        }
        // 16x2 and 20x4 are displays.
        sizes.retain(|&(width, height)| width.min(height) > 4 && width.max(height) <= MOST_SIDE);
        sizes.truncate(16);
        Self { sizes, mentions_xbm: text.contains("xbm") }
    }
}
