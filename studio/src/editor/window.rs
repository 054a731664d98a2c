//! The part of a level that a tool works on.

use dotcade_share::bitmap::{Bitmap, Size, Spot};

/// A rectangle of a level's cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Window {
    /// Its top left cell.
    pub corner: Spot,
    pub size: Size,
}

impl Window {
    /// The one that holds just `field`, which is a dark rectangle.
    pub fn round(field: &Bitmap) -> Self {
        Self { corner: field.dark_spots().min().unwrap_or_default(), size: field.trimmed().size() }
    }

    /// What it shows of `whole`.
    pub fn cut(self, whole: &Bitmap) -> Bitmap {
        let Self { corner: (left, top), size: (width, height) } = self;
        Bitmap::from_fn(width, height, &|x, y| whole.pixel(left + x, top + y))
    }

    /// `whole` with `part` in the window. It grows to hold it.
    pub fn paste(self, part: &Bitmap, whole: &Bitmap) -> Bitmap {
        let Self { corner: (left, top), size: (width, height) } = self;
        let (columns, rows) = (left..left + width, top..top + height);
        let size = (whole.size().0.max(columns.end), whole.size().1.max(rows.end));
        Bitmap::from_fn(size.0, size.1, &|x, y| match columns.contains(&x) && rows.contains(&y) {
            true => part.pixel(x - left, y - top),
            false => whole.pixel(x, y),
        })
    }
}
