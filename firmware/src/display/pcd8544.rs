//! The Nokia 5110's controller, on any five pins.

use core::arch::asm;

use dotcade_core::{Phase, screen::NokiaFrame, variant};

use crate::{
    Console,
    chip::{delay_us, pin::Pin},
    header::{self, Header},
};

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

/// Changes are found and sent in pieces of this many columns.
const PIECE: usize = 6;

#[repr(C)]
pub struct Display {
    bus: Bus,
    contrast: u8,
    phase: Phase,
    /// For each bank, a bit for each piece that has not been sent, with the rightmost in bit 0.
    changed: [u16; NokiaFrame::BANKS],
    shown: NokiaFrame,
}

struct Bus {
    clk: Pin,
    din: Pin,
    dc: Pin,
    ce: Pin,
    rst: Pin,
}

impl Display {
    pub const SCREEN: u8 = header::NOKIA;
    pub const KIND: variant::Display = variant::Display::Nokia;
    pub const OFF: Self = Self {
        bus: Bus { clk: Pin::NONE, din: Pin::NONE, dc: Pin::NONE, ce: Pin::NONE, rst: Pin::NONE },
        contrast: 0,
        phase: Phase::Menu,
        changed: [0; _],
        shown: NokiaFrame::BLANK,
    };

    pub fn start(&mut self, header: &Header) {
        let [clk, din, dc, ce, rst, _] = header.screen_pins;
        // The datasheet warns of damage until it has had a reset pulse, so that comes first.
        let bus = &mut self.bus;
        bus.rst = Pin::output(rst);
        bus.ce = Pin::output(ce);
        bus.ce.set(true);
        bus.clk = Pin::output(clk);
        bus.din = Pin::output(din);
        bus.dc = Pin::output(dc);
        self.set_up();
    }

    #[inline(never)]
    fn set_up(&mut self) {
        let bus = &self.bus;
        bus.rst.set(false);
        delay_us(10);
        bus.rst.set(true);
        delay_us(10);

        bus.ce.set(false);
        bus.command(EXTENDED_SET);
        bus.command(TEMPERATURE_COEFFICIENT_0);
        bus.command(BIAS);
        bus.command(BASIC_SET);
        // Its memory starts as noise, so it is filled before it is shown.
        bus.data(self.shown.0.as_flattened());
        bus.command(DISPLAY_NORMAL);
        bus.ce.set(true);
        (self.contrast, self.changed) = (0, [0; _]);
    }

    pub fn picture(&self) -> &NokiaFrame {
        &self.shown
    }

    /// Draws all of the picture before it sends any, so that the glass changes in one go.
    pub fn refresh(&mut self, console: &mut Console) {
        if !console.take_redraw() {
            return;
        }
        console.draw_nokia(|bank, columns| self.note_changes(bank, columns));
        // It cannot be asked whether it was unplugged, so each new screen assumes that it was.
        if core::mem::replace(&mut self.phase, console.phase()) != self.phase {
            self.set_up();
        }
        self.bus.ce.set(false);
        if console.contrast() != self.contrast {
            self.contrast = console.contrast();
            self.bus.command(EXTENDED_SET);
            self.bus.command(SET_VOP | self.contrast);
            self.bus.command(BASIC_SET);
        }
        for bank in 0..NokiaFrame::BANKS as u8 {
            self.send_changes(bank);
        }
        self.bus.ce.set(true);
    }

    #[inline(never)]
    fn note_changes(&mut self, bank: u8, columns: &[u8; NokiaFrame::WIDTH]) {
        let (shown, new) = (self.shown.0[usize::from(bank)].as_chunks_mut().0, columns.as_chunks().0);
        let mut changed = 0;
        for (shown, new) in shown.iter_mut().zip(new) {
            changed = changed << 1 | u16::from(copy_if_different(shown, new));
        }
        self.changed[usize::from(bank)] = changed;
    }

    #[inline(never)]
    fn send_changes(&mut self, bank: u8) {
        let mut changed = self.changed[usize::from(bank)];
        // From right to left, a run of changed pieces at a time.
        let (mut start, mut end) = (NokiaFrame::WIDTH as u8, NokiaFrame::WIDTH as u8);
        while changed != 0 {
            start -= PIECE as u8;
            if changed & 1 == 0 {
                end = start;
            } else if changed & 2 == 0 {
                // A run that reaches the right edge moves the address on to the next bank.
                self.bus.command(SET_Y | bank);
                self.bus.command(SET_X | start);
                self.bus.data(&self.shown.0[usize::from(bank)][usize::from(start)..end.into()]);
            }
            changed >>= 1;
        }
    }
}

/// Tells whether they differed.
#[inline(never)]
fn copy_if_different(old: &mut [u8; PIECE], new: &[u8; PIECE]) -> bool {
    // Spelled out, since a loop or a call to `memcmp` takes twice as long.
    let same = |at: usize| old[at] == new[at];
    let differs = !(same(0) && same(1) && same(2) && same(3) && same(4) && same(5));
    if differs {
        *old = *new;
    }
    differs
}

impl Bus {
    #[inline(never)]
    fn command(&self, byte: u8) {
        self.dc.set(false);
        self.shift_out(&[byte]);
    }

    fn data(&self, bytes: &[u8]) {
        self.dc.set(true);
        self.shift_out(bytes);
    }

    /// Each clock phase lasts at least 375 ns, which suits level shifting by resistors.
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
                    "1: sbrc {changes}, 7",
                    "st X, {din}",
                    "lsl {changes}",
                    "st Z, {clk}",
                    "dec {bits}",
                    "rjmp 2f",
                    "2: nop",
                    "st Z, {clk}",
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
