//! Gets the rig and the games back out of a cartridge.

use dotcade_core::variant::{VARIANT_SIZE, Variant};
use dotcade_share::{Invalid, validate};

use super::{FORMAT, MAGIC, MOST_GAMES, SCREENS};
use crate::{
    Board,
    header::{Header, UNWIRED},
    rig::{Backpack, Pin, Rig, Screen, Wire},
};

/// Why a cartridge cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It holds something that this release does not know.
    Newer,
    /// It holds something that no release writes.
    Damaged(String),
}

fn header(bytes: &[u8]) -> Option<Header> {
    bytes.get(..size_of::<Header>()).map(bytemuck::pod_read_unaligned)
}

/// The length of the cartridge that begins with `start`, as far as that tells it.
pub fn length(start: &[u8]) -> usize {
    let games =
        header(start).filter(|header| check(header).is_ok()).map_or(0, |header| header.games);
    size_of::<Header>() + usize::from(games) * VARIANT_SIZE
}

fn check(header: &Header) -> Result<(), Unreadable> {
    if header.magic != MAGIC {
        Err(Unreadable::Damaged("they do not start as a cartridge does".into()))
    } else if header.format != FORMAT
        || usize::from(u16::from_le_bytes(header.variant_size)) != VARIANT_SIZE
    {
        Err(Unreadable::Newer)
    } else if !(1..=MOST_GAMES).contains(&header.games.into()) {
        Err(Unreadable::Damaged(format!("it claims {} games", header.games)))
    } else {
        Ok(())
    }
}

/// Reads an ATmega328P's cartridge. What comes out is valid.
pub fn read(bytes: &[u8]) -> Result<(Rig, Vec<Variant>), Unreadable> {
    let cut_short = || Unreadable::Damaged("they are cut short".into());
    let header = header(bytes).ok_or_else(cut_short)?;
    check(&header)?;
    let rig = rig(&header).ok_or(Unreadable::Newer)?;
    if rig.board.is_small() {
        return Err(Unreadable::Damaged("they are for an ATmega8".into()));
    }
    rig.validate().map_err(|miswired| Unreadable::Damaged(miswired.to_string()))?;
    let variants = bytes.get(size_of::<Header>()..length(bytes)).ok_or_else(cut_short)?;
    let games = variants.as_chunks().0.iter().map(|&bytes| match validate(&Variant(bytes)) {
        Ok(()) => Ok(Variant(bytes)),
        Err(Invalid::UnknownRule) => Err(Unreadable::Newer),
        Err(invalid) => Err(Unreadable::Damaged(invalid.to_string())),
    });
    Ok((rig, games.collect::<Result<_, _>>()?))
}

fn rig(header: &Header) -> Option<Rig> {
    let screen = Screen::ALL[SCREENS.iter().position(|&screen| screen == header.screen)?];
    let mut rig = Rig {
        board: Board::ALL.get(usize::from(header.board))?,
        contrast: header.contrast,
        invert_x: header.invert_x != 0,
        invert_y: header.invert_y != 0,
        tilt: header.tilt != 0,
        pressed_is_high: header.pressed_level != 0,
        bluetooth: header.bluetooth != 0,
        ..Rig::bare(screen)
    };
    if screen == Screen::I2c {
        rig.backpack = Backpack::ALL.get(usize::from(header.screen_pins[4]))?;
    }
    let optional =
        [header.stick_x, header.stick_y, header.up, header.down, header.button, header.buzzer];
    let wiring =
        screen.wires().iter().zip(header.screen_pins).chain(Wire::OPTIONAL.iter().zip(optional));
    for (&wire, number) in wiring.filter(|&(_, number)| number != UNWIRED) {
        rig.pins.insert(wire, Pin::all().nth(number.into())?);
    }
    Some(rig)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cartridge::patch, rig::preset};

    #[test]
    fn one_that_names_an_atmega8_is_refused_as_it_could_not_be_uploaded_again() {
        let games = [dotcade_share::built_in::ALL[0].variant.clone()];
        let mut bytes = patch(&[], &games, &preset("lcd-one-button").unwrap()).unwrap();
        bytes[std::mem::offset_of!(Header, board)] =
            Board::ALL.iter().position(Board::is_small).unwrap() as u8;
        assert!(matches!(read(&bytes), Err(Unreadable::Damaged(_))));
    }
}
