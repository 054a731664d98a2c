//! Picture files, once they are decoded.

use dotcade_core::Random;
use dotcade_share::{
    bitmap::{Bitmap, Size},
    import::{ImportError, Reading, from_pixels},
};

use crate::{GLYPH, KEY, KITE, SPRITE, art, assert_first, labels};

type Rgba = [u8; 4];
const BLACK: Rgba = [0, 0, 0, 255];
const WHITE: Rgba = [255; 4];
const YELLOW: Rgba = [255, 220, 0, 255];
const CLEAR: Rgba = [0; 4];

const CUP: &str = "
    ..#..#.....
    ...#..#....
    ...........
    ########...
    #......####
    #.####.#..#
    #.#....#..#
    #......####
    .######....";

fn painted(
    (width, height): Size,
    colour: impl Fn(usize, usize) -> Rgba,
) -> Result<Vec<Reading>, ImportError> {
    let rgba: Vec<u8> = (0..width * height).flat_map(|at| colour(at % width, at / width)).collect();
    from_pixels(width, &rgba, SPRITE)
}

fn inked(size: Size, is_ink: impl Fn(usize, usize) -> bool) -> Vec<Reading> {
    painted(size, |x, y| if is_ink(x, y) { BLACK } else { WHITE }).unwrap()
}

#[test]
fn light_on_black_enlarged_art_and_a_sheet_each_have_one_reading() {
    let (kite, cup, key) = (art(KITE), art(CUP), art(KEY));
    let on_clear = |is_ink| if is_ink { [40, 40, 40, 255] } else { CLEAR };
    for (readings, label, pictures, rows) in [
        (
            inked((16, 16), |x, y| x < 3 || y < 3 || !kite.pixel(x - 3, y - 3)),
            "Pixel for pixel",
            1,
            KITE,
        ),
        (inked((44, 36), |x, y| cup.pixel(x / 4, y / 4)), "Pixel for pixel", 1, CUP),
        (
            painted((768, 8), |x, y| on_clear(key.pixel(x % 32, y))).unwrap(),
            "Cut into frames",
            24,
            KEY,
        ),
    ] {
        assert_eq!((labels(&readings), readings[0].pictures.len()), (vec![label], pictures));
        assert_first(&readings, rows);
    }
}

#[test]
fn ink_is_found_in_any_colours() {
    let (kite, grey) = (art(KITE).centred((19, 19)), [200, 200, 200, 255]);
    let (red, green, faint) = ([255, 0, 0, 255], [0, 128, 0, 255], [0, 0, 0, 60]);
    for (ink, paper) in [
        (BLACK, WHITE),
        (YELLOW, WHITE),
        (grey, WHITE),
        (WHITE, CLEAR),
        (faint, CLEAR),
        (red, green),
        (YELLOW, [0, 0, 90, 255]),
    ] {
        assert_first(
            &painted((19, 19), |x, y| if kite.pixel(x, y) { ink } else { paper }).unwrap(),
            KITE,
        );
    }
}

#[test]
fn a_light_face_is_more_than_its_dark_eyes() {
    let face = ".#######. ######### ##.###.## ######### ######### .#######.";
    for paper in [WHITE, CLEAR] {
        let head = art(face).centred((13, 10));
        let readings = painted((13, 10), |x, y| match (head.pixel(x, y), (x, y)) {
            (true, _) => YELLOW,
            (_, (4 | 8, 4)) => BLACK,
            _ => paper,
        });
        assert_eq!(readings.as_ref().unwrap().len(), 3);
        assert_first(&readings.unwrap(), face);
    }
}

#[test]
fn a_frame_drawn_to_the_edge_stays_dark_and_its_inverse_is_offered() {
    let readings = inked((13, 7), |x, y| x % 12 == 0 || y % 6 == 0);
    assert_eq!(labels(&readings), ["Dark parts, pixel for pixel", "Light parts, pixel for pixel"]);
}

#[test]
fn pixel_art_comes_back_from_any_enlargement() {
    for rows in [KITE, KEY, CUP] {
        let picture = art(rows);
        for tenths in (20..=30).step_by(5).chain(31..130) {
            let back = |at: usize, margin: usize| {
                at.checked_sub(margin).map_or(99, |at| (10 * at + 5) / tenths)
            };
            let side = 13 * tenths / 10 + 20;
            let readings = inked((side, side), |x, y| picture.pixel(back(x, 7), back(y, 4)));
            assert_eq!(labels(&readings), ["Pixel for pixel"], "{tenths} tenths of {rows}");
            assert_first(&readings, rows);
        }
    }
}

