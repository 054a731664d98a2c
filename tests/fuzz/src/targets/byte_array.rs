//! Pictures that are pasted as C arrays.

use dotcade_core::variant::{Art, Glyph, Sprite};
use dotcade_share::{
    bitmap::{Bitmap, Size},
    byte_arrays::{self, Notation},
    import::{self, MOST_PICTURES, MOST_READINGS, Reading},
};

use crate::game;

pub const PADS: [Size; 2] = [(Glyph::WIDTH, Glyph::HEIGHT), (Sprite::SIDE, Sprite::SIDE)];
const NOTATIONS: [Notation; 3] = [Notation::Arduino, Notation::Binary, Notation::Hex];

pub fn seeds() -> Vec<Vec<u8>> {
    let ships = game::all().flat_map(|game| {
        [Bitmap::from(game.glyph(Art::ALL[0])), game.sprite(Art::ALL[0]).unwrap().into()]
    });
    let arrays = ships.zip(NOTATIONS.iter().cycle());
    let arrays = arrays.map(|(ship, &notation)| byte_arrays::write("ship", &ship, notation));
    let others = [
        "/* a */ 1, 2, 010, 4, 5, 6, 255 // b",
        "#define a_width 9\n#define a_height 5\nchar a_bits[] = {1, 0, 2, 1, 4, 0, 8, 1, 0xf0, 0};",
        "a_plus_mask[] = {2, 8,\n0x01, 0xff, 0x80, 0xff}; b[] = {0b1000000001, 0b0111111110};",
        "{{0, 1, 0}, {1, 1, 1}, {1, 0, 0}}",
        "#.#\n.#.",
    ];
    arrays.chain(others.map(String::from)).map(String::into_bytes).collect()
}

/// There is something to choose, not too much, and each picture can go on the pad as it is.
pub fn check_readings(readings: &[Reading], pad: Size) {
    assert!((1..=MOST_READINGS).contains(&readings.len()));
    for Reading { label, pictures } in readings {
        assert!(!label.is_empty() && (1..=MOST_PICTURES).contains(&pictures.len()));
        assert!(pictures.iter().all(|it| it.bitmap.size() == pad && !it.bitmap.is_blank()));
    }
}

pub fn check(input: &[u8]) -> bool {
    PADS.into_iter().all(|pad| {
        let Ok(readings) = import::from_text(&String::from_utf8_lossy(input), pad) else {
            return false;
        };
        check_readings(&readings, pad);
        let picture = &readings[0].pictures[0].bitmap;
        for notation in NOTATIONS {
            let again = import::from_text(&byte_arrays::write("ship", picture, notation), pad);
            assert_eq!(&again.unwrap()[0].pictures[0].bitmap, picture);
        }
        true
    })
}
