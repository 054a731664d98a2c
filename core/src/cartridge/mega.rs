//! How a Mega 2560's memories are laid out.

use core::ops::Range;

use super::fingerprint;

/// Its cartridge lies in this gap in the image, between the vectors and all the rest.
///
/// The bootloader erases from page 0 upwards, so the lower the games lie, the quicker a remix is.
/// The image's own constants come next, and like the games must be in the 64 KiB that `lpm` reaches.
pub const ROOM: Range<usize> = 0x0100..0xf000;

/// The bytes of EEPROM that hold its records.
pub const EEPROM_SIZE: u16 = 2048;

/// Each game can have three records, and the EEPROM has 128 entries.
pub const MOST_GAMES: usize = 40;

/// The [`fingerprint`] of what is on either side of the unused part of the [`ROOM`].
///
/// Each part is given as its length, and its words from its own start.
pub fn fingerprint_around(
    low: (usize, impl Fn(usize) -> [u8; 4]),
    high: (usize, impl Fn(usize) -> [u8; 4]),
) -> [u8; 4] {
    let sums = [fingerprint(low.0, low.1), fingerprint(high.0, high.1)].map(u32::from_le_bytes);
    (sums[0] ^ sums[1]).to_le_bytes()
}
