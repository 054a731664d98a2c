//! Pictures from sketches and from paint programs.

mod arrays;
mod pixels;

use dotcade_share::{
    bitmap::{Bitmap, Size},
    drawing,
    import::Reading,
};

const SPRITE: Size = (15, 15);
const GLYPH: Size = (5, 8);

const KITE: &str = "
    ......#......
    .....###.....
    ....##.##....
    ...##.#.##...
    ..##..#..##..
    .###########.
    ..##..#..##..
    ...##.#.##...
    ....#####....
    ......#......
    .......##....
    .........####
    #...........#";

const KEY: &str = "
    .###........
    #...#.......
    #.#.########
    #...#...#.#.
    .###....#.#.
    ..........#.
    ..#.........
    .###........";

/// Rows of `#` and `.`, with white space between them.
fn art(rows: &str) -> Bitmap {
    let rows: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
    Bitmap::from_fn(rows[0].len(), rows.len(), &|x, y| rows[y][x] == b'#')
}

fn text(bitmap: &Bitmap) -> String {
    let (width, height) = bitmap.size();
    drawing::rows(width, height, |x, y| bitmap.pixel(x, y))
}

fn labels(readings: &[Reading]) -> Vec<&str> {
    readings.iter().map(|reading| reading.label.as_str()).collect()
}

/// The first picture of the first reading is `rows`, in the middle of the pad.
#[track_caller]
fn assert_first(readings: &[Reading], rows: &str) {
    let found = &readings[0].pictures[0].bitmap;
    let wanted = art(rows).centred(found.size());
    assert!(*found == wanted, "{:?} gave\n{}", labels(readings), text(found));
}
