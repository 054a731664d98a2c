//! Decoded pictures. An input is a width, and then pixels with two bits for each of their parts.

use dotcade_core::variant::Art;
use dotcade_share::{bitmap::Bitmap, import};

use super::byte_array::{PADS, check_readings};
use crate::game;

/// Each game's ship: as it is, as a sheet of three, and enlarged.
pub fn seeds() -> Vec<Vec<u8>> {
    let ships = game::all().map(|game| Bitmap::from(game.sprite(Art::Ship).unwrap()));
    let seed = |(ship, (frames, scale)): (Bitmap, (usize, usize))| {
        let width = 16 * frames * scale;
        let is_ink = |at: usize| ship.pixel(at % width / scale % 16, at / width / scale);
        let pixels = (0..width * 16 * scale).map(|at| if is_ink(at) { 0b11 } else { 0xff });
        [width as u8].into_iter().chain(pixels).collect()
    };
    ships.zip([(1, 1), (3, 1), (1, 2)].into_iter().cycle()).map(seed).collect()
}

pub fn check(input: &[u8]) -> bool {
    let Some((&width, pixels)) = input.split_first() else { return false };
    let parts = |pixel: &u8| [6, 4, 2, 0].map(|shift| (pixel >> shift & 3) * 85);
    let rgba: Vec<u8> = pixels.iter().flat_map(parts).collect();
    let read = |pad| import::from_pixels(width.into(), &rgba, pad).map(|it| check_readings(&it, pad));
    PADS.map(read).iter().any(Result::is_ok)
}
