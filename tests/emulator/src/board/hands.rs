//! What someone at the desk does to a board: working its controls, and pulling its wires.

use dotcade_core::input::{Key, Keys};
use dotcade_flash::rig::{Pin, Wire};

use super::Board;
use crate::glass::Glass;

impl Board {
    /// Pushes the stick and presses the buttons that the rig has for `keys`.
    pub fn set_keys(&mut self, keys: Keys) {
        let axes = [
            (Wire::StickX, Key::Left, Key::Right, self.rig.invert_x),
            (Wire::StickY, Key::Up, Key::Down, self.rig.invert_y),
        ];
        for (wire, low, high, inverted) in axes {
            let reading = if keys.has(low) {
                0
            } else if keys.has(high) {
                1023
            } else {
                530
            };
            self.set_analog(wire, if inverted { 1023 - reading } else { reading });
        }
        self.set_analog(Wire::Keypad, self.ladder.reading(keys));
        let buttons = [
            (Wire::Up, Key::Up),
            (Wire::Down, Key::Down),
            (Wire::Left, Key::Left),
            (Wire::Right, Key::Right),
            (Wire::Button, Key::Button),
        ];
        for (wire, key) in buttons {
            let Some(pin) = self.rig.pin(wire) else { continue };
            // An open button to ground leaves its pin to the chip's pull-up.
            let is_driven = keys.has(key) || self.rig.pressed_is_high;
            self.drive(pin, is_driven.then_some(keys.has(key) && self.rig.pressed_is_high));
        }
    }

    /// Holds an axis at a reading from 0 to 1023, if the rig has it.
    pub fn set_analog(&mut self, wire: Wire, reading: u32) {
        if let Some(channel) = self.rig.pin(wire).and_then(Pin::channel) {
            self.chip.set_analog(channel, (reading * 5000).div_ceil(1023));
        }
    }

    /// Holds a pin at a level from outside, or lets go of it.
    pub fn drive(&mut self, pin: Pin, level: Option<bool>) {
        if let Some(level) = level {
            self.driven.insert(pin, level);
        } else {
            self.driven.remove(&pin);
            let (port, bit) = self.model.place(pin);
            let is_pulled_up = self.ports[port][1] >> bit & 1 != 0;
            self.chip.force_input(self.model.ports[port].0, bit, is_pulled_up);
        }
        self.drive_ports();
    }

    pub(super) fn drive_ports(&mut self) {
        for (port, &(letter, _)) in self.model.ports.iter().enumerate() {
            let pins = self
                .driven
                .iter()
                .map(|(&pin, &high)| (self.model.place(pin), high))
                .filter(|&((of, _), _)| of == port);
            let (mask, levels) = pins.fold((0, 0), |(mask, levels), ((_, bit), high)| {
                (mask | 1 << bit, levels | u8::from(high) << bit)
            });
            self.chip.drive(letter, mask, levels);
        }
    }

    /// Takes the display's power away and gives it back.
    pub fn replug_display(&mut self) {
        self.glass = Glass::new(&self.rig, self.oled, self.now());
    }

    /// Unplugs the backpack or OLED, and with an address plugs in a fresh one.
    pub fn plug_i2c(&mut self, address: Option<u8>) {
        self.replug_display();
        let peripherals = self.chip.peripherals.get_mut();
        (peripherals.i2c_address, peripherals.i2c_reply) = (address, self.glass.read_i2c());
    }

    /// Holds SDA low, or lets go of it.
    pub fn hold_i2c(&mut self, is_held: bool) {
        self.is_i2c_held = is_held;
        self.drive(self.rig.board.sda, is_held.then_some(false));
    }
}
