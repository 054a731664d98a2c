//! The Nokia 5110's controller, from its pins.

use dotcade_core::screen::NokiaFrame;

use crate::{Misuse, require};

/// The firmware's promise to people who shift levels with resistors.
const SHORTEST_PHASE_NS: u64 = 375;

pub struct Pcd8544 {
    ram: NokiaFrame,
    was_reset: bool,
    is_on: bool,
    is_extended: bool,
    pub vop: u8,
    x: usize,
    bank: usize,
    byte: u8,
    bits: u8,
    clk: bool,
    clk_changed_at: u64,
}

impl Pcd8544 {
    pub fn new() -> Self {
        Self {
            ram: NokiaFrame([[0xa7; _]; _]),
            was_reset: false,
            is_on: false,
            is_extended: false,
            vop: 0,
            x: 0,
            bank: 0,
            byte: 0,
            bits: 0,
            clk: false,
            clk_changed_at: 0,
        }
    }

    /// CLK, DIN, DC, CE and RST, each `None` while it floats.
    pub fn update(&mut self, pins: &[Option<bool>], now: u64) -> Result<(), Misuse> {
        let &[clk, din, dc, ce, rst] = pins else { panic!("it has five pins") };
        if rst == Some(false) {
            *self = Self { ram: self.ram.clone(), was_reset: true, ..Self::new() };
        }
        if ce != Some(false) {
            self.bits = 0;
        }
        let clk = clk == Some(true);
        if clk == std::mem::replace(&mut self.clk, clk) || ce != Some(false) {
            return Ok(());
        }
        let phase = now - std::mem::replace(&mut self.clk_changed_at, now);
        // Cycles of 62.5 ns are counted in whole nanoseconds.
        require(phase + 1 >= SHORTEST_PHASE_NS, "a clock phase was too short")?;
        if clk {
            self.byte = self.byte << 1 | u8::from(din.ok_or("DIN floats")?);
            self.bits = (self.bits + 1) % 8;
            if self.bits == 0 {
                require(self.was_reset && rst == Some(true), "a byte came before a reset pulse")?;
                if dc.ok_or("DC floats")? { self.store() } else { self.obey()? }
            }
        }
        Ok(())
    }

    fn store(&mut self) {
        self.ram.0[self.bank][self.x] = self.byte;
        self.x = (self.x + 1) % NokiaFrame::WIDTH;
        if self.x == 0 {
            self.bank = (self.bank + 1) % NokiaFrame::BANKS;
        }
    }

    fn obey(&mut self) -> Result<(), Misuse> {
        match (self.is_extended, self.byte) {
            (_, 0x20 | 0x21) => self.is_extended = self.byte & 1 != 0,
            (false, 0x0c) => self.is_on = true,
            (false, 0x40..=0x45) => self.bank = usize::from(self.byte - 0x40),
            (false, 0x80..=0xd3) => self.x = usize::from(self.byte - 0x80),
            (true, 0x04..=0x07 | 0x10..=0x17) => {}
            (true, 0x80..=0xda) => self.vop = self.byte - 0x80,
            _ => return Err("an instruction is wrong, unsafe or not modelled"),
        }
        Ok(())
    }

    pub fn frame(&self) -> Option<NokiaFrame> {
        self.is_on.then(|| self.ram.clone())
    }
}
