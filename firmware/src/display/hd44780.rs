//! The 16x2's controller, four bits at a time, on either bus.

use dotcade_core::{
    Easel, Phase,
    cartridge::Wiring,
    screen::{self, CellFrame},
};

use super::{driver::Bus, is_new_screen};
use crate::{Console, chip::delay_us, flash, ticks};

pub const KIND: screen::Display = screen::Display::Lcd;

// Instructions, from table 6 of the datasheet.
const CLEAR: u8 = 0x01;
const HOME: u8 = 0x02;
const ENTRY_MOVES_RIGHT: u8 = 0x06;
const DISPLAY_ON: u8 = 0x0c;
const FOUR_BITS_TWO_LINES: u8 = 0x28;
const SET_CGRAM: u8 = 0x40;
const SET_DDRAM: u8 = 0x80;

/// Where each of the game's rows starts in the controller's memory.
const ROWS_ON_16X2: [u8; 2] = [SET_DDRAM, SET_DDRAM + 0x40];
/// The second and third rows, two cells in.
const ROWS_ON_20X4: [u8; 2] = [SET_DDRAM + 0x40 + 2, SET_DDRAM + 0x14 + 2];

/// The datasheet asks for 40 ms after the supply has risen; supplies can be slow.
const POWER_UP_MS: u8 = 60;
/// Clearing takes 1.52 ms at 270 kHz. This covers an oscillator of about 110 kHz.
const SLOW_INSTRUCTION_US: u16 = 5000;

/// Their own move is what a player waits for. An ATmega8 has no room for that.
const SENDS_PLAYER_FIRST: bool = !cfg!(feature = "atmega8");
/// A script's picture can take 5 ms to draw, and all of its glyphs can change at once.
const IS_SLOW_TO_DRAW: bool = cfg!(feature = "script");
/// Enough to draw such a picture, and to send a backpack the player's cells and glyph.
#[cfg(feature = "script")]
const MS_FOR_PLAYER: u16 = 10;

#[repr(C)]
pub struct Display {
    controller: Controller,
    /// Counts down to setting the display up, once the bus has found one.
    starts_in_ms: u8,
    is_stale: bool,
    rows: [u8; 2],
    /// Its cell, during a run.
    player: Option<u8>,
    phase: Phase,
    easel: Easel,
    shown: CellFrame,
    next: CellFrame,
}

struct Controller {
    bus: Bus,
    /// Whether a key was waiting at the end of the last turn.
    #[cfg(feature = "script")]
    has_met_keys: bool,
    /// How long this turn may take.
    #[cfg(feature = "script")]
    most_ms: u8,
}

impl Display {
    pub const OFF: Self = Self {
        controller: Controller {
            bus: Bus::OFF,
            #[cfg(feature = "script")]
            has_met_keys: false,
            #[cfg(feature = "script")]
            most_ms: 0,
        },
        starts_in_ms: 0,
        is_stale: false,
        rows: [0; _],
        player: None,
        phase: Phase::Menu,
        easel: Easel::EMPTY,
        shown: CellFrame::ZEROED,
        next: CellFrame::ZEROED,
    };

    pub fn start(&mut self, wiring: &Wiring) {
        self.controller.bus.start(wiring);
        self.starts_in_ms = POWER_UP_MS;
        self.rows = if flash::extras().is_20x4 == 0 { ROWS_ON_16X2 } else { ROWS_ON_20X4 };
    }

    #[cfg(feature = "serial")]
    pub fn picture(&self, _: &Console) -> &CellFrame {
        &self.next
    }

    /// Call it at most once a millisecond. It never waits for a display that is missing.
    pub fn refresh(&mut self, console: &mut Console) {
        self.controller.plan(console);
        if !(IS_SLOW_TO_DRAW && ticks::has_new_keys()) && console.take_redraw() {
            let player = console.draw_cells(&mut self.easel, &mut self.next);
            if SENDS_PLAYER_FIRST {
                self.player = player;
            }
            #[cfg(all(feature = "parallel", feature = "stick"))]
            crate::shield::ask(console, &mut self.next);
            self.is_stale = true;
            if Bus::IS_SET_UP_OFTEN
                && is_new_screen(&mut self.phase, console)
                && self.starts_in_ms == 0
            {
                self.set_up(HOME);
            }
        }
        if !self.controller.bus.is_there(self.is_stale) {
            self.starts_in_ms = POWER_UP_MS;
        } else if self.starts_in_ms > 0 {
            self.starts_in_ms -= 1;
            if self.starts_in_ms == 0 {
                self.set_up(CLEAR);
            }
        } else if core::mem::take(&mut self.is_stale) {
            self.send_changes();
            self.is_stale = self.controller.gives_way();
        }
        self.controller.bus.finish();
        #[cfg(feature = "script")]
        (self.controller.has_met_keys = ticks::has_new_keys());
    }