#[test]
fn a_plain_shape_fills_the_pad() {
    let readings = painted((600, 600), |x, y| if x < 120 || y >= 480 { YELLOW } else { CLEAR });
    let letter = "###............ ".repeat(12) + &"############### ".repeat(3);
    assert_first(&readings.unwrap(), &letter);
}

#[test]
fn a_thin_outline_stays_a_closed_line() {
    let ring = "
        .....#####.....
        ...##.....##...
        ..#.........#..
        .#...........#.
        .#...........#.
        #.............#
        #.............#
        #.............#
        #.............#
        #.............#
        .#...........#.
        .#...........#.
        ..#.........#..
        ...##.....##...
        .....#####.....";
    for (radius, pen) in [(40.0, 1.0), (150.0, 1.0), (150.0, 3.0), (233.0, 8.0)] {
        let on_ring = |x: usize, y: usize| {
            ((x as f32 - 300.0).hypot(y as f32 - 250.0) - radius).abs() < pen / 2.0
        };
        let readings = inked((640, 500), on_ring);
        assert_eq!(labels(&readings), ["Whole picture, shrunk"]);
        let (found, ideal) = (&readings[0].pictures[0].bitmap, art(ring));
        let mut filled = found.clone();
        filled.fill((7, 7));
        let is_beside_ring = |(x, y): (usize, usize)| {
            ideal.dark_spots().any(|it| it.0.abs_diff(x) + it.1.abs_diff(y) <= 1)
        };
        assert!(
            !filled.pixel(0, 0) && found.dark_spots().all(is_beside_ring),
            "{}",
            crate::text(found)
        );
        assert!(found.dark_spots().count() <= 56, "{}", crate::text(found));
    }
}

#[test]
fn sheets_are_cut_whatever_their_spacing() {
    let frames = [art(KITE), art(KITE).mirrored(), art(KITE).upside_down()];
    let in_cells = |pitch: usize, scale: usize| {
        let frames = &frames;
        move |x: usize, y: usize| {
            let (x, y) = (x / scale, y / scale);
            frames[(x / pitch + y / pitch) % 3].pixel(x % pitch, y % pitch)
        }
    };
    for (size, pitch, scale, count) in [
        ((64, 16), 16, 1, 4),
        ((64, 48), 16, 1, 12),
        ((13, 65), 13, 1, 5),
        ((73, 28), 15, 1, 10),
        ((192, 48), 16, 3, 4),
    ] {
        let readings = inked(size, in_cells(pitch, scale));
        assert_eq!(readings[0].pictures.len(), count, "{size:?}");
        assert_first(&readings, KITE);
    }
}

#[test]
fn what_would_be_blank_or_a_smear_is_refused() {
    for colour in [BLACK, WHITE, CLEAR] {
        assert_eq!(painted((20, 20), |_, _| colour), Err(ImportError::Blank));
    }
    assert_eq!(from_pixels(0, &[], SPRITE), Err(ImportError::Blank));
    let wave = |x: usize, y: usize| (x * x / 97 + y) % 10 < 4;
    let ribbon = painted((701, 10), |x, y| if wave(x, y) { BLACK } else { WHITE });
    assert_eq!(ribbon, Err(ImportError::TooThin));
}

#[test]
fn any_pixels_give_pictures_that_fill_the_pad_and_are_not_blank() {
    let mut random = Random::new(1);
    for round in 0..1500 {
        let [width, height] = [(); 2].map(|()| 1 + usize::from(random.below(50)));
        let (pad, odds) = ([SPRITE, GLYPH, (32, 8)][round % 3], 2 + random.below(200));
        let colours = [(); 3].map(|()| [BLACK, WHITE, YELLOW, CLEAR][usize::from(random.below(4))]);
        let pixel = |_| *colours.get(usize::from(random.below(odds))).unwrap_or(&colours[0]);
        let rgba: Vec<u8> = (0..width * height).flat_map(pixel).collect();
        for reading in from_pixels(width, &rgba, pad).into_iter().flatten() {
            let is_fit = |bitmap: &Bitmap| bitmap.size() == pad && !bitmap.is_blank();
            assert!(reading.pictures.iter().all(|it| is_fit(&it.bitmap)), "round {round}");
        }
    }
}
