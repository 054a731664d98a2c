//! A 16x2 behind a PCF8574, which may be at any of its addresses, missing, or plugged in late.

use dotcade_core::cartridge::{self, Wiring};

use crate::chip::twi::{self, Fault};

/// How often a quiet backpack is asked whether it is still there.
const CHECK_MS: u8 = 250;
/// The pause between two addresses of the search, which keeps a held line from eating the CPU.
const SEARCH_MS: u8 = 4;

pub const SCREEN: u8 = cartridge::BACKPACK;

pub struct Bus {
    rs: u8,
    e: u8,
    backlight: u8,
    data_shift: u8,
    /// Counts through the sixteen addresses.
    attempt: u8,
    is_found: bool,
    is_writing: bool,
    quiet_for_ms: u8,
    /// What the backpack's outputs were last set to.
    outputs: u8,
}

impl Bus {
    pub const IS_SET_UP_OFTEN: bool = false;
    #[cfg(not(feature = "script"))]
    pub const IS_SLOW: bool = true;
    pub const OFF: Self = Self {
        rs: 0,
        e: 0,
        backlight: 0,
        data_shift: 0,
        attempt: 0,
        is_found: false,
        is_writing: false,
        quiet_for_ms: 0,
        outputs: 0,
    };

    pub fn start(&mut self, wiring: &Wiring) {
        [self.rs, self.e, self.backlight, self.data_shift, _, _] = wiring.screen_pins;
        // The most that a PCF8574 takes.
        twi::set_khz::<100>(wiring.is_8_mhz());
    }

    /// Open jumpers give 0x27 or 0x3f, so the search starts with those and works down.
    fn address(&self) -> u8 {
        (if self.attempt.is_multiple_of(2) { 0x27 } else { 0x3f }) - self.attempt / 2 % 8
    }

    /// False until it has been found, and again for at least one call after any fault.
    pub fn is_there(&mut self, will_write: bool) -> bool {
        self.quiet_for_ms += 1;
        if !self.is_found {
            if self.quiet_for_ms >= SEARCH_MS {
                self.search();
            }
            return false;
        }
        if will_write || self.quiet_for_ms >= CHECK_MS {
            self.quiet_for_ms = 0;
            // One that lost its power in the meantime has E high again. Other pins may read low
            // even then, held down by the backlight's transistor or by the display.
            self.is_found = twi::read::<1>(self.address()).is_ok_and(|pins| pins & self.e == 0);
            twi::stop();
        }
        self.is_found
    }

    fn search(&mut self) {
        twi::recover();
        self.is_found = true;
        // E falls first, while RW is still high as at power-up, so that nothing is written.
        self.set_outputs(!self.e);
        self.set_outputs(self.backlight);
        if !self.is_found {
            self.attempt = self.attempt.wrapping_add(1);
        }
    }

    #[inline(never)]
    pub fn nibble(&mut self, nibble: u8, is_data: bool) {
        let rs = if is_data { self.rs } else { 0 };
        let outputs = nibble << self.data_shift | rs | self.backlight;
        // RS has to settle before E rises.
        if self.outputs & self.rs != rs {
            self.set_outputs(outputs);
        }
        self.set_outputs(outputs | self.e);
        self.set_outputs(outputs);
    }

    /// The two bytes up to the next fall of E take 180 us, which is wait enough.
    pub fn wait_for_instruction(&self) {}

    #[inline(never)]
    fn set_outputs(&mut self, outputs: u8) {
        self.outputs = outputs;
        self.quiet_for_ms = 0;
        self.is_found = self.is_found && self.write(outputs).is_ok();
    }

    fn write(&mut self, byte: u8) -> Result<(), Fault> {
        if !core::mem::replace(&mut self.is_writing, true) {
            twi::begin_writing(self.address())?;
        }
        twi::write(byte)
    }

    /// Ends the transfer that the bytes since the last call have shared.
    pub fn finish(&mut self) {
        if core::mem::take(&mut self.is_writing) {
            self.is_found = self.is_found && twi::flush().is_ok();
            twi::stop();
        }
    }
}