    /// `start` is `CLEAR`, or `HOME` for a display that is in use and must not blink.
    fn set_up(&mut self, start: u8) {
        self.controller.set_up(start);
        // No picture has these codes or rows, so each is sent again.
        self.shown.codes.as_flattened_mut().fill(0x80);
        self.shown.glyphs.as_flattened_mut().fill(0x80);
        self.is_stale = true;
    }

    #[inline(never)]
    fn send_changes(&mut self) {
        let Self { controller, shown, next, rows, .. } = self;
        if let Some(cell) = self.player.filter(|_| SENDS_PLAYER_FIRST) {
            let column = cell % CellFrame::COLUMNS as u8;
            let (at, [upper, lower]) = (usize::from(column), &mut shown.codes);
            controller.update(rows[0] + column, &mut upper[at..=at], &next.codes[0][at..]);
            controller.update(rows[1] + column, &mut lower[at..=at], &next.codes[1][at..]);
        }
        // A glyph that is not in use stays as it is. All go in one run, which saves their addresses.
        for slot in 0..CellFrame::SLOTS {
            if next.stand_ins[slot] == 0 {
                next.glyphs[slot] = shown.glyphs[slot];
            }
        }
        controller.update(SET_CGRAM, shown.glyphs.as_flattened_mut(), next.glyphs.as_flattened());
        controller.update(rows[0], &mut shown.codes[0], &next.codes[0]);
        controller.update(rows[1], &mut shown.codes[1], &next.codes[1]);
    }
}

impl Controller {
    /// A key's picture must not hold up the next frame, or a busy board takes many to catch up.
    fn plan(&mut self, _console: &Console) {
        #[cfg(feature = "script")]
        {
            let due_ms = if self.has_met_keys { _console.next_work() } else { None };
            self.most_ms = due_ms.unwrap_or(u16::MAX).clamp(MS_FOR_PLAYER, u8::MAX.into()) as u8;
        }
    }

    /// Where that takes long, the rest of a picture waits until the console has seen a change of keys.
    fn gives_way(&self) -> bool {
        cfg_select! {
            feature = "script" => { ticks::has_new_keys() || ticks::waiting() > self.most_ms }
            _ => { Bus::IS_SLOW && ticks::has_new_keys() }
        }
    }

    /// There is no reset pin, so this works from 8-bit mode, 4-bit mode and half-way through a byte.
    #[inline(never)]
    fn set_up(&mut self, start: u8) {
        self.wake(0x3, SLOW_INSTRUCTION_US);
        self.wake(0x3, 1000);
        self.wake(0x3, 1000);
        self.wake(0x2, 100);
        self.command(FOUR_BITS_TWO_LINES);
        self.command(start);
        delay_us(SLOW_INSTRUCTION_US);
        self.command(ENTRY_MOVES_RIGHT);
        self.command(DISPLAY_ON);
    }

    #[inline(never)]
    fn wake(&mut self, nibble: u8, then_us: u16) {
        self.bus.nibble(nibble, false);
        delay_us(then_us);
    }

    /// Makes the memory that the instruction `address` points to go from `old` to `new`.
    #[inline(never)]
    fn update(&mut self, mut address: u8, old: &mut [u8], new: &[u8]) {
        // The controller moves on by itself after each byte.
        let mut cursor = 0;
        for (old, &new) in old.iter_mut().zip(new) {
            if *old != new {
                if cursor != address && !self.gives_way() {
                    self.command(address);
                }
                if self.gives_way() {
                    return;
                }
                *old = new;
                self.byte(new, true);
                cursor = address + 1;
            }
            address += 1;
        }
    }

    #[inline(never)]
    fn command(&mut self, instruction: u8) {
        self.byte(instruction, false);
    }

    #[inline(never)]
    fn byte(&mut self, byte: u8, is_data: bool) {
        self.bus.nibble(byte >> 4, is_data);
        self.bus.nibble(byte & 15, is_data);
        self.bus.wait_for_instruction();
    }
}
