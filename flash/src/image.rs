//! Images that someone built for themselves, with an engine of their own.

use crate::{
    header::ALIGNMENT,
    hex::{self, HexError},
};

/// The most bytes in an image's file. A full ATmega328P takes under 100,000 as Intel HEX.
pub const SIZE_LIMIT: usize = 256 * 1024;

/// Why a file is no image.
#[derive(Debug, thiserror::Error)]
pub enum ImageError {
    /// It is past [`SIZE_LIMIT`].
    #[error("it is too large to be an image")]
    TooLarge,
    /// Its name says that it is Intel HEX.
    #[error(transparent)]
    Hex(#[from] HexError),
    /// It does not start with a reset vector.
    #[error("it is not AVR firmware; give a .bin or .hex file, as `./dev firmware` makes")]
    NotFirmware,
    /// The firmware would play the games in it, and never see ours.
    #[error("it holds games already; give the bare image, as `./dev firmware` makes")]
    HasCartridge,
}

/// The image in a file: Intel HEX if its name ends in `.hex`, and otherwise its bytes as they are.
pub fn read(name: &str, contents: &[u8]) -> Result<Vec<u8>, ImageError> {
    if contents.len() > SIZE_LIMIT {
        return Err(ImageError::TooLarge);
    }
    let is_hex = name.to_lowercase().ends_with(".hex");
    let image =
        if is_hex { hex::read(&String::from_utf8_lossy(contents))? } else { contents.to_vec() };
    // `jmp` or `rjmp`, low byte first.
    if !matches!(image[..], [0x0c, 0x94, ..] | [_, 0xc0..=0xcf, ..]) {
        return Err(ImageError::NotFirmware);
    }
    if image.chunks(ALIGNMENT).any(|page| page.starts_with(b"DOTC")) {
        return Err(ImageError::HasCartridge);
    }
    Ok(image)
}
