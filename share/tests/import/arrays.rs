//! Byte arrays, as libraries and converters write them.

use dotcade_core::{Random, variant::Art};
use dotcade_share::{
    bitmap::Bitmap,
    built_in,
    byte_arrays::{self, Notation},
    drawing::sprite_from_glyph,
    import::{ImportError, LENGTH_LIMIT, Reading, from_text},
};

use crate::{GLYPH, KEY, KITE, SPRITE, art, assert_first, labels};

const TICK: &str = "..... ....# ...## #.##. ###.. .#... ..... .....";
const BOOT: &str = ".###.... .#.#.... .#.#.... .#.#.... .#..###. .#.....# .####### .##..##.";

fn read(text: &str) -> Vec<Reading> {
    from_text(text, SPRITE).unwrap()
}

fn hex(bytes: impl Iterator<Item = u8>) -> String {
    bytes.map(|byte| format!("{byte:#04x}, ")).collect()
}

fn byte(is_set: impl Fn(usize) -> bool) -> u8 {
    (0..8).map(|bit| u8::from(is_set(bit)) << bit).sum()
}

/// In rows, in columns and as XBM.
fn packed(bitmap: &Bitmap) -> [String; 3] {
    let (width, height) = bitmap.size();
    let across = || (0..height).flat_map(|y| (0..width).step_by(8).map(move |x| (x, y)));
    let down = (0..height).step_by(8).flat_map(|y| (0..width).map(move |x| (x, y)));
    [
        hex(across().map(|(x, y)| byte(|bit| bitmap.pixel(x + 7 - bit, y)))),
        hex(down.map(|(x, y)| byte(|bit| bitmap.pixel(x, y + bit)))),
        hex(across().map(|(x, y)| byte(|bit| bitmap.pixel(x + bit, y)))),
    ]
}

#[test]
fn an_array_that_tells_its_layout_has_one_reading() {
    for (text, label, rows) in [
        (include_str!("cases/xbm.h"), "13 x 13, in backward rows (XBM)", KITE),
        (include_str!("cases/arduboy.h"), "8 x 8, in columns", BOOT),
        (include_str!("cases/columns.h"), "12 x 8, in columns", KEY),
        (
            "x_plus_mask[] = {2, 8, 0x01, 0xff, 0x80, 0xff}",
            "2 x 8, in columns",
            "#. .. .. .. .. .. .. .#",
        ),
        ("{0b1000000001, 0b0111111110}", "A number for each row", "#........# .########."),
        ("{{0, 1, 0}, {1, 1, 1}, {1, 0, 0}}", "A number for each dot", ".#. ### #.."),
        (KEY, "As drawn", KEY),
    ] {
        let readings = read(text);
        assert_eq!(labels(&readings), [label]);
        assert_first(&readings, rows);
    }
}

#[test]
fn any_picture_comes_back_first_from_its_own_array() {
    for seed in 0..200 {
        for pad @ (width, height) in [GLYPH, SPRITE, (24, 10)] {
            let mut random = Random::new(seed);
            let rows: Vec<u32> = (0..height).map(|_| random.bits()).collect();
            let bitmap = Bitmap::from_fn(width, height, &|x, y| rows[y] >> x & 1 != 0);
            for notation in [Notation::Arduino, Notation::Binary, Notation::Hex] {
                let array = byte_arrays::write("ship", &bitmap, notation);
                assert_eq!(
                    from_text(&array, pad).unwrap()[0].pictures[0].bitmap,
                    bitmap,
                    "{array}"
                );
            }
        }
    }
}

#[test]
fn a_glyph_is_read_as_sketches_have_it() {
    for text in [
        "byte tick[8] = {B00000,B00001,B00011,B10110,B11100,B01000,B00000,B00000};",
        "/* {1, 2} */ uint8_t tick[] = {\r\n 0x0, 0X1, 0x03, // }\r\n 0x16, 0x1c, 0x8, 0x0\r\n};",
        "byte all[2][8] = {{0, 1, 3, 22, 28, 010, 0, 0}, {1, 1, 1, 1, 1, 1, 1, 1}};",
        "0b00000 0b00001 0b00011 0b10110 0b11100 0b01000 0b00000 0b00000",
        "0, 1, 3, 22, 28, 8, 0, 0 };",
        "tick = bytearray([0x00, 0x01, 0x03, 0x16, # the tip\n 0x1c, 0x08, 0x00, 0x00])",
        "#include <LiquidCrystal.h> // for a 16x2\nint pins[] = {2, 3, 4, 5, 6};\n\
         byte tick[] = {0x0, 0x1, 0x3, 0x16, 0x1c, 0x8, 0x0, 0x0};\nvoid setup() { lcd.begin(16, 2); }",
    ] {
        let readings = from_text(text, GLYPH).unwrap();
        assert_eq!(labels(&readings), ["Drawn for the 16x2"], "{text}");
        assert_first(&readings, TICK);
    }
}

