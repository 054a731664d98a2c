//! The rig's buttons, and the stick's switch.

use dotcade_core::{
    cartridge::{UNWIRED, Wiring},
    input::{Debouncer, Key, Keys},
};

use crate::chip::pin::Pin;

pub struct Buttons {
    buttons: [Button; 3],
    pressed_is_high: bool,
}

#[derive(Clone, Copy)]
struct Button {
    pin: Pin,
    /// None for a button that is not wired.
    key: Keys,
    contact: Debouncer,
}

impl Buttons {
    pub const UNWIRED: Self = Self {
        buttons: [Button { pin: Pin::NONE, key: Keys::NONE, contact: Debouncer::OPEN }; _],
        pressed_is_high: false,
    };

    pub fn start(&mut self, wiring: &Wiring) {
        self.pressed_is_high = wiring.pressed_level != 0;
        self.buttons[0].start(wiring.up, Key::Up, self.pressed_is_high);
        self.buttons[1].start(wiring.down, Key::Down, self.pressed_is_high);
        self.buttons[2].start(wiring.button, Key::Button, self.pressed_is_high);
    }

    pub fn sample(&mut self) -> Keys {
        let [up, down, button] = &mut self.buttons;
        let high = self.pressed_is_high;
        Keys(up.sample(high) | down.sample(high) | button.sample(high))
    }
}

impl Button {
    /// Its key while it is pressed, and otherwise zero.
    #[inline(never)]
    fn sample(&mut self, pressed_is_high: bool) -> u8 {
        let is_wired = self.key != Keys::NONE;
        if is_wired && self.contact.sample(self.pin.is_high() == pressed_is_high) {
            self.key.0
        } else {
            0
        }
    }

    #[inline(never)]
    fn start(&mut self, pin: u8, key: Key, pressed_is_high: bool) {
        if pin != UNWIRED {
            self.pin = Pin::new(pin);
            self.key = key.into();
            // On an input, a high PORTx bit is the pull-up. D13 is an output after some bootloaders.
            self.pin.drive(false);
            self.pin.set(!pressed_is_high);
        }
    }
}
