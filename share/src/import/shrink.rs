//! Makes a picture smaller, and keeps its thin lines.

use std::ops::Range;

use crate::bitmap::{Bitmap, Size};

/// The largest size within `room` that has about the same shape.
fn size_within((width, height): Size, room: Size) -> Size {
    let scaled = |side: usize, to: usize, from: usize| (side * to + from / 2) / from;
    (
        scaled(width, room.1, height).clamp(1, room.0.min(width)),
        scaled(height, room.0, width).clamp(1, room.1.min(height)),
    )
}

/// Whether a picture with room for detail would be left as no more than a line.
pub fn would_smear(size: Size, room: Size) -> bool {
    let (width, height) = size_within(size, room);
    let is_long = size.0.max(size.1) > 4 * size.0.min(size.1);
    is_long && width.min(height) <= 2 && size.0.min(size.1) > 4
}

/// Each pixel stands for a block, and is dark if half of that is, or if a thin line runs through it.
pub fn to_fit(bitmap: &Bitmap, room: Size) -> Bitmap {
    let (old, new) = (bitmap.size(), size_within(bitmap.size(), room));
    let spines = spines(bitmap, (old.0 / new.0).max(old.1 / new.1));
    let shrunk = |is_dark: &dyn Fn(Range<usize>, Range<usize>) -> bool| {
        Bitmap::from_fn(new.0, new.1, &|x, y| {
            is_dark(block(x, old.0, new.0), block(y, old.1, new.1))
        })
    };
    let count = |bitmap: &Bitmap, columns: &Range<usize>, rows: &Range<usize>| -> usize {
        rows.clone().map(|y| columns.clone().filter(|&x| bitmap.pixel(x, y)).count()).sum()
    };
    let small = shrunk(&|columns, rows| {
        2 * count(bitmap, &columns, &rows) >= columns.len() * rows.len()
            || 2 * count(&spines, &columns, &rows) >= columns.len().min(rows.len())
    });
    // Specks are all that there is.
    if small.is_blank() {
        shrunk(&|columns, rows| count(bitmap, &columns, &rows) > 0)
    } else {
        small
    }
}

/// Rounding puts the larger blocks in the middle, where they keep a picture's symmetry.
fn block(at: usize, old: usize, new: usize) -> Range<usize> {
    let edge = |at: usize| (at * old + new / 2) / new;
    edge(at)..edge(at + 1)
}

/// The middle of each line that is thinner than `thickness`.
fn spines(bitmap: &Bitmap, thickness: usize) -> Bitmap {
    let (width, height) = bitmap.size();
    let mut spines = bitmap.cleared();
    let mut mark = |spot| spines.line(spot, spot, true);
    for y in 0..height {
        thin_middles(width, thickness, &|x| bitmap.pixel(x, y), &mut |x| mark((x, y)));
    }
    for x in 0..width {
        thin_middles(height, thickness, &|y| bitmap.pixel(x, y), &mut |y| mark((x, y)));
    }
    spines
}

fn thin_middles(
    length: usize,
    thickness: usize,
    is_dark: &dyn Fn(usize) -> bool,
    mark: &mut dyn FnMut(usize),
) {
    let mut start = 0;
    for end in (0..=length).filter(|&at| !is_dark(at)) {
        if (1..thickness).contains(&(end - start)) {
            mark(start.midpoint(end - 1));
        }
        start = end + 1;
    }
}