#[test]
fn a_glyph_on_the_nokias_pad_is_doubled_and_kept_for_the_16x2() {
    let picture = &read("{0, 1, 3, 22, 28, 8, 0, 31}")[0].pictures[0];
    let glyph = picture.glyph.unwrap();
    assert_eq!(Bitmap::from(glyph), art("..... ....# ...## #.##. ###.. .#... ..... #####"));
    assert_eq!(picture.bitmap, sprite_from_glyph(&glyph).into());
}

#[test]
fn several_glyphs_or_frames_are_pictures_of_one_reading() {
    let readings = from_text(include_str!("cases/several-glyphs.h"), GLYPH).unwrap();
    let pictures: Vec<_> = readings[0].pictures.iter().map(|it| it.bitmap.clone()).collect();
    let crab = |legs| art(&format!("..#.. .###. #.#.# ##### .#.#. {legs} ..... ....."));
    assert_eq!((readings.len(), pictures), (1, vec![crab("#...#"), crab(".#.#.")]));

    let [_, columns, _] = packed(&art(KEY));
    for text in [
        format!("{{12, 8, {columns}{columns}}}"),
        format!(
            "// 12x8\nbyte a[] = {{{columns}}};\nbyte b[] = {{{columns}}};\nbyte *all[] = {{a, b}};"
        ),
    ] {
        assert_eq!(read(&text)[0].pictures.len(), 2);
        assert_first(&read(&text), KEY);
    }
}

#[test]
fn arrays_of_different_sizes_are_offered_by_name() {
    let text = [include_str!("cases/arduboy.h"), include_str!("cases/columns.h")].concat();
    assert_eq!(labels(&read(&text)), ["boot: 8 x 8, in columns", "key: 12 x 8, in columns"]);
}

#[test]
fn bare_bytes_are_offered_in_each_layout() {
    let readings = read("0x00, 0xff, 0xc1, 0x4f, 0x50, 0xd0, 0xd0, 0x60");
    let offered = ["8 x 8, in rows", "8 x 8, in columns", "8 x 8, in backward rows (XBM)"];
    assert_eq!(labels(&readings), offered);
    assert_first(&readings[1..], BOOT);
}

#[test]
fn the_right_layout_of_real_sprites_is_always_offered_and_nearly_always_first() {
    let sprites = built_in::ALL
        .iter()
        .flat_map(|game| [Art::Ship, Art::Enemy].map(|art| game.variant.sprite(art)));
    let mut firsts = Vec::new();
    for sprite in sprites.flatten().map(Bitmap::from) {
        for bytes in packed(&sprite.centred((16, 16))) {
            let readings = read(&bytes);
            let shows =
                |it: &Reading, wanted: &Bitmap| it.pictures[0].bitmap.trimmed() == wanted.trimmed();
            assert!(readings.iter().any(|it| shows(it, &sprite)), "{bytes}");
            firsts.push(shows(&readings[0], &sprite));
        }
    }
    let right = firsts.iter().filter(|&&is_right| is_right).count();
    assert!(10 * right >= 9 * firsts.len(), "{right} of {}", firsts.len());
}

#[test]
fn two_numbers_that_may_be_a_size_are_tried_as_one_unless_the_size_is_stated() {
    let readings = read("{8,8,0,255,193,79,80,208,208,96}");
    assert!(readings.len() > 1);
    assert_first(&readings, BOOT);
    // Its first row is the bytes 14 and 16, and 28 more follow.
    let sprite = art(&("....###....#... ".to_owned() + &"#.............. ".repeat(14)));
    assert_eq!(
        read(&byte_arrays::write("ship", &sprite, Notation::Hex))[0].pictures[0].bitmap,
        sprite
    );
}

#[test]
fn a_picture_on_a_whole_screen_of_set_bits_is_found() {
    let [rows, ..] = packed(&art(KITE).centred((84, 48)).inverted());
    assert_first(&read(&format!("// 'kite', 84x48px\n{{{rows}}}")), KITE);
}

#[test]
fn an_error_names_the_cause() {
    for (text, error) in [
        ("{1, 256}", ImportError::NotAByte("256".into())),
        ("{0,1,2,3,4,5,6,7} {0x01, 0x02, 0x1G}", ImportError::NotAByte("0x1G".into())),
        ("{1, 2, 3}", ImportError::Count(3)),
        (
            "// 16x16\n{0x80, 2, 3, 4, 5, 6, 7, 8, 9, 10}",
            ImportError::WrongSize { size: (16, 16), count: 10 },
        ),
        ("{0, 0, 0, 0, 0, 0, 0, 0}", ImportError::Blank),
        ("byte a[] = {};", ImportError::NoBytes),
        (&"0xf800, ".repeat(64), ImportError::Colours),
        (&" ".repeat(LENGTH_LIMIT + 1), ImportError::TooLong),
    ] {
        assert_eq!(from_text(text, SPRITE), Err(error), "{text}");
    }
}
