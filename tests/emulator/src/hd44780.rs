//! The 16x2's controller on four data lines, as slow as its datasheet allows.

use dotcade_core::screen::CellFrame;

use crate::{MS, Misuse, US, require};

// At 190 kHz, the slowest that the oscillator runs.
const INSTRUCTION: u64 = 59 * US;
const CLEARING: u64 = 2160 * US;
const ENABLE_PULSE_NS: u64 = 450;

/// The levels on its pins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lines {
    pub rs: bool,
    pub rw: bool,
    pub e: bool,
    pub data: u8,
}

pub struct Hd44780 {
    is_20x4: bool,
    lines: Lines,
    rose_at: u64,
    busy_until: u64,
    wake_ups: usize,
    /// How often it has been cleared or switched off.
    pub blankings: u32,
    is_four_bit: bool,
    high_nibble: Option<u8>,
    is_on: bool,
    has_two_lines: bool,
    /// 0x40 and up for the glyphs, 0x80 and up for the screen.
    address: u8,
    ram: [u8; 256],
}

impl Hd44780 {
    /// Powered up at `now`, with `lines` on its pins.
    pub fn new(lines: Lines, is_20x4: bool, now: u64) -> Self {
        Self {
            is_20x4,
            lines,
            rose_at: 0,
            busy_until: now + 40 * MS,
            wake_ups: 0,
            blankings: 0,
            is_four_bit: false,
            high_nibble: None,
            is_on: false,
            has_two_lines: false,
            address: 0x80,
            ram: [0x15; _],
        }
    }

    pub fn update(&mut self, lines: Lines, now: u64) -> Result<(), Misuse> {
        let old = std::mem::replace(&mut self.lines, lines);
        if lines.e && !old.e {
            self.rose_at = now;
            require(lines.rs == old.rs, "RS changed as E rose")?;
        }
        if old.e && !lines.e && !old.rw {
            require(now >= self.busy_until, "it was written to while it was busy")?;
            self.take(old, now);
        }
        Ok(())
    }

    pub fn check_pulse(&self, lines: Lines, now: u64) -> Result<(), Misuse> {
        require(
            lines.e || !self.lines.e || now - self.rose_at >= ENABLE_PULSE_NS,
            "E was too short",
        )
    }

    fn take(&mut self, Lines { rs, data, .. }: Lines, now: u64) {
        let byte = if !self.is_four_bit {
            // D0 to D3 are not wired, and have pull-ups.
            data << 4 | 15
        } else if let Some(high) = self.high_nibble.take() {
            high << 4 | data
        } else {
            self.high_nibble = Some(data);
            return;
        };
        self.busy_until = now + INSTRUCTION;
        self.blankings += u32::from(!rs && matches!(byte, 0x01 | 0x08..=0x0b));
        match (rs, byte) {
            (true, _) => {
                self.ram[usize::from(self.address)] = byte;
                self.address =
                    if self.address == 0x7f { 0x40 } else { self.address.wrapping_add(1) };
            }
            (_, 0x01..=0x03) => {
                if byte == 1 {
                    self.ram[0x80..].fill(b' ');
                }
                self.address = 0x80;
                self.busy_until = now + CLEARING;
            }
            (_, 0x08..=0x0f) => self.is_on = byte == 0x0c,
            (_, 0x20..=0x3f) => {
                (self.is_four_bit, self.has_two_lines) = (byte & 0x10 == 0, byte & 0x08 != 0);
                self.busy_until =
                    now + [4100 * US, 100 * US].get(self.wake_ups).unwrap_or(&INSTRUCTION);
                self.wake_ups += 1;
            }
            (_, 0x40..) => self.address = byte,
            _ => {}
        }
    }

    /// With the glyphs that are not on screen left blank, and no stand-ins. Of a 20x4 it is the
    /// middle, and nothing unless all around that is blank.
    pub fn frame(&self) -> Option<CellFrame> {
        let mut frame = CellFrame::ZEROED;
        let mut rows = [0x80, 0xc0, 0x94, 0xd4].map(|start| self.ram[start..][..20].to_vec());
        let (top, left) = if self.is_20x4 { (1, 2) } else { (0, 0) };
        for (codes, row) in frame.codes.iter_mut().zip(&mut rows[top..]) {
            let shown = &mut row[left..][..CellFrame::COLUMNS];
            codes.copy_from_slice(shown);
            shown.fill(b' ');
        }
        if self.is_20x4 && rows.concat() != [b' '; 80] {
            return None;
        }
        for (slot, rows) in (0..).zip(self.ram[0x40..0x80].as_chunks().0) {
            if frame.codes.as_flattened().contains(&slot) {
                frame.glyphs[usize::from(slot)] = *rows;
            }
        }
        (self.is_on && self.has_two_lines).then_some(frame)
    }
}
