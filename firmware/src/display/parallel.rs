//! A 16x2 wired straight to six pins, with RW tied to ground or held low.

use dotcade_core::cartridge::{self, Wiring};

use crate::{
    chip::{delay_us, pin::Pin},
    flash,
};

/// An instruction takes 37 us at 270 kHz. With the 8 us that setting the next nibble's pins takes,
/// this covers an oscillator of about 110 kHz.
const INSTRUCTION_US: u16 = 92;

pub const SCREEN: u8 = cartridge::PARALLEL;

pub struct Bus {
    /// RS, E, then D4 to D7.
    pins: [Pin; 6],
    /// A bit for each of them.
    levels: u8,
}

impl Bus {
    /// It cannot be asked whether it was unplugged, so each new screen assumes that it was.
    /// An ATmega8 has no room for that.
    pub const IS_SET_UP_OFTEN: bool = !cfg!(feature = "atmega8");
    #[cfg(not(feature = "script"))]
    pub const IS_SLOW: bool = false;
    pub const OFF: Self = Self { pins: [Pin::NONE; _], levels: 0 };

    pub fn start(&mut self, wiring: &Wiring) {
        Pin::output(flash::extras().rw);
        super::light();
        for (pin, &number) in self.pins.iter_mut().zip(&wiring.screen_pins) {
            *pin = Pin::output(number);
        }
    }

    /// Nothing can be read back, so it is taken on trust.
    pub fn is_there(&mut self, _will_write: bool) -> bool {
        true
    }

    #[inline(never)]
    pub fn nibble(&mut self, nibble: u8, is_data: bool) {
        // E stays low while the others change, and then goes high for at least 450 ns.
        let levels = nibble << 2 | u8::from(is_data);
        let mut changes = levels ^ core::mem::replace(&mut self.levels, levels);
        for pin in &self.pins {
            if changes & 1 != 0 {
                pin.toggle();
            }
            changes >>= 1;
        }
        self.pins[1].toggle();
        delay_us(1);
        self.pins[1].toggle();
    }

    pub fn wait_for_instruction(&self) {
        delay_us(INSTRUCTION_US);
    }

    pub fn finish(&mut self) {}
}
