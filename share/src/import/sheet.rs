//! Cuts a sprite sheet into its frames.

use std::ops::Range;

use super::MOST_PICTURES;
use crate::bitmap::{Bitmap, Size};

/// Anything narrower is a stroke of one picture.
const LEAST_SIDE: usize = 5;

/// Two or more frames of one size, row by row, if `sheet` has them.
pub fn frames(sheet: &Bitmap) -> Option<Vec<Bitmap>> {
    let (width, height) = sheet.size();
    let turned = Bitmap::from_fn(height, width, &|x, y| sheet.pixel(y, x));
    let several = |frames: &Vec<Bitmap>| frames.len() > 1;
    let in_grid = cell(sheet, &turned).map(|cell| cut(sheet, cell));
    in_grid.filter(several).or_else(|| Some(islands(sheet, &turned)).filter(several)).or_else(
        || {
            let side = width.min(height);
            let is_strip = width.max(height).is_multiple_of(side) && width.max(height) >= 3 * side;
            (is_strip && side >= LEAST_SIDE).then(|| cut(sheet, (side, side))).filter(several)
        },
    )
}

/// The smallest cell of a grid that divides the sheet, and that has the shape of a sprite.
fn cell(sheet: &Bitmap, turned: &Bitmap) -> Option<Size> {
    let (widths, heights) = (pitches(turned), pitches(sheet));
    let cells = widths.iter().flat_map(|&width| heights.iter().map(move |&height| (width, height)));
    let is_shapely = |&(width, height): &Size| width.max(height) <= 2 * width.min(height);
    cells.filter(is_shapely).min_by_key(|&(width, height)| width * height)
}

/// The heights of frame at which no ink is cut, or at which the picture repeats.
fn pitches(sheet: &Bitmap) -> Vec<usize> {
    let (width, height) = sheet.size();
    let is_clear = |y: usize| (0..width).all(|x| !(sheet.pixel(x, y - 1) && sheet.pixel(x, y)));
    let likeness = |pitch: usize| {
        let (mut both, mut either) = (0, 1);
        for y in pitch..height {
            for (&above, &below) in sheet.row(y - pitch).iter().zip(sheet.row(y)) {
                both += u64::from(above & below);
                either += u64::from(above | below);
            }
        }
        100 * both / either
    };
    // A plain bar is like itself at any distance.
    let repeats = |pitch: usize| {
        let percent = likeness(pitch);
        percent >= 60 && percent >= likeness(pitch / 2) + 20
    };
    let parts = (LEAST_SIDE..height).filter(|&pitch| height.is_multiple_of(pitch));
    let parts = parts.filter(|&it| (it..height).step_by(it).all(is_clear) || repeats(it));
    parts.chain([height]).collect()
}

fn cut(sheet: &Bitmap, cell: Size) -> Vec<Bitmap> {
    let (width, height) = sheet.size();
    let row = |top| (0..width).step_by(cell.0).map(move |left| sheet.part((left, top), cell));
    let all = (0..height).step_by(cell.1).flat_map(row);
    all.filter(|frame| !frame.is_blank()).take(MOST_PICTURES).collect()
}

/// The frames of a sheet with uneven gaps: what lies between its empty rows and columns.
fn islands(sheet: &Bitmap, turned: &Bitmap) -> Vec<Bitmap> {
    let (columns, rows) = (bands(turned), bands(sheet));
    let longest = |bands: &[Range<usize>]| bands.iter().map(Range::len).max().unwrap_or(0);
    let cell = (longest(&columns), longest(&rows));
    let all = rows.iter().flat_map(|rows| {
        columns.iter().map(|columns| {
            sheet.part((columns.start, rows.start), (columns.len(), rows.len())).centred(cell)
        })
    });
    all.filter(|frame| !frame.is_blank()).take(MOST_PICTURES).collect()
}

/// The runs of rows that have ink if they are alike in height, and otherwise all as one.
fn bands(sheet: &Bitmap) -> Vec<Range<usize>> {
    let inked: Vec<usize> = (0..sheet.size().1).filter(|&y| sheet.row(y).contains(&true)).collect();
    let widest_gap = inked.windows(2).map(|pair| pair[1] - pair[0] - 1).max().unwrap_or(0);
    let mut bands: Vec<Range<usize>> = Vec::new();
    for y in inked {
        match bands.last_mut() {
            // A much narrower gap lies within a frame.
            Some(band) if y - band.end <= widest_gap / 4 => band.end = y + 1,
            _ => bands.push(y..y + 1),
        }
    }
    let tallest = bands.iter().map(Range::len).max().unwrap_or(0);
    if bands.iter().any(|band| band.len() < LEAST_SIDE.max(tallest / 2)) {
        bands[0].end = bands[bands.len() - 1].end;
        bands.truncate(1);
    }
    bands
}
