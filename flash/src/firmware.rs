//! All that goes on one board: an image, a cartridge, and a seal by which later uploads know them.

use std::{ops::Range, slice};

use dotcade_core::{
    cartridge::{ALIGNMENT, Flash, Label, SEAL_SIZE, SMALL_ALIGNMENT, fingerprint, mega},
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
    /// With its seal.
    cartridge: Range<usize>,
}

impl Firmware {
    /// The firmware that comes with Dotcade, to play `games` on `rig`.
    pub fn new(games: &[Variant], rig: &Rig) -> Result<Self, CartridgeError> {
        Self::with_image(Self::plan(games, rig)?.0.bytes(), games, rig)
    }

    /// The image that [`Firmware::new`] would take, and how much of the board's
    /// [capacity](Board::capacity) it would fill, without the need to have that image at hand.
    pub fn plan(
        games: &[Variant],
        rig: &Rig,
    ) -> Result<(&'static Prebuilt, usize), CartridgeError> {
        cartridge::check(games, rig)?;
        let image = Prebuilt::find(games, rig).ok_or_else(|| {
            let plays_alone = |game| Prebuilt::find(slice::from_ref(game), rig).is_some();
            let is_mixed = games.iter().any(is_script) && games.iter().all(plays_alone);
            if is_mixed { CartridgeError::Mixed } else { CartridgeError::NoImage }
        })?;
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
        room(image_size, rig.board).len().saturating_sub(SEAL_SIZE)
    }

    /// As [`Firmware::new`], with an image that was fetched, or built elsewhere.
    pub fn with_image(image: &[u8], games: &[Variant], rig: &Rig) -> Result<Self, CartridgeError> {
        let cartridge = cartridge_behind(image.len(), games, rig)?.bytes;
        let label = Label::of(image).ok_or(Unsuitable::Version)?;
        image::suits(&label, games, rig)?;
        size(image.len(), &cartridge, rig)?;
        let is_empty = |gap: &[u8]| gap.iter().all(|&byte| byte == 0);
        if rig.board.chip.room.clone().is_some_and(|room| !image.get(room).is_some_and(is_empty)) {
            return Err(Unsuitable::Version.into());
        } else if image.len() > rig.board.flash {
            return Err(CartridgeError::TooLarge {
                needed: image.len(),
                available: rig.board.flash,
            });
        }
        let start = room(image.len(), rig.board).start;
        let place = start..start + cartridge.len() + SEAL_SIZE;
        let mut bytes = image.to_vec();
        // A board sums whole words of four, and avrdude leaves in a page whatever a HEX file does not name.
        bytes.resize(image.len().next_multiple_of(4).max(place.end), ERASED);
        let mut firmware = Self { rig: rig.clone(), label, bytes, cartridge: place.clone() };
        let seal = firmware.seal_of(&cartridge);
        firmware.bytes[place].copy_from_slice(&[&cartridge[..], &seal.to_le_bytes()].concat());
        Ok(firmware)
    }

    /// The rig that it is for.
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// That rig's board.
    pub fn board(&self) -> &'static Board {
        self.rig.board
    }

    /// Its bytes, from address 0. What is left of a Mega's room is zeros, so that avrdude skips no page.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A checksum of all the rest.
    pub fn seal(&self) -> u32 {
        u32::from_le_bytes(*self.cartridge().last_chunk().expect("it ends in its seal"))
    }

    /// The image, as far as the cartridge. Only a Mega's goes on after that.
    pub fn image(&self) -> &[u8] {
        &self.bytes[..self.cartridge.start]
    }

    /// The cartridge, with its seal.
    pub fn cartridge(&self) -> &[u8] {
        &self.bytes[self.cartridge.clone()]
    }

    /// How much of the board's [capacity](Board::capacity) it fills.
    pub fn size(&self) -> usize {
        self.board().capacity() - self.unused().len()
    }

    /// The addresses that a longer cartridge would go on into. It does not matter what they hold.
    pub fn unused(&self) -> Range<usize> {
        self.cartridge.end..room(self.cartridge.start, self.board()).end
    }

    fn rest_of_image(&self) -> &[u8] {
        self.bytes.get(self.unused().end..).unwrap_or_default()
    }

    /// What a board that holds it says when it checks itself, if it can.
    pub fn fingerprint(&self) -> Option<[u8; 4]> {
        let low = (self.cartridge.end, |at| self.bytes().four(at));
        let sum = || match self.rest_of_image() {
            [] => fingerprint(low.0, low.1),
            rest => mega::fingerprint_around(low, (rest.len(), |at| rest.four(at))),
        };
        (self.label.checks_itself != 0).then(sum)
    }

    /// The length, seal included, of the cartridge that `start` begins, if it could be one.
    pub(crate) fn cartridge_length(&self, start: &[u8]) -> Option<usize> {
        let length = cartridge::length(start) + SEAL_SIZE;
        (self.cartridge.start + length <= self.unused().end).then_some(length)
    }

    /// Whether `cartridge` is whole, and was sealed behind this very image.
    pub(crate) fn has_sealed(&self, cartridge: &[u8]) -> bool {
        cartridge
            .split_last_chunk()
            .is_some_and(|(sealed, &seal)| self.seal_of(sealed) == u32::from_le_bytes(seal))
    }

    fn seal_of(&self, cartridge: &[u8]) -> u32 {
        checksum(&[self.image(), cartridge, self.rest_of_image()].concat())
    }
}

fn cartridge_behind(image: usize, games: &[Variant], rig: &Rig) -> Result<Written, CartridgeError> {
    cartridge::write_within(Firmware::room(image, rig), games, rig)
}

/// Where a cartridge and its seal may lie.
fn room(image: usize, board: &Board) -> Range<usize> {
    let alignment = if board.is_small() { SMALL_ALIGNMENT } else { ALIGNMENT };
    board.chip.room.clone().unwrap_or(image.next_multiple_of(alignment)..board.flash)
}

fn size(image: usize, cartridge: &[u8], rig: &Rig) -> Result<usize, CartridgeError> {
    let (room, available) = (room(image, rig.board), rig.board.capacity());
    let needed = available + room.start + cartridge.len() + SEAL_SIZE - room.end;
    if needed > available {
        Err(CartridgeError::TooLarge { needed, available })
    } else {
        Ok(needed)
    }
}
