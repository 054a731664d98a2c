//! A rig as the firmware reads it, and back.

use dotcade_core::cartridge::{Extras, UNWIRED, Wiring};

use crate::{
    Board,
    rig::{Backpack, Pin, Rig, Screen, Wire},
};

/// A wire of another display counts as unwired.
fn pin(rig: &Rig, wire: Wire) -> u8 {
    rig.wiring().find(|&(used, _)| used == wire).map_or(UNWIRED, |(_, pin)| pin.0)
}

pub fn extras(rig: &Rig) -> Extras {
    Extras {
        left: pin(rig, Wire::Left),
        right: pin(rig, Wire::Right),
        keypad: pin(rig, Wire::Keypad),
        rw: pin(rig, Wire::Rw),
        backlight: pin(rig, Wire::Backlight),
        invert_backlight: rig.invert_backlight.into(),
        is_20x4: rig.is_20x4.into(),
    }
}

pub fn of(rig: &Rig) -> Wiring {
    let pin = |wire| pin(rig, wire);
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
pub fn rig(wiring: &Wiring, extras: &Extras) -> Option<Rig> {
    let screen = Screen::numbered(wiring.screen)?;
    let mut rig = Rig {
        board: Board::ALL.get(usize::from(wiring.board))?,
        is_20x4: extras.is_20x4 != 0,
        invert_backlight: extras.invert_backlight != 0,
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
    let others = [
        (Wire::Rw, extras.rw),
        (Wire::Backlight, extras.backlight),
        (Wire::StickX, wiring.stick_x),
        (Wire::StickY, wiring.stick_y),
        (Wire::Up, wiring.up),
        (Wire::Down, wiring.down),
        (Wire::Left, extras.left),
        (Wire::Right, extras.right),
        (Wire::Button, wiring.button),
        (Wire::Keypad, extras.keypad),
        (Wire::Buzzer, wiring.buzzer),
    ];
    screen.wires().iter().for_each(|&wire| rig.pins.remove(wire));
    let wires = screen.wires().iter().copied().zip(wiring.screen_pins).chain(others);
    for (wire, number) in wires.filter(|&(_, number)| number != UNWIRED) {
        rig.pins.insert(wire, Pin::all().nth(number.into())?);
    }
    Some(rig)
}
