//! Whichever display a rig has.

use dotcade_core::screen::Frame;
use dotcade_flash::rig::{Rig, Screen};

use crate::{
    Misuse, backpack,
    hd44780::{Hd44780, Lines},
    pcd8544::Pcd8544,
};

/// A PCF8574's outputs at power-up.
const ALL_HIGH: u8 = 0xff;

#[expect(clippy::large_enum_variant, reason = "a board has one")]
pub enum Glass {
    Nokia(Pcd8544),
    Parallel(Hd44780),
    Backpack { kind: &'static str, port: u8, lcd: Hd44780 },
}

impl Glass {
    /// Powered up at `now`.
    pub fn new(rig: &Rig, now: u64) -> Self {
        let kind = rig.backpack.key;
        match rig.screen {
            Screen::Nokia => Self::Nokia(Pcd8544::new()),
            Screen::Parallel => Self::Parallel(Hd44780::new(parallel(&[None; 6]), now)),
            Screen::I2c => Self::Backpack {
                kind,
                port: ALL_HIGH,
                lcd: Hd44780::new(backpack::wiring(kind, ALL_HIGH).0, now),
            },
        }
    }

    /// The levels on the display's own pins, in the rig's order.
    pub fn set_pins(&mut self, pins: &[Option<bool>], now: u64) -> Result<(), Misuse> {
        match self {
            Self::Nokia(nokia) => nokia.update(pins, now),
            Self::Parallel(lcd) => {
                // A reset lets go of the pins at any moment, which is not the firmware's doing.
                let pulse = if pins.contains(&None) {
                    Ok(())
                } else {
                    lcd.check_pulse(parallel(pins), now)
                };
                lcd.update(parallel(pins), now).and(pulse)
            }
            Self::Backpack { .. } => Ok(()),
        }
    }

    pub fn write_i2c(&mut self, byte: u8, now: u64) -> Result<(), Misuse> {
        let Self::Backpack { kind, port, lcd } = self else { return Ok(()) };
        *port = byte;
        lcd.update(backpack::wiring(kind, byte).0, now)
    }

    /// The levels on the backpack's pins, whose highs are too weak to lift a transistor's base.
    pub fn read_i2c(&self) -> u8 {
        match self {
            Self::Backpack { kind: "usual", port, .. } => port & !(1 << 3),
            Self::Backpack { port, .. } => *port,
            _ => ALL_HIGH,
        }
    }

    /// Nothing while it is switched off or unlit.
    pub fn frame(&self) -> Option<Frame> {
        match self {
            Self::Nokia(nokia) => nokia.frame().map(Frame::Pixels),
            Self::Parallel(lcd) => lcd.frame().map(Frame::Cells),
            Self::Backpack { kind, port, lcd } => {
                lcd.frame().filter(|_| backpack::wiring(kind, *port).1).map(Frame::Cells)
            }
        }
    }
}

fn parallel(pins: &[Option<bool>]) -> Lines {
    let high = |at: usize| pins[at] == Some(true);
    Lines {
        rs: high(0),
        rw: false,
        e: high(1),
        data: (0..4).map(|bit| u8::from(high(2 + bit)) << bit).sum(),
    }
}
