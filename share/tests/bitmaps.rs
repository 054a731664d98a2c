//! The pixel editor's tools, and pictures as byte arrays.

use dotcade_core::Random;
use dotcade_share::{
    bitmap::Bitmap,
    byte_arrays::{self, ArrayError, LENGTH_LIMIT, Notation},
};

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
fn any_picture_comes_back_from_its_array() {
    for seed in 0..200 {
        for bitmap in [noise(5, 8, seed), noise(15, 15, seed)] {
            for notation in [Notation::Arduino, Notation::Binary, Notation::Hex] {
                let array = byte_arrays::write("ship", &bitmap, notation);
                assert_eq!(byte_arrays::read(&array).as_ref(), Ok(&bitmap), "{array}");
            }
        }
    }
}

#[test]
fn arrays_are_read_as_sketches_have_them() {
    let tick = art("..... ....# ...## #.##. ###.. .#... ..... .....");
    for text in [
        "byte tick[8] = {B00000,B00001,B00011,B10110,B11100,B01000,B00000,B00000};",
        "/* {1, 2} */ uint8_t tick[] = {\r\n 0x0, 0X1, 0x03, // }\r\n 0x16, 0x1c, 0x8, 0x0\r\n};",
        "byte all[2][8] = {{0, 1, 3, 22, 28, 010, 0, 0}, {1, 1, 1, 1, 1, 1, 1, 1}};",
        "0b00000 0b00001 0b00011 0b10110 0b11100 0b01000 0b00000 0b00000",
    ] {
        assert_eq!(byte_arrays::read(text).as_ref(), Ok(&tick), "{text}");
    }
    assert_eq!(byte_arrays::read(&"0x80, 0x01,".repeat(16)).unwrap().size(), (16, 16));
}

#[test]
fn a_bad_array_says_what_is_wrong() {
    assert_eq!(byte_arrays::read("{1, 256}"), Err(ArrayError::NotAByte("256".into())));
    assert_eq!(byte_arrays::read("{1, 2, 3}"), Err(ArrayError::Count(3)));
    assert_eq!(byte_arrays::read(&" ".repeat(LENGTH_LIMIT + 1)), Err(ArrayError::TooLong));
}

#[test]
fn no_text_makes_the_reader_panic() {
    let pieces = ["{", "}", "/", "*", "\n", ",", " 0", "B1 ", "0x", "é", "31,", "255,"];
    let mut random = Random::new(1);
    let mut read = |_: &u32| {
        let mut piece = |_| pieces[usize::from(random.below(pieces.len() as u16))];
        byte_arrays::read(&(0..30).map(&mut piece).collect::<String>()).is_err()
    };
    assert!((0..5000).filter(&mut read).count() > 0);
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

#[test]
fn a_picture_is_centred_trimmed_or_shrunk_to_fit() {
    assert_eq!(art("#").fitted(3, 3), art("... .#. ..."));
    assert_eq!(art("..... .#.#. ..... .....").fitted(3, 3), art("... #.# ..."));
    assert_eq!(art("##.... ##.... ....## ....##").fitted(3, 2), art("#.. ..#"));
    for (width, height) in [(1, 30), (30, 1), (16, 16), (29, 7), (6, 9)] {
        assert_eq!(noise(width, height, 1).fitted(5, 8).size(), (5, 8));
        assert_eq!(noise(width, height, 1).cleared().fitted(5, 8).dark_spots().count(), 0);
    }
}

#[test]
fn ink_is_the_darker_tone_or_all_of_a_cut_out() {
    let (black, white, yellow, clear) = ([0, 0, 0, 255], [255; 4], [255, 220, 0, 255], [0; 4]);
    let read = |pixels: [[u8; 4]; 3]| Bitmap::from_rgba(3, pixels.as_flattened());
    assert_eq!(read([black, white, clear]), art("#.."));
    assert_eq!(read([white, yellow, white]), art(".#."));
    assert_eq!(read([clear, white, white]), art(".##"));
}
