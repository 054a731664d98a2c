//! The pixel editor's tools.

use dotcade_core::Random;
use dotcade_share::bitmap::Bitmap;

/// Rows of `#` and `.`, with spaces between them.
fn art(rows: &str) -> Bitmap {
    let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
    Bitmap::from_fn(rows[0].len(), rows.len(), &|x, y| rows[y][x] == b'#')
}

fn noise(width: usize, height: usize, seed: u32) -> Bitmap {
    let mut random = Random::new(seed);
    let rows: Vec<u32> = (0..height).map(|_| random.bits()).collect();
    Bitmap::from_fn(width, height, &|x, y| rows[y] >> x & 1 != 0)
}

#[test]
fn a_fill_stops_at_a_diagonal_line() {
    let mut bitmap = art(".... .... .... ....");
    bitmap.line((0, 3), (3, 0), true);
    bitmap.fill((0, 0));
    assert_eq!(bitmap, art("#### ###. ##.. #..."));
}

#[test]
fn flips_and_shifts_lose_nothing() {
    for bitmap in (0..50).map(|seed| noise(15, 9, seed)) {
        assert_eq!(bitmap.mirrored().upside_down().mirrored().upside_down(), bitmap);
        assert_eq!(bitmap.shifted(1, -1).inverted().shifted(-1, 1).inverted(), bitmap);
    }
}
