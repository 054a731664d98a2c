//! Whichever display a rig has.

use dotcade_core::screen::Frame;
use dotcade_flash::rig::{Rig, Screen};

use crate::{
    Misuse, backpack,
    chip::I2c,
    hd44780::{Hd44780, Lines},
    oled::{Controller, Oled},
    pcd8544::Pcd8544,
    require,
};

/// A PCF8574's outputs at power-up.
const ALL_HIGH: u8 = 0xff;

pub enum Glass {
    Nokia(Pcd8544),
    Parallel(Hd44780),
    Backpack { kind: &'static str, port: u8, lcd: Hd44780 },
    Oled(Oled),
}

impl Glass {
    /// Powered up at `now`. An OLED has this `controller`.
    pub fn new(rig: &Rig, controller: Controller, now: u64) -> Self {
        let kind = rig.backpack.key;
        match rig.screen {
            Screen::Nokia => Self::Nokia(Pcd8544::new()),
            Screen::Parallel => {
                Self::Parallel(Hd44780::new(parallel(&[None; 7]), rig.is_20x4, now))
            }
            Screen::Oled => Self::Oled(Oled::new(controller, now)),
            Screen::I2c => Self::Backpack {
                kind,
                port: ALL_HIGH,
                lcd: Hd44780::new(backpack::wiring(kind, ALL_HIGH).0, rig.is_20x4, now),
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
            Self::Backpack { .. } | Self::Oled(_) => Ok(()),
        }
    }

    /// `khz` is the bus's clock.
    pub fn follow_i2c(&mut self, event: &I2c, khz: u64, now: u64) -> Result<(), Misuse> {
        let most_khz = if matches!(self, Self::Oled(_)) { 400 } else { 100 };
        match (self, event) {
            (Self::Backpack { kind, port, lcd }, &I2c::Wrote(byte)) => {
                *port = byte;
                lcd.update(backpack::wiring(kind, byte).0, now)?;
            }
            (Self::Oled(oled), I2c::Addressed) => oled.begin_transfer(),
            (Self::Oled(oled), &I2c::Wrote(byte)) => oled.write(byte, now)?,
            (Self::Oled(oled), I2c::Read) => oled.was_read(),
            _ => {}
        }
        require(khz <= most_khz, "the bus is too fast")
    }

    /// A backpack gives the levels on its pins, whose highs are too weak to lift a transistor's base.
    pub fn read_i2c(&self) -> u8 {
        match self {
            Self::Backpack { kind: "usual", port, .. } => port & !(1 << 3),
            Self::Backpack { port, .. } => *port,
            Self::Oled(oled) => oled.reply(),
            _ => ALL_HIGH,
        }
    }

    /// Nothing while it is switched off or unlit.
    pub fn frame(&self) -> Option<Frame> {
        match self {
            Self::Nokia(nokia) => nokia.frame().map(Frame::Pixels),
            Self::Oled(oled) => oled.frame().map(Frame::Pixels),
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
        // The controller pulls it up.
        rw: pins[6] != Some(false),
        e: high(1),
        data: (0..4).map(|bit| u8::from(high(2 + bit)) << bit).sum(),
    }
}
