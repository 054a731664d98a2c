//! Puts games and a rig behind a firmware image.

mod read;

use dotcade_core::variant::{RULES, SMALL_VARIANT_SIZE, VARIANT_SIZE, Variant};
pub use dotcade_share::cartridge::MOST_GAMES;
use dotcade_share::{Invalid, validate};
pub use read::{Unreadable, length, read};

use crate::{
    Board,
    header::{self, ALIGNMENT, Header, UNWIRED},
    rig::{Backpack, Miswired, Rig, Screen, Wire},
};

const MAGIC: [u8; 4] = *b"DOTC";
const FORMAT: u8 = 1;
/// In the order of [`Screen::ALL`].
const SCREENS: [u8; 3] = [header::NOKIA, header::PARALLEL, header::I2C];
const ERASED: u8 = 0xff;

/// Why no firmware can be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CartridgeError {
    /// There are no games, or too many.
    #[error("a board holds 1 to {MOST_GAMES} games, and an ATmega8 just one; {0} were given")]
    GameCount(usize),
    /// The game needs a rule, named by its key, that the small core leaves out.
    #[error("an ATmega8 has no room for this game's `{0}` rule; it plays dodger and games like it")]
    NeedsMore(&'static str),
    /// The game at this place, from 1, is not valid.
    #[error("game {0} is not valid: {1}")]
    Game(usize, Invalid),
    /// The rig cannot work.
    #[error(transparent)]
    Rig(#[from] Miswired),
    /// It would run into the bootloader.
    #[error(
        "the firmware and games take {needed} bytes, and the board has {available}; leave a game out"
    )]
    TooLarge {
        /// The bytes of image and cartridge.
        needed: usize,
        /// The bytes below the bootloader.
        available: usize,
    },
}

/// The image that comes with Dotcade for this rig.
pub fn image(rig: &Rig) -> &'static [u8] {
    match rig.screen {
        _ if rig.board.is_small() => include_bytes!("../../../firmware/images/atmega8.bin"),
        Screen::Nokia => include_bytes!("../../../firmware/images/nokia.bin"),
        Screen::Parallel => include_bytes!("../../../firmware/images/parallel.bin"),
        Screen::I2c => include_bytes!("../../../firmware/images/i2c.bin"),
    }
}

/// What the board's flash must hold, from address 0, to play `games` on `rig`.
pub fn firmware(games: &[Variant], rig: &Rig) -> Result<Vec<u8>, CartridgeError> {
    patch(image(rig), games, rig)
}

/// As [`firmware`], with an image that was built elsewhere.
pub fn patch(image: &[u8], games: &[Variant], rig: &Rig) -> Result<Vec<u8>, CartridgeError> {
    if !(1..=most_games(rig)).contains(&games.len()) {
        return Err(CartridgeError::GameCount(games.len()));
    }
    rig.validate()?;
    let mut flash = image.to_vec();
    flash.resize(image.len().next_multiple_of(ALIGNMENT), ERASED);
    flash.extend(bytemuck::bytes_of(&header(rig, games.len() as u8)));
    for (place, game) in (1..).zip(games) {
        validate(game).map_err(|invalid| CartridgeError::Game(place, invalid))?;
        if rig.board.is_small() {
            fits_small_core(game)?;
        }
        flash.extend(&game.0[..variant_size(rig)]);
    }
    if flash.len() > rig.board.flash {
        return Err(CartridgeError::TooLarge { needed: flash.len(), available: rig.board.flash });
    }
    Ok(flash)
}

/// How many games the rig's board takes.
pub fn most_games(rig: &Rig) -> usize {
    if rig.board.is_small() { 1 } else { MOST_GAMES }
}

/// An ATmega8 gets only the part of a variant that it reads.
fn variant_size(rig: &Rig) -> usize {
    if rig.board.is_small() { SMALL_VARIANT_SIZE } else { VARIANT_SIZE }
}

fn fits_small_core(game: &Variant) -> Result<(), CartridgeError> {
    let rules = game.rules();
    let mut in_use =
        RULES.iter().filter(|rule| (rule.applies)(&rules) && rules.get(rule) != rule.default);
    in_use
        .find(|rule| !rule.in_small_core)
        .map_or(Ok(()), |rule| Err(CartridgeError::NeedsMore(rule.key)))
}

fn header(rig: &Rig, games: u8) -> Header {
    let pin = |wire| rig.pin(wire).map_or(UNWIRED, |pin| pin.0);
    let screen_pins = if rig.screen == Screen::I2c {
        let Backpack { rs, e, d4, backlight, .. } = *rig.backpack;
        [
            1 << rs,
            1 << e,
            backlight.map_or(0, |bit| 1 << bit),
            d4,
            place(Backpack::ALL, rig.backpack),
            0,
        ]
    } else {
        std::array::from_fn(|at| rig.screen.wires().get(at).copied().map_or(UNWIRED, pin))
    };
    Header {
        magic: MAGIC,
        format: FORMAT,
        variant_size: (variant_size(rig) as u16).to_le_bytes(),
        games,
        board: place(Board::ALL, rig.board),
        mhz: rig.board.mhz,
        screen: SCREENS[rig.screen as usize],
        screen_pins,
        contrast: rig.contrast,
        controls: rig.controls() as u8,
        stick_x: pin(Wire::StickX),
        stick_y: pin(Wire::StickY),
        invert_x: rig.invert_x.into(),
        invert_y: rig.invert_y.into(),
        up: pin(Wire::Up),
        down: pin(Wire::Down),
        button: pin(Wire::Button),
        pressed_level: rig.pressed_is_high.into(),
        buzzer: pin(Wire::Buzzer),
        bluetooth: rig.bluetooth.into(),
        tilt: rig.tilt.into(),
        spare: [0; _],
    }
}

fn place<T: PartialEq>(list: &[T], item: &T) -> u8 {
    list.iter().take_while(|&other| other != item).count() as u8
}
