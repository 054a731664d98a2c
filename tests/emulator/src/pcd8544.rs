//! The Nokia 5110's controller, from its pins.

use dotcade_core::screen::{Display, PixelFrame};

use crate::{Misuse, require};

/// The firmware's promise to people who shift levels with resistors: no phase of the clock is
/// shorter, and no other line moves nearer than this to its rising edge.
const SHORTEST_NS: u64 = 375;
const WIDTH: u8 = 84;
const BANKS: u8 = 6;

pub struct Pcd8544 {
    ram: PixelFrame,
    /// How often RST has fallen.
    pub resets: u32,
    is_in_reset: bool,
    is_on: bool,
    is_extended: bool,
    pub vop: u8,
    x: u8,
    bank: u8,
    byte: u8,
    bits: u8,
    clk: bool,
    clk_changed_at: u64,
    clk_rose_at: u64,
    /// DIN, DC and CE.
    lines: [Option<bool>; 3],
    lines_changed_at: u64,
}

impl Pcd8544 {
    pub fn new() -> Self {
        let mut ram = PixelFrame::blank(Display::Nokia);
        (0..BANKS).for_each(|bank| ram.put(bank, 0, &[0xa7; WIDTH as usize]));
        Self {
            ram,
            resets: 0,
            is_in_reset: false,
            is_on: false,
            // Its registers are undefined until a reset.
            is_extended: true,
            vop: 0,
            x: 37,
            bank: 2,
            byte: 0,
            bits: 0,
            clk: false,
            clk_changed_at: 0,
            clk_rose_at: 0,
            lines: [None; _],
            lines_changed_at: 0,
        }
    }

    /// CLK, DIN, DC, CE and RST, each `None` while it floats.
    pub fn update(&mut self, pins: &[Option<bool>], now: u64) -> Result<(), Misuse> {
        let &[clk, din, dc, ce, rst] = pins else { panic!("it has five pins") };
        let was_in_reset = std::mem::replace(&mut self.is_in_reset, rst == Some(false));
        if self.is_in_reset {
            self.resets += u32::from(!was_in_reset);
            (self.is_on, self.is_extended, self.vop, self.x, self.bank) = (false, false, 0, 0, 0);
        }
        if ce != Some(false) || self.is_in_reset {
            self.bits = 0;
        }
        // Cycles of 62.5 ns are counted in whole nanoseconds.
        let is_long_since = |then: u64| now - then + 1 >= SHORTEST_NS;
        if std::mem::replace(&mut self.lines, [din, dc, ce]) != self.lines {
            self.lines_changed_at = now;
            // A reset of the board lets go of the pins at any moment.
            require(
                pins.contains(&None) || is_long_since(self.clk_rose_at),
                "a line was not held",
            )?;
        }
        let clk = clk == Some(true);
        if clk == std::mem::replace(&mut self.clk, clk) || ce != Some(false) {
            return Ok(());
        }
        let phase_start = std::mem::replace(&mut self.clk_changed_at, now);
        require(is_long_since(phase_start), "a clock phase was too short")?;
        if !clk {
            return Ok(());
        }
        self.clk_rose_at = now;
        require(is_long_since(self.lines_changed_at), "a line was set up too late")?;
        self.byte = self.byte << 1 | u8::from(din.ok_or("DIN floats")?);
        self.bits = (self.bits + 1) % 8;
        if self.bits > 0 {
            return Ok(());
        }
        if dc.ok_or("DC floats")? {
            self.store()
        } else {
            self.obey()?
        }
        require(self.resets > 0 && rst == Some(true), "a byte came before a reset pulse")
    }

    fn store(&mut self) {
        self.ram.put(self.bank, self.x, &[self.byte]);
        self.x = (self.x + 1) % WIDTH;
        if self.x == 0 {
            self.bank = (self.bank + 1) % BANKS;
        }
    }

    fn obey(&mut self) -> Result<(), Misuse> {
        match (self.is_extended, self.byte) {
            (_, 0x20 | 0x21) => self.is_extended = self.byte & 1 != 0,
            (false, 0x0c) => self.is_on = true,
            (false, 0x40..=0x45) => self.bank = self.byte - 0x40,
            (false, 0x80..=0xd3) => self.x = self.byte - 0x80,
            (true, 0x04..=0x07 | 0x10..=0x17) => {}
            (true, 0x80..=0xda) => self.vop = self.byte - 0x80,
            _ => return Err("an instruction is wrong, unsafe or not modelled"),
        }
        Ok(())
    }

    pub fn frame(&self) -> Option<PixelFrame> {
        self.is_on.then(|| self.ram.clone())
    }
}
