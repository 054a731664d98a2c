//! All that goes on one board: an image, a cartridge, and a seal by which later uploads know them.

use dotcade_core::{
    cartridge::{ALIGNMENT, Flash, Label, SEAL_SIZE, SMALL_ALIGNMENT, fingerprint},
    input::Keys,
    records::checksum,
    variant::{Variant, Words},
};
use dotcade_share::{engines::script, is_script};

use crate::{
    Board,
    cartridge::{self, CartridgeError, Written},
    image::{self, Prebuilt, Unsuitable},
    rig::Rig,
};

/// What flash holds until it is written.
pub const ERASED: u8 = 0xff;

/// What a board's flash must hold. It always fits below that board's bootloader.
#[derive(Clone, Debug)]
pub struct Firmware {
    rig: Rig,
    label: Label,
    bytes: Vec<u8>,
    cartridge_at: usize,
}

impl Firmware {
    /// The firmware that comes with Dotcade, to play `games` on `rig`.
    pub fn new(games: &[Variant], rig: &Rig) -> Result<Self, CartridgeError> {
        Self::with_image(Self::plan(games, rig)?.0.bytes(), games, rig)
    }

    /// The image that [`Firmware::new`] would take, and the flash that it would fill, without the
    /// need to have that image at hand.
    pub fn plan(
        games: &[Variant],
        rig: &Rig,
    ) -> Result<(&'static Prebuilt, usize), CartridgeError> {
        cartridge::check(games, rig)?;
        let lack = if games.iter().all(is_script) {
            CartridgeError::NoImage
        } else {
            CartridgeError::Mixed
        };
        let image = Prebuilt::find(games, rig).ok_or(lack)?;
        Ok((image, size(image.size, &cartridge_behind(image.size, games, rig)?.bytes, rig)?))
    }

    /// What to know before scripts go on `rig` behind an image of so many bytes, each as a sentence.
    pub fn notes(image_size: usize, games: &[Variant], rig: &Rig) -> Vec<String> {
        let without_text =
            cartridge_behind(image_size, games, rig).map_or(Vec::new(), |it| it.without_text);
        let mut notes = Vec::new();
        for (slot, game) in games.iter().enumerate().filter(|(_, game)| is_script(game)) {
            let title = game.words(Words::Title);
            if without_text.contains(&slot) {
                notes.push(format!(
                    "The board has no room for the text of {title}. It will play, but cannot be read back, so keep its file."
                ));
            }
            let missing = script::missing_keys(game, rig.controls());
            if missing != Keys::NONE {
                notes.push(format!(
                    "{title} uses {}, which this rig lacks.",
                    script::in_words(missing)
                ));
            }
        }
        notes
    }

    /// The bytes that an image of this size leaves for a cartridge on `rig`.
    pub fn room(image_size: usize, rig: &Rig) -> usize {
        rig.board.flash.saturating_sub(cartridge_at(image_size, rig) + SEAL_SIZE)
    }

    /// As [`Firmware::new`], with an image that was fetched, or built elsewhere.
    pub fn with_image(image: &[u8], games: &[Variant], rig: &Rig) -> Result<Self, CartridgeError> {
        let cartridge = cartridge_behind(image.len(), games, rig)?.bytes;
        let label = Label::of(image).ok_or(Unsuitable::Version)?;
        image::suits(&label, games, rig)?;
        size(image.len(), &cartridge, rig)?;
        let (mut bytes, cartridge_at) = (image.to_vec(), cartridge_at(image.len(), rig));
        bytes.resize(cartridge_at, ERASED);
        bytes.extend(cartridge);
        bytes.extend(checksum(&bytes).to_le_bytes());
        Ok(Self { rig: rig.clone(), label, bytes, cartridge_at })
    }

    /// The rig that it is for.
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// That rig's board.
    pub fn board(&self) -> &'static Board {
        self.rig.board
    }

    /// Its bytes, from address 0.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A checksum of all the rest.
    pub fn seal(&self) -> u32 {
        u32::from_le_bytes(*self.bytes.last_chunk().expect("it ends in its seal"))
    }

    /// The part that is the same for every game.
    pub fn image(&self) -> &[u8] {
        &self.bytes[..self.cartridge_at]
    }

    /// What a board that holds it says when it checks itself, if it can.
    pub fn fingerprint(&self) -> Option<[u8; 4]> {
        let sum = || fingerprint(self.bytes.len(), |at| self.bytes().four(at));
        (self.label.checks_itself != 0).then(sum)
    }

    /// The length, seal included, of the cartridge that `start` begins, if it could be one.
    pub(crate) fn cartridge_length(&self, start: &[u8]) -> Option<usize> {
        let length = cartridge::length(start) + SEAL_SIZE;
        (self.cartridge_at + length <= self.board().flash).then_some(length)
    }

    /// Whether `cartridge` is whole, and was sealed behind this very image.
    pub(crate) fn has_sealed(&self, cartridge: &[u8]) -> bool {
        cartridge.split_last_chunk().is_some_and(|(sealed, &seal)| {
            checksum(&[self.image(), sealed].concat()) == u32::from_le_bytes(seal)
        })
    }
}

fn cartridge_behind(image: usize, games: &[Variant], rig: &Rig) -> Result<Written, CartridgeError> {
    cartridge::write_within(Firmware::room(image, rig), games, rig)
}

fn cartridge_at(image: usize, rig: &Rig) -> usize {
    image.next_multiple_of(if rig.board.is_small() { SMALL_ALIGNMENT } else { ALIGNMENT })
}

fn size(image: usize, cartridge: &[u8], rig: &Rig) -> Result<usize, CartridgeError> {
    let (needed, available) =
        (cartridge_at(image, rig) + cartridge.len() + SEAL_SIZE, rig.board.flash);
    if needed > available {
        Err(CartridgeError::TooLarge { needed, available })
    } else {
        Ok(needed)
    }
}
