//! Firmware images: those that come with Dotcade, and those that someone built for themselves.

use dotcade_core::{
    cartridge::{FORMAT, Label, MAGIC},
    engines::EngineKind,
    variant::Variant,
};

use crate::{
    hex::{self, HexError},
    rig::{Rig, Screen},
};

/// The most bytes in an image's file. A Mega's takes about 280,000 as Intel HEX.
pub const SIZE_LIMIT: usize = 512 * 1024;

/// An image that comes with Dotcade. There is one for each chip, display and set of engines.
#[derive(Debug)]
pub struct Prebuilt {
    /// Its name in `firmware/images/`.
    pub file: &'static str,
    /// Its bytes.
    pub size: usize,
    /// Their CRC-32, for a host that fetches them.
    pub checksum: u32,
    /// What it is for.
    pub label: Label,
}

impl Prebuilt {
    /// All of them.
    pub const ALL: &[Self] = &include!(concat!(env!("OUT_DIR"), "/images.rs"));

    /// The smallest that plays `games` on `rig`, if any does.
    pub fn find(games: &[Variant], rig: &Rig) -> Option<&'static Self> {
        let suitable = Self::ALL.iter().filter(|image| suits(&image.label, games, rig).is_ok());
        suitable.min_by_key(|image| image.size)
    }

    /// Its bytes. A program that never asks, such as the page, does not hold them.
    pub fn bytes(&self) -> &'static [u8] {
        static BYTES: &[&[u8]] = &include!(concat!(env!("OUT_DIR"), "/image_bytes.rs"));
        BYTES[Self::ALL.iter().take_while(|other| other.file != self.file).count()]
    }
}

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

/// Why an image would leave the board dead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsuitable {
    /// It has no label, or reads another format.
    #[error("the image is not from this version of Dotcade; build it again with `./dev firmware`")]
    Version,
    /// It is not for the rig's chip, which is named.
    #[error("the image is not for the rig's {0}")]
    Chip(&'static str),
    /// It is for the first of these displays, and the rig has the second.
    #[error("the image is for the display \"{0}\", and the rig has \"{1}\"")]
    Display(&'static str, &'static str),
    /// It lacks this engine.
    #[error("the image cannot play a game of {0}")]
    Engine(&'static str),
}

/// Whether an image with this label plays `games` on `rig`.
pub(crate) fn suits(label: &Label, games: &[Variant], rig: &Rig) -> Result<(), Unsuitable> {
    let chip = rig.board.chip;
    if label.format != FORMAT {
        return Err(Unsuitable::Version);
    } else if label.chip != chip.signatures[0][1..] {
        return Err(Unsuitable::Chip(chip.name));
    } else if label.screen != rig.screen.number() {
        let its = Screen::numbered(label.screen).map_or("unknown", Screen::key);
        return Err(Unsuitable::Display(its, rig.screen.key()));
    }
    let mut engines = games.iter().map(|game| EngineKind::from_byte(game.head.engine));
    let missing = engines.find(|&engine| label.engines >> engine as u8 & 1 == 0);
    missing.map_or(Ok(()), |engine| Err(Unsuitable::Engine(engine.name())))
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
    if image.windows(MAGIC.len()).any(|bytes| bytes == MAGIC) {
        return Err(ImageError::HasCartridge);
    }
    Ok(image)
}
