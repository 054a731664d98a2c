//! A board, a display, some controls, and the pins that join them.

pub mod file;
pub mod labels;
pub mod link;
mod pin;
mod pins;
mod presets;
mod spellings;
mod wire;

use dotcade_core::{input::Controls, run::Setup, variant::Difficulty};
pub use pin::Pin;
pub use pins::Pins;
pub use presets::{Preset, preset, presets};
pub use wire::Wire;

use crate::Board;
pub use crate::screens::{Backpack, Screen};

/// The Nokia's highest contrast. More would put over the 8.5 V that its glass may have.
pub const MOST_CONTRAST: u8 = 90;

/// Where a keypad shield has its backlight.
pub(crate) const SHIELD_LIGHT: Pin = Pin::d(10);

/// What is on someone's desk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rig {
    /// The board.
    pub board: &'static Board,
    /// The display and its bus.
    pub screen: Screen,
    /// Where each wire goes. Those of another display are kept, but ignored.
    pub pins: Pins,
    /// The kind of backpack, if the display is on one.
    pub backpack: &'static Backpack,
    /// Whether a display of characters has 20x4 of them, and so shows the game in its middle.
    pub is_20x4: bool,
    /// Whether a backlight that is on a pin is lit while that is low.
    pub invert_backlight: bool,
    /// The Nokia's Vop.
    pub contrast: u8,
    /// Whether a high reading is left.
    pub invert_x: bool,
    /// Whether a high reading is up.
    pub invert_y: bool,
    /// Whether the axes are an accelerometer's, which moves far less than a stick.
    pub tilt: bool,
    /// Whether buttons close to 5 V against a pull-down, and not to ground.
    pub pressed_is_high: bool,
    /// Whether a Bluetooth serial module is on D0 and D1.
    pub bluetooth: bool,
}

/// Why a rig cannot work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key} {problem}")]
pub struct Miswired {
    /// The key in a rig file that is to blame.
    pub key: &'static str,
    /// The rest of a sentence that starts with the key.
    pub problem: String,
}

impl Rig {
    /// The pin of a wire, if it has one.
    pub fn pin(&self, wire: Wire) -> Option<Pin> {
        self.pins.get(wire)
    }

    /// Every wire in use whose pin can be chosen.
    pub fn wiring(&self) -> impl Iterator<Item = (Wire, Pin)> {
        let wires = self.screen.all_wires().chain(Wire::OPTIONAL.iter().copied());
        wires.filter_map(|wire| Some((wire, self.pin(wire)?)))
    }

    /// Whether its display and keys are a keypad shield's.
    pub fn has_shield(&self) -> bool {
        self.pin(Wire::Keypad).is_some()
    }

    /// Whether its display is on the pins that a keypad shield takes, and so may be one.
    pub fn is_wired_as_shield(&self) -> bool {
        self.screen == Screen::Parallel
            && presets::SHIELD_PINS.iter().all(|&(wire, pin)| self.pin(wire) == Some(pin))
    }

    /// `words` about its display, with the size that it really has.
    pub fn sized(&self, words: &str) -> String {
        words.replace("16x2", if self.is_20x4 { "20x4" } else { "16x2" })
    }

    /// What the games have to work with.
    pub fn controls(&self) -> Controls {
        let has = |wire| self.pin(wire).is_some();
        let has_sides = has(Wire::StickX) || has(Wire::Left);
        match (has_sides, has(Wire::StickY) || has(Wire::Up), has(Wire::Button)) {
            _ if self.has_shield() => Controls::StickAndSwitch,
            _ if self.bluetooth && !has(Wire::StickY) && !has(Wire::Up) => Controls::StickAndSwitch,
            (true, _, true) => Controls::StickAndSwitch,
            (true, _, false) => Controls::Stick,
            (false, true, true) => Controls::AxisAndSwitch,
            (false, true, false) => Controls::Axis,
            (false, false, _) => Controls::OneButton,
        }
    }

    /// What a run on it begins with, but for the ship and the seed.
    pub fn setup(&self, difficulty: Difficulty) -> Setup {
        let (display, controls) = (self.screen.display(), self.controls());
        Setup { display, controls, difficulty, other_ship: false, seed: 0 }
    }

    /// Finds the first reason why no firmware is made for it: it cannot work, or it is unsafe.
    pub fn check(&self) -> Result<(), Miswired> {
        self.validate()?;
        self.hazard().map_or(Ok(()), Err)
    }

    /// Why it could harm the board, if it could. Such a rig still opens, so that it can be mended.
    pub fn hazard(&self) -> Option<Miswired> {
        self.wiring().find_map(|(wire, pin)| {
            let is_on_shield =
                self.has_shield() || (wire == Wire::Backlight && self.is_wired_as_shield());
            let short = (is_on_shield && pin == SHIELD_LIGHT).then_some(
                "a keypad shield has its light there, and on many it is a short circuit to drive \
                 that pin. The shield lights by itself, so leave the pin free",
            );
            let problem = format!("cannot be on {pin}: {}", wire.danger_on(pin).or(short)?);
            Some(Miswired { key: wire.key(), problem })
        })
    }

