//! The orders in which libraries store a picture's pixels.

use super::ink::is_on_black;
use crate::bitmap::{Bitmap, Size};

/// Which pixels a byte holds, and which byte comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Eight across with the leftmost in the top bit, as for Adafruit GFX's `drawBitmap`.
    Rows,
    /// Eight down with the topmost in bit 0, a band after a band, as for the Arduboy or a Nokia.
    Columns,
    /// As `Rows`, with the leftmost in bit 0.
    Xbm,
    /// As `Columns`, but each column is whole before the next starts.
    TallColumns,
}

impl Order {
    /// The commonest first.
    pub const ALL: [Self; 4] = [Self::Rows, Self::Columns, Self::Xbm, Self::TallColumns];
}

/// The size of a picture and the order of its pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: Size,
    pub order: Order,
}

impl Layout {
    /// The bytes in one frame.
    pub fn length(self) -> usize {
        let (width, height) = self.size;
        match self.order {
            Order::Rows | Order::Xbm => width.div_ceil(8) * height,
            Order::Columns | Order::TallColumns => width * height.div_ceil(8),
        }
    }

    /// Whether `count` bytes are one frame or several.
    pub fn divides(self, count: usize) -> bool {
        count >= self.length() && count.is_multiple_of(self.length())
    }

    pub fn frames(self, bytes: &[u8]) -> Vec<Bitmap> {
        let (width, height) = self.size;
        let place = |x: usize, y: usize| match self.order {
            Order::Rows => (y * width.div_ceil(8) + x / 8, 7 - x % 8),
            Order::Xbm => (y * width.div_ceil(8) + x / 8, x % 8),
            Order::Columns => (y / 8 * width + x, y % 8),
            Order::TallColumns => (x * height.div_ceil(8) + y / 8, y % 8),
        };
        let frame = |bytes: &[u8]| {
            Bitmap::from_fn(width, height, &|x, y| {
                let (at, bit) = place(x, y);
                bytes[at] >> bit & 1 != 0
            })
        };
        bytes.chunks_exact(self.length()).map(frame).collect()
    }

    pub fn label(self) -> String {
        let order = match self.order {
            Order::Rows => "in rows",
            Order::Columns => "in columns",
            Order::Xbm => "in backward rows (XBM)",
            Order::TallColumns => "in tall columns",
        };
        format!("{} x {}, {order}", self.size.0, self.size.1)
    }

    /// Every layout of one frame of `count` bytes that has the shape of a picture.
    pub fn guesses(count: usize) -> Vec<Self> {
        let mut layouts = Vec::new();
        for order in Order::ALL {
            for bytes in (1..=count.min(16)).filter(|&bytes| count.is_multiple_of(bytes)) {
                let (packed, other) = (8 * bytes, count / bytes);
                let is_in_rows = matches!(order, Order::Rows | Order::Xbm);
                let size = if is_in_rows { (packed, other) } else { (other, packed) };
                if other >= 5 && packed.max(other) <= 4 * packed.min(other) {
                    layouts.push(Self { size, order });
                }
            }
        }
        layouts
    }

    /// How unlike a drawing `bytes` are in this layout. The wrong one tears lines into specks.
    pub fn roughness(self, bytes: &[u8]) -> usize {
        let (width, height) = self.size;
        let (mut edges, mut dark) = (0, 0);
        for mut frame in self.frames(bytes) {
            dark += frame.dark_spots().count() as u32;
            if is_on_black(&frame) {
                frame = frame.inverted();
            }
            // A run of ink has two edges, so counting its starts is enough.
            for (x, y) in frame.dark_spots() {
                edges += usize::from(!frame.pixel(x.wrapping_sub(1), y));
                edges += usize::from(!frame.pixel(x, y.wrapping_sub(1)));
            }
        }
        // Some converters fill the bits beside the picture, but most leave them clear.
        let spills = dark < bytes.iter().map(|byte| byte.count_ones()).sum();
        let longness = 5 * width.max(height) / width.min(height);
        let percent = 95 + longness + self.order as usize + if spills { 100 } else { 0 };
        (1 + edges) * percent
    }
}
