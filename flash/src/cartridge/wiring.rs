//! A rig as the firmware reads it, and back.

use dotcade_core::cartridge::{UNWIRED, Wiring};

use crate::{
    Board,
    rig::{Backpack, Pin, Rig, Screen, Wire},
};

pub fn of(rig: &Rig) -> Wiring {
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
    Wiring {
        board: place(Board::ALL, rig.board),
        mhz: rig.board.mhz,
        screen: rig.screen.number(),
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
    }
}

fn place<T: PartialEq>(list: &[T], item: &T) -> u8 {
    list.iter().take_while(|&other| other != item).count() as u8
}

/// Nothing if it has a board, display, backpack or pin that this release does not know.
pub fn rig(wiring: &Wiring) -> Option<Rig> {
    let screen = Screen::numbered(wiring.screen)?;
    let mut rig = Rig {
        board: Board::ALL.get(usize::from(wiring.board))?,
        contrast: wiring.contrast,
        invert_x: wiring.invert_x != 0,
        invert_y: wiring.invert_y != 0,
        tilt: wiring.tilt != 0,
        pressed_is_high: wiring.pressed_level != 0,
        bluetooth: wiring.bluetooth != 0,
        ..Rig::bare(screen)
    };
    if screen == Screen::I2c {
        rig.backpack = Backpack::ALL.get(usize::from(wiring.screen_pins[4]))?;
    }
    let optional =
        [wiring.stick_x, wiring.stick_y, wiring.up, wiring.down, wiring.button, wiring.buzzer];
    let wires =
        screen.wires().iter().zip(wiring.screen_pins).chain(Wire::OPTIONAL.iter().zip(optional));
    for (&wire, number) in wires.filter(|&(_, number)| number != UNWIRED) {
        rig.pins.insert(wire, Pin::all().nth(number.into())?);
    }
    Some(rig)
}
