//! The rigs of the well-known tutorial builds, so that nobody has to move a wire.

use super::{Backpack, Pin, Rig, Screen, Wire};
use crate::Board;

/// A rig with a name.
#[derive(Clone, Debug)]
pub struct Preset {
    /// What the command calls it.
    pub name: &'static str,
    /// Its parts, in a few words.
    pub summary: &'static str,
    /// The built-in game whose tutorial is wired this way, if it is one for an Uno.
    pub tutorial: Option<&'static str>,
    /// Its wiring.
    pub rig: Rig,
}

const NOKIA_PINS: [(Wire, Pin); 5] = [
    (Wire::Clk, Pin::d(7)),
    (Wire::Din, Pin::d(6)),
    (Wire::Dc, Pin::d(5)),
    (Wire::Ce, Pin::d(4)),
    (Wire::Rst, Pin::d(3)),
];

const PARALLEL_PINS: [(Wire, Pin); 6] = [
    (Wire::Rs, Pin::d(7)),
    (Wire::E, Pin::d(6)),
    (Wire::D4, Pin::d(5)),
    (Wire::D5, Pin::d(4)),
    (Wire::D6, Pin::d(3)),
    (Wire::D7, Pin::d(2)),
];

impl Rig {
    /// An Uno with no controls, and the usual pins for whichever display is chosen.
    pub fn bare(screen: Screen) -> Self {
        Self {
            board: &Board::ALL[0],
            screen,
            pins: NOKIA_PINS.into_iter().chain(PARALLEL_PINS).collect(),
            backpack: &Backpack::ALL[0],
            contrast: 60,
            invert_x: false,
            invert_y: false,
            tilt: false,
            pressed_is_high: false,
            bluetooth: false,
        }
    }

    fn with(mut self, wire: Wire, pin: Pin) -> Self {
        self.pins.insert(wire, pin);
        self
    }
}

/// Every rig that has a name.
pub fn presets() -> Vec<Preset> {
    vec![
        Preset {
            name: "nokia-joystick",
            summary: "Nokia 5110 and a thumb stick with no switch",
            tutorial: Some("space-race"),
            rig: Rig::bare(Screen::Nokia)
                .with(Wire::StickX, Pin::a(1))
                .with(Wire::StickY, Pin::a(0)),
        },
        Preset {
            name: "i2c-joystick",
            summary: "16x2 on an I2C backpack, one stick axis and its switch",
            tutorial: Some("starship"),
            rig: Rig { invert_y: true, ..Rig::bare(Screen::I2c) }
                .with(Wire::StickY, Pin::a(1))
                .with(Wire::Button, Pin::d(2)),
        },
        Preset {
            name: "lcd-one-button",
            summary: "16x2 on six pins, and one button",
            tutorial: Some("canyon-run"),
            rig: Rig::bare(Screen::Parallel).with(Wire::Button, Pin::d(8)),
        },
        Preset {
            name: "atmega8-two-buttons",
            summary: "ATmega8, 16x2 on six pins, and two buttons with pull-downs",
            tutorial: None,
            rig: Rig {
                board: &Board::ATMEGA8,
                pressed_is_high: true,
                ..Rig::bare(Screen::Parallel)
            }
            .with(Wire::Up, Pin::d(8))
            .with(Wire::Down, Pin::d(9)),
        },
        Preset {
            name: "nokia-bluetooth",
            summary: "Nokia 5110, steered by a phone through a Bluetooth serial module",
            tutorial: None,
            rig: Rig { bluetooth: true, ..Rig::bare(Screen::Nokia) },
        },
        Preset {
            name: "oled-joystick",
            summary: "128x64 OLED on I2C, and a thumb stick with its switch",
            tutorial: None,
            rig: Rig::bare(Screen::Oled)
                .with(Wire::StickX, Pin::a(0))
                .with(Wire::StickY, Pin::a(1))
                .with(Wire::Button, Pin::d(2)),
        },
    ]
}

/// The rig of this name, in any case.
pub fn preset(name: &str) -> Option<Rig> {
    presets()
        .into_iter()
        .find(|preset| preset.name.eq_ignore_ascii_case(name))
        .map(|preset| preset.rig)
}
