//! All that goes on one board: an image, a cartridge, and a seal by which later uploads know them.

use dotcade_core::{records::checksum, variant::Variant};

use crate::{
    Board,
    cartridge::{self, CartridgeError},
    header::{ALIGNMENT, Header},
    rig::Rig,
};

/// The seal is a CRC-32 of every byte before it.
const SEAL_SIZE: usize = size_of::<u32>();

/// What a board's flash must hold. It always fits below that board's bootloader.
#[derive(Clone, Debug)]
pub struct Firmware {
    board: &'static Board,
    bytes: Vec<u8>,
    cartridge_at: usize,
}

impl Firmware {
    /// The firmware that comes with Dotcade, to play `games` on `rig`.
    pub fn new(games: &[Variant], rig: &Rig) -> Result<Self, CartridgeError> {
        Self::with_image(cartridge::image(rig), games, rig)
    }

    /// As [`Firmware::new`], with an image that was built elsewhere.
    pub fn with_image(image: &[u8], games: &[Variant], rig: &Rig) -> Result<Self, CartridgeError> {
        let mut bytes = cartridge::patch(image, games, rig)?;
        let (needed, available) = (bytes.len() + SEAL_SIZE, rig.board.flash);
        if needed > available {
            return Err(CartridgeError::TooLarge { needed, available });
        }
        bytes.extend(checksum(&bytes).to_le_bytes());
        Ok(Self { board: rig.board, bytes, cartridge_at: image.len().next_multiple_of(ALIGNMENT) })
    }

    /// The board that it is for.
    pub fn board(&self) -> &'static Board {
        self.board
    }

    /// Its bytes, from address 0.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A checksum of all the rest.
    pub fn seal(&self) -> u32 {
        u32::from_le_bytes(*self.bytes.last_chunk().expect("it ends in its seal"))
    }

    /// The part that is the same for every game, up to a page boundary.
    pub fn image(&self) -> &[u8] {
        &self.bytes[..self.cartridge_at]
    }

    /// The length, seal included, of the cartridge that `start` begins, if it could be one.
    pub(crate) fn cartridge_length(&self, start: &[u8]) -> Option<usize> {
        let header: Header = bytemuck::pod_read_unaligned(start.get(..size_of::<Header>())?);
        let games =
            usize::from(header.games) * usize::from(u16::from_le_bytes(header.variant_size));
        let length = size_of::<Header>() + games + SEAL_SIZE;
        let is_ours = self.bytes[self.cartridge_at..].starts_with(&header.magic);
        (is_ours && self.cartridge_at + length <= self.board.flash).then_some(length)
    }

    /// Whether `cartridge` is whole, and was sealed behind this very image.
    pub(crate) fn has_sealed(&self, cartridge: &[u8]) -> bool {
        cartridge.split_last_chunk().is_some_and(|(sealed, &seal)| {
            checksum(&[self.image(), sealed].concat()) == u32::from_le_bytes(seal)
        })
    }
}
