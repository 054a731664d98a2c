//! The 16x2's controller, four bits at a time, on either bus.

use dotcade_core::{screen::LcdFrame, variant};

use super::Bus;
use crate::{Console, chip::delay_us, header::Header};

// Instructions, from table 6 of the datasheet.
const CLEAR: u8 = 0x01;
const ENTRY_MOVES_RIGHT: u8 = 0x06;
const DISPLAY_OFF: u8 = 0x08;
const DISPLAY_ON: u8 = 0x0c;
const FOUR_BITS_TWO_LINES: u8 = 0x28;
const SET_CGRAM: u8 = 0x40;
const SET_DDRAM: u8 = 0x80;
const SECOND_ROW: u8 = 0x40;

/// The datasheet asks for 40 ms after the supply has risen; supplies can be slow.
const POWER_UP_MS: u8 = 60;
/// Clearing takes 1.52 ms at 270 kHz. This covers an oscillator of about 110 kHz.
const SLOW_INSTRUCTION_US: u16 = 5000;

#[repr(C)]
pub struct Display {
    bus: Bus,
    /// Counts down to setting the display up, once the bus has found one.
    starts_in_ms: u8,
    is_stale: bool,
    /// The instruction that would put the controller's address where it is now.
    address: u8,
    shown: LcdFrame,
}

impl Display {
    pub const SCREEN: u8 = Bus::SCREEN;
    pub const KIND: variant::Display = variant::Display::Lcd;
    pub const OFF: Self = Self {
        bus: Bus::OFF,
        starts_in_ms: 0,
        is_stale: false,
        address: 0,
        shown: LcdFrame::ZEROED,
    };

    pub fn start(&mut self, header: &Header) {
        self.bus.start(header);
        self.starts_in_ms = POWER_UP_MS;
    }

    pub fn shown(&self) -> &LcdFrame {
        &self.shown
    }

    /// Call it at most once a millisecond. It never waits for a display that is missing.
    pub fn refresh(&mut self, console: &mut Console) {
        self.is_stale |= console.take_redraw();
        if !self.bus.is_there() {
            self.starts_in_ms = POWER_UP_MS;
        } else if self.starts_in_ms > 1 {
            self.starts_in_ms -= 1;
        } else if core::mem::take(&mut self.starts_in_ms) == 1 {
            self.set_up();
        } else if core::mem::take(&mut self.is_stale) {
            self.draw(console);
        }
        self.bus.finish();
    }

    /// There is no reset pin, so this works from 8-bit mode, 4-bit mode and half-way through a byte.
    #[inline(never)]
    fn set_up(&mut self) {
        self.wake(0x3, SLOW_INSTRUCTION_US);
        self.wake(0x3, 1000);
        self.wake(0x3, 1000);
        self.wake(0x2, 100);
        self.command(FOUR_BITS_TWO_LINES);
        self.command(DISPLAY_OFF);
        self.command(CLEAR);
        delay_us(SLOW_INSTRUCTION_US);
        self.command(ENTRY_MOVES_RIGHT);
        self.command(DISPLAY_ON);
        self.shown.codes.as_flattened_mut().fill(b' ');
        // No glyph has these rows, so each is sent again.
        self.shown.glyphs.as_flattened_mut().fill(0xff);
        self.is_stale = true;
    }

    #[inline(never)]
    fn wake(&mut self, nibble: u8, then_us: u16) {
        self.bus.nibble(nibble, false);
        delay_us(then_us);
    }

    #[inline(never)]
    fn draw(&mut self, console: &Console) {
        let mut frame = LcdFrame::ZEROED;
        console.draw_lcd(&mut frame);
        self.shown.stand_ins = frame.stand_ins;
        for (at, &row) in (0u8..).zip(frame.glyphs.as_flattened()) {
            let shown = &mut self.shown.glyphs.as_flattened_mut()[usize::from(at)];
            if frame.stand_ins[usize::from(at / 8)] != 0 && core::mem::replace(shown, row) != row {
                self.store(SET_CGRAM | at, row);
            }
        }
        for (cell, &code) in (0u8..).zip(frame.codes.as_flattened()) {
            let shown = &mut self.shown.codes.as_flattened_mut()[usize::from(cell)];
            if core::mem::replace(shown, code) != code {
                self.store(SET_DDRAM | if cell < 16 { cell } else { SECOND_ROW + cell - 16 }, code);
            }
        }
    }

    #[inline(never)]
    fn store(&mut self, address: u8, byte: u8) {
        if address != self.address {
            self.command(address);
        }
        self.byte(byte, true);
        // After the last glyph's last row the address wraps within the glyphs, not on to the screen.
        self.address = address & SET_DDRAM | address.wrapping_add(1) & !SET_DDRAM;
    }

    fn command(&mut self, instruction: u8) {
        self.byte(instruction, false);
    }

    #[inline(never)]
    fn byte(&mut self, byte: u8, is_data: bool) {
        self.address = 0;
        self.bus.nibble(byte >> 4, is_data);
        self.bus.nibble(byte & 15, is_data);
        self.bus.wait_for_instruction();
    }
}
