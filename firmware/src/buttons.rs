//! The rig's buttons, and the stick's switch.

use dotcade_core::{
    cartridge::{UNWIRED, Wiring},
    input::{Debouncer, Key, Keys},
};

use crate::{chip::pin::Pin, flash};

/// An ATmega8 plays no game that has left and right.
const HAS_SIDES: bool = !cfg!(feature = "atmega8");

pub struct Buttons {
    buttons: [Button; if HAS_SIDES { 5 } else { 3 }],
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
        let high = wiring.pressed_level != 0;
        self.pressed_is_high = high;
        let [up, down, button, sides @ ..] = &mut self.buttons;
        up.start(wiring.up, Key::Up, high);
        down.start(wiring.down, Key::Down, high);
        button.start(wiring.button, Key::Button, high);
        if let [left, right] = &mut sides[..] {
            left.start(flash::extras().left, Key::Left, high);
            right.start(flash::extras().right, Key::Right, high);
        }
    }

    pub fn sample(&mut self) -> Keys {
        let mut keys = 0;
        for button in &mut self.buttons {
            let is_wired = button.key != Keys::NONE;
            if is_wired && button.contact.sample(button.pin.is_high() == self.pressed_is_high) {
                keys |= button.key.0;
            }
        }
        Keys(keys)
    }
}

impl Button {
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
