//! The rigs of the well-known kits and tutorials, so that nobody has to move a wire.

use super::{Backpack, Pin, Rig, Screen, Wire};
use crate::Board;

/// A rig with a name.
#[derive(Clone, Debug)]
pub struct Preset {
    /// What the command calls it.
    pub name: &'static str,
    /// What its owner would call it.
    pub title: &'static str,
    /// Its parts, in a few words.
    pub summary: &'static str,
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

pub(super) const SHIELD_PINS: [(Wire, Pin); 6] = parallel([8, 9, 4, 5, 6, 7]);

/// In the order that sketches give them to `LiquidCrystal`.
const fn parallel([rs, e, d4, d5, d6, d7]: [u8; 6]) -> [(Wire, Pin); 6] {
    [
        (Wire::Rs, Pin::d(rs)),
        (Wire::E, Pin::d(e)),
        (Wire::D4, Pin::d(d4)),
        (Wire::D5, Pin::d(d5)),
        (Wire::D6, Pin::d(d6)),
        (Wire::D7, Pin::d(d7)),
    ]
}

impl Rig {
    /// An Uno with no controls, and the usual pins for whichever display is chosen.
    pub fn bare(screen: Screen) -> Self {
        Self {
            board: &Board::ALL[0],
            screen,
            pins: NOKIA_PINS.into_iter().chain(parallel([7, 6, 5, 4, 3, 2])).collect(),
            backpack: &Backpack::ALL[0],
            is_20x4: false,
            invert_backlight: false,
            contrast: 60,
            invert_x: false,
            invert_y: false,
            tilt: false,
            pressed_is_high: false,
            bluetooth: false,
        }
    }

    fn with(mut self, wiring: impl IntoIterator<Item = (Wire, Pin)>) -> Self {
        self.pins.extend(wiring);
        self
    }
}

/// Every rig that has a name. The commonest come first.
pub fn presets() -> Vec<Preset> {
    let [d, a] = [Pin::d, Pin::a];
    let stick = [(Wire::StickX, a(0)), (Wire::StickY, a(1)), (Wire::Button, d(2))];
    let buttons = [Wire::Up, Wire::Down, Wire::Left, Wire::Right, Wire::Button];
    vec![
        Preset {
            name: "elegoo-kit",
            title: "Elegoo starter kit",
            summary: "16x2 and thumb stick, wired as in the kit's lessons",
            rig: Rig::bare(Screen::Parallel).with(parallel([7, 8, 9, 10, 11, 12])).with(stick),
        },
        Preset {
            name: "arduino-kit",
            title: "Arduino Starter Kit",
            summary: "16x2 wired as the Crystal Ball project, with a button on D6",
            rig: Rig { pressed_is_high: true, ..Rig::bare(Screen::Parallel) }
                .with(parallel([12, 11, 5, 4, 3, 2]))
                .with([(Wire::Button, d(6))]),
        },
        Preset {
            name: "keypad-shield",
            title: "LCD keypad shield",
            summary: "16x2 and five keys on one board, with no wires",
            rig: Rig::bare(Screen::Parallel).with(SHIELD_PINS).with([(Wire::Keypad, a(0))]),
        },
        Preset {
            name: "oled-joystick",
            title: "OLED and stick",
            summary: "128x64 OLED on I2C, and a thumb stick with its switch",
            rig: Rig::bare(Screen::Oled).with(stick),
        },
        Preset {
            name: "oled-buttons",
            title: "OLED and five buttons",
            summary: "128x64 OLED on I2C, four direction buttons and one more",
            rig: Rig::bare(Screen::Oled).with(buttons.into_iter().zip((2..).map(d))),
        },
        Preset {
            name: "i2c-joystick",
            title: "16x2 on I2C and stick",
            summary: "16x2 on an I2C backpack, one stick axis and its switch",
            rig: Rig { invert_y: true, ..Rig::bare(Screen::I2c) }
                .with([(Wire::StickY, a(1)), (Wire::Button, d(2))]),
        },
        Preset {
            name: "lcd-one-button",
            title: "16x2 LCD and one button",
            summary: "16x2 on six pins, and one button",
            rig: Rig::bare(Screen::Parallel).with([(Wire::Button, d(8))]),
        },
        Preset {
            name: "nokia-joystick",
            title: "Nokia 5110 and stick",
            summary: "Nokia 5110 and a thumb stick with no switch",
            rig: Rig::bare(Screen::Nokia).with([(Wire::StickX, a(1)), (Wire::StickY, a(0))]),
        },
        Preset {
            name: "nokia-bluetooth",
            title: "Nokia 5110 and Bluetooth",
            summary: "Nokia 5110, steered by a phone through a Bluetooth serial module",
            rig: Rig { bluetooth: true, ..Rig::bare(Screen::Nokia) },
        },
        Preset {
            name: "atmega8-two-buttons",
            title: "16x2 LCD and two buttons",
            summary: "ATmega8, 16x2 on six pins, and two buttons with pull-downs",
            rig: Rig {
                board: &Board::ATMEGA8,
                pressed_is_high: true,
                ..Rig::bare(Screen::Parallel)
            }
            .with([(Wire::Up, d(8)), (Wire::Down, d(9))]),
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
