//! Reads the rig's stick and buttons.

use dotcade_core::input::{Debouncer, Key, Keys, Stick};

use crate::{
    chip::{adc, pin::Pin},
    header::{Header, UNWIRED},
};

pub struct Controls {
    axes: [Axis; 2],
    stick: Stick,
    buttons: [Button; 3],
    pressed_is_high: bool,
}

#[derive(Clone, Copy)]
struct Axis {
    channel: Option<u8>,
    inverted: bool,
}

#[derive(Clone, Copy)]
struct Button {
    pin: Pin,
    /// None for a button that is not wired.
    key: Keys,
    contact: Debouncer,
}

impl Controls {
    pub const UNWIRED: Self = Self {
        axes: [Axis { channel: None, inverted: false }; _],
        stick: Stick::UNMEASURED,
        buttons: [Button { pin: Pin::NONE, key: Keys::NONE, contact: Debouncer::OPEN }; _],
        pressed_is_high: false,
    };

    pub fn start(&mut self, header: &Header) {
        adc::start(header.is_8_mhz());
        self.axes[0].start(header.stick_x, header.invert_x != 0);
        self.axes[1].start(header.stick_y, header.invert_y != 0);
        self.pressed_is_high = header.pressed_level != 0;
        self.buttons[0].start(header.up, Key::Up, self.pressed_is_high);
        self.buttons[1].start(header.down, Key::Down, self.pressed_is_high);
        self.buttons[2].start(header.button, Key::Button, self.pressed_is_high);
    }

    pub fn sample(&mut self) -> Keys {
        let mut keys = self.stick.sample(self.axes[0].read(), self.axes[1].read());
        for button in &mut self.buttons {
            if button.key != Keys::NONE
                && button.contact.sample(button.pin.is_high() == self.pressed_is_high)
            {
                keys.0 |= button.key.0;
            }
        }
        keys
    }
}

impl Axis {
    #[inline(never)]
    fn start(&mut self, pin: u8, inverted: bool) {
        if pin != UNWIRED {
            // A loose wire then reads as a steady end of travel, not as a stick that moves.
            Pin::new(pin).pull_up();
            *self = Self { channel: Some(pin - adc::FIRST_PIN), inverted };
        }
    }

    #[inline(never)]
    fn read(&self) -> u8 {
        let reading = self.channel.map_or(128, adc::read);
        if self.inverted { !reading } else { reading }
    }
}

impl Button {
    #[inline(never)]
    fn start(&mut self, pin: u8, key: Key, pressed_is_high: bool) {
        if pin != UNWIRED {
            self.pin = Pin::new(pin);
            self.key = key.into();
            if !pressed_is_high {
                self.pin.pull_up();
            }
        }
    }
}
