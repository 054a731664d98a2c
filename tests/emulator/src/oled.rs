//! The OLED's two controllers, from their bus. Both are in page mode, and take no other.

use dotcade_core::screen::{Display, PixelFrame};

use crate::{MS, Misuse, require};

/// For so long a module holds itself in reset, and nothing that it is told counts.
const POWER_UP: u64 = 80 * MS;
const WIDTH: usize = 128;
const BANKS: usize = 8;

/// What is behind an OLED's glass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// Has 128 columns and a charge pump to switch on, and gives only its status.
    Ssd1306,
    /// Shows the middle 128 of 132 columns, and lets them be read.
    Sh1106,
}

pub struct Oled {
    controller: Controller,
    powered_at: u64,
    /// As many columns as the controller has.
    ram: [Vec<u8>; BANKS],
    bank: usize,
    column: usize,
    /// Whether the transfer's bytes are data, once its first byte has said so.
    is_data: Option<bool>,
    /// What a read gives, which follows the last write.
    gives_data: bool,
    latch: u8,
    /// The command whose argument comes next.
    pending: Option<u8>,
    is_on: bool,
    has_pump_on: bool,
    /// Columns and rows both run backwards.
    is_flipped: [bool; 2],
    pub brightness: u8,
    /// How often it has been switched off.
    pub blankings: u32,
}

impl Oled {
    pub fn new(controller: Controller, now: u64) -> Self {
        let columns = if controller == Controller::Sh1106 { 132 } else { WIDTH };
        Self {
            controller,
            powered_at: now,
            ram: std::array::from_fn(|_| vec![0xa7; columns]),
            bank: 0,
            column: 0,
            is_data: None,
            gives_data: false,
            latch: 0,
            pending: None,
            is_on: false,
            has_pump_on: controller == Controller::Sh1106,
            is_flipped: [false; 2],
            brightness: 0x7f,
            blankings: 0,
        }
    }

    pub fn begin_transfer(&mut self) {
        self.is_data = None;
    }

    pub fn write(&mut self, byte: u8, now: u64) -> Result<(), Misuse> {
        match self.is_data {
            None => {
                self.gives_data = byte == 0x40;
                self.is_data = Some(self.gives_data);
                require(byte & !0x40 == 0, "a control byte is wrong or not modelled")
            }
            Some(_) if now < self.powered_at + POWER_UP => Ok(()),
            Some(true) => self.store(byte),
            Some(false) => match self.pending.take() {
                Some(command) => self.take_argument(command, byte),
                None => self.obey(byte),
            },
        }
    }

    /// What a read gives. The first byte of data is whatever was left in the latch.
    pub fn reply(&self) -> u8 {
        let status = |id: u8| id | if self.is_on { 0 } else { 0x40 };
        match self.controller {
            Controller::Ssd1306 => status(6),
            Controller::Sh1106 if self.gives_data => self.latch,
            Controller::Sh1106 => status(8),
        }
    }

    pub fn was_read(&mut self) {
        if self.controller == Controller::Sh1106 && self.gives_data {
            self.latch = self.ram[self.bank].get(self.column).copied().unwrap_or(0);
            self.column += 1;
        }
    }

    fn store(&mut self, byte: u8) -> Result<(), Misuse> {
        let columns = &mut self.ram[self.bank];
        *columns.get_mut(self.column).ok_or("there is no such column")? = byte;
        self.column = (self.column + 1) % columns.len();
        Ok(())
    }

    fn obey(&mut self, command: u8) -> Result<(), Misuse> {
        let low = usize::from(command & 15);
        match command {
            0x00..=0x0f => self.column = self.column & !15 | low,
            0x10..=0x1f => self.column = self.column & 15 | low << 4,
            0xb0..=0xb7 => self.bank = low,
            0x20 | 0x8d if self.controller == Controller::Sh1106 => {}
            0x20 | 0x81 | 0x8d | 0xa8 | 0xd3 | 0xd5 | 0xd9 | 0xda | 0xdb => {
                self.pending = Some(command);
            }
            0x2e | 0x40 | 0xa4 | 0xa6 => {}
            0xa1 => self.is_flipped[0] = true,
            0xc8 => self.is_flipped[1] = true,
            0xae => self.blankings += u32::from(std::mem::take(&mut self.is_on)),
            0xaf => self.is_on = true,
            _ => return Err("a command is wrong or not modelled"),
        }
        Ok(())
    }

    fn take_argument(&mut self, command: u8, argument: u8) -> Result<(), Misuse> {
        match (command, argument) {
            (0x81, _) => self.brightness = argument,
            (0x8d, 0x14) => self.has_pump_on = true,
            (0x20, 0x02) | (0xa8, 0x3f) | (0xd3, 0x00) | (0xda, 0x12) | (0xd5 | 0xd9 | 0xdb, _) => {
            }
            _ => return Err("an argument is wrong or not modelled"),
        }
        Ok(())
    }

    /// Nothing unless it is lit and upright.
    pub fn frame(&self) -> Option<PixelFrame> {
        let mut frame = PixelFrame::blank(Display::Oled);
        for (bank, columns) in (0..).zip(&self.ram) {
            frame.put(bank, 0, &columns[(columns.len() - WIDTH) / 2..][..WIDTH]);
        }
        (self.is_on && self.has_pump_on && self.is_flipped == [true; 2]).then_some(frame)
    }
}
