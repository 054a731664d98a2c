//! The Nokia 5110's controller, on any five pins, or on four with CE tied to ground.

use core::arch::asm;

use dotcade_core::{
    cartridge::{NOKIA, Wiring},
    screen::{Display, Stage},
};

use super::{Needs, News};
use crate::chip::{delay_us, pin::Pin};

pub const SCREEN: u8 = NOKIA;
pub const KIND: Display = Display::Nokia;

// Instructions, from table 1 of the datasheet.
const BASIC_SET: u8 = 0x20;
const EXTENDED_SET: u8 = 0x21;
const DISPLAY_NORMAL: u8 = 0x0c;
const SET_Y: u8 = 0x40;
const SET_X: u8 = 0x80;
const TEMPERATURE_COEFFICIENT_0: u8 = 0x04;
/// 1:40. The datasheet suggests 1:48, but published contrast values all assume this one.
const BIAS: u8 = 0x14;
const SET_VOP: u8 = 0x80;

pub struct Panel {
    clk: Pin,
    din: Pin,
    dc: Pin,
    ce: Pin,
    /// The `SET_VOP` that was sent last, if any has been.
    set_vop: u8,
}

impl Panel {
    pub const OFF: Self =
        Self { clk: Pin::NONE, din: Pin::NONE, dc: Pin::NONE, ce: Pin::NONE, set_vop: 0 };

    /// `blank` is zeros for a whole number of banks.
    #[inline(always)]
    pub fn start(&mut self, wiring: &Wiring, blank: &[u8]) {
        let [clk, din, dc, ce, rst, _] = wiring.screen_pins;
        // The datasheet warns of damage until it has had a reset pulse, so that comes first.
        let rst = Pin::output(rst);
        self.ce = Pin::output(ce);
        self.ce.set(true);
        self.clk = Pin::output(clk);
        self.din = Pin::output(din);
        self.dc = Pin::output(dc);
        delay_us(10);
        rst.set(true);
        delay_us(10);

        // Its memory starts as noise, so it is cleared before it is shown.
        self.ce.set(false);
        for bank in (0..Stage::BANKS as u8).step_by(blank.len() / Stage::WIDTH) {
            self.send(bank, 0, blank);
        }
        self.finish();
        super::light();
    }

    /// It cannot be asked whether it was unplugged, so each new screen assumes that it was.
    /// That takes no reset, which would blank the glass.
    pub fn begin(&mut self, contrast: u8, news: News) -> Needs {
        if news == News::None {
            return Needs::Nothing;
        }
        self.ce.set(false);
        let is_new = news == News::NewScreen;
        if is_new || self.set_vop != SET_VOP | contrast {
            self.set_vop = SET_VOP | contrast;
            self.dc.set(false);
            self.shift_out(&[
                EXTENDED_SET,
                TEMPERATURE_COEFFICIENT_0,
                BIAS,
                self.set_vop,
                BASIC_SET,
                DISPLAY_NORMAL,
            ]);
        }
        if is_new { Needs::Everything } else { Needs::Changes }
    }

    #[inline(never)]
    pub fn send(&mut self, bank: u8, x: u8, columns: &[u8]) {
        self.dc.set(false);
        self.shift_out(&[SET_Y | bank, SET_X | x]);
        self.dc.set(true);
        self.shift_out(columns);
    }

    pub fn finish(&mut self) {
        self.ce.set(true);
    }

    /// Each clock phase, set-up and hold lasts at least 375 ns, which suits level shifting by resistors.
    #[inline(never)]
    fn shift_out(&self, bytes: &[u8]) {
        let (clk, din) = (self.clk, self.din);
        din.set(false);
        let mut last_bit = 0;
        for &byte in bytes {
            // DIN is toggled, not set, so what is shifted out is where each bit differs from the last.
            let changes = byte ^ (byte >> 1 | last_bit);
            last_bit = byte << 7;
            // SAFETY: it toggles two pins through their PINx registers. Rust cannot count cycles.
            unsafe {
                asm!(
                    "sbrc {changes}, 7",
                    "st X, {din}",
                    "rjmp 2f",
                    "2: nop",
                    "1: nop",
                    "st Z, {clk}",
                    "lsl {changes}",
                    "rjmp 3f",
                    "3: sbrc {changes}, 7",
                    "st X, {din}",
                    "st Z, {clk}",
                    "dec {bits}",
                    "brne 1b",
                    changes = inout(reg) changes => _,
                    bits = inout(reg) 8u8 => _,
                    din = in(reg) din.mask,
                    clk = in(reg) clk.mask,
                    in("X") din.input.pointer(),
                    in("Z") clk.input.pointer(),
                    options(nostack),
                );
            }
        }
    }
}