    /// Finds the first reason why it cannot work.
    pub fn validate(&self) -> Result<(), Miswired> {
        let refuse = |key, problem: &str| Err(Miswired { key, problem: problem.into() });
        let has = |wire| self.pin(wire).is_some();
        if let Some(wire) = self.screen.wires().iter().find(|&&wire| wire.needs_pin() && !has(wire))
        {
            return refuse(wire.key(), "needs a pin, or the display cannot work");
        }
        if self.board.is_small() {
            let extras = [
                ("display", self.screen != Screen::Parallel, "must be \"16x2\""),
                ("stick_x", has(Wire::StickX), "cannot be used"),
                ("stick_y", has(Wire::StickY), "cannot be used"),
                ("left", has(Wire::Left), "cannot be used"),
                ("right", has(Wire::Right), "cannot be used"),
                ("keypad", has(Wire::Keypad), "cannot be used"),
                ("buzzer", has(Wire::Buzzer), "cannot be used"),
                ("bluetooth", self.bluetooth, "cannot be used"),
                ("button", has(Wire::Button) && has(Wire::Up), "cannot be used beside up and down"),
            ];
            if let Some((key, _, problem)) = extras.into_iter().find(|&(_, is_used, _)| is_used) {
                return refuse(
                    key,
                    &format!("{problem} on an ATmega8, which has no room for more"),
                );
            }
        }
        if self.has_shield() {
            if self.screen != Screen::Parallel {
                return refuse("keypad", "is part of a shield, whose display must be \"16x2\"");
            }
            // A light on D10 has a reason of its own.
            let is_spare = |&(wire, pin): &(Wire, Pin)| match wire {
                Wire::Keypad => false,
                Wire::Backlight => pin != SHIELD_LIGHT,
                _ => wire == Wire::Rw || wire.is_control(),
            };
            if let Some((wire, _)) = self.wiring().find(is_spare) {
                return refuse(
                    wire.key(),
                    "cannot be used beside a keypad shield, which has its own",
                );
            }
        }
        for (wire, pin) in self.wiring() {
            if let Some(reason) = self.objection(wire, pin) {
                return refuse(wire.key(), &format!("cannot be on {pin}: {reason}"));
            }
        }
        if has(Wire::StickX) && !has(Wire::StickY) {
            return refuse("stick_x", "needs stick_y too; a single axis goes on stick_y");
        }
        for (one, other) in [(Wire::Up, Wire::Down), (Wire::Left, Wire::Right)] {
            if has(one) != has(other) {
                let (wired, missing) = if has(one) { (one, other) } else { (other, one) };
                let problem =
                    format!("needs {} too; a single button goes on button", missing.key());
                return refuse(wired.key(), &problem);
            }
        }
        if has(Wire::Left) && !has(Wire::Up) && !has(Wire::StickY) {
            return refuse("left", "needs up and down too; two buttons alone go on up and down");
        }
        if !self.bluetooth && !self.wiring().any(|(wire, _)| wire.is_control()) {
            return refuse(
                "button",
                "needs a pin, as the rig has no stick, buttons or Bluetooth module",
            );
        }
        if self.contrast > MOST_CONTRAST {
            return refuse(
                "contrast",
                &format!("must be 0 to {MOST_CONTRAST}; more could damage the display"),
            );
        }
        Ok(())
    }

    /// Why `wire` cannot be on `pin`, if it cannot.
    pub fn objection(&self, wire: Wire, pin: Pin) -> Option<String> {
        let Board { sda, scl, .. } = *self.board;
        let reason = if pin <= Pin::d(1) {
            "D0 and D1 are the serial line, which uploads need"
        } else if !self.board.pins().any(|it| it == pin) {
            return Some(format!("the {} has no such pin", self.board.name));
        } else if self.board.analog_only.contains(&pin) && !wire.is_analog() {
            "A6 and A7 can only read a stick"
        } else if wire.is_analog() && !pin.is_analog() {
            match wire {
                Wire::Keypad => "a shield's keys need an analog pin, such as A0",
                _ => "a stick needs an analog pin, such as A0",
            }
        } else if self.screen.is_on_i2c() && [sda, scl].contains(&pin) {
            return Some(format!("{sda} and {scl} are the display's SDA and SCL"));
        } else {
            let (other, _) = self.wiring().find(|&(other, taken)| other < wire && taken == pin)?;
            // The 16x2's own D4 to D7 are easily taken for the board's.
            let whose = if Wire::OPTIONAL.contains(&other) { "" } else { "the display's " };
            return Some(format!("{whose}{} is there already", other.key()));
        };
        Some(reason.into())
    }
}
