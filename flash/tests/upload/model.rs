//! Optiboot's command loop on a line that can fail, and firmware that checks itself. It is quick enough
//! to try every fault in turn; `tests/emulator` tries fewer on the real bootloaders and firmware.

use std::{collections::VecDeque, ops::ControlFlow, time::Duration};

use dotcade_core::{
    cartridge::{ALIGNMENT, Cartridge, Flash, Label, MAGIC, SEAL_SIZE, fingerprint},
    serial::packet::{ATTENTION, Outbox, Topic},
    variant::Variant,
};
use dotcade_flash::{
    Firmware,
    port::{Port, PortError, UsbId},
    rig::Rig,
    upload::{Report, UploadError, upload},
};

pub const PAGE: usize = 128;
const FLASH: usize = 32 * 1024;

/// Where an LGT8F328P has its bootloader.
pub const LGT_BOOTLOADER: std::ops::Range<usize> = 0x7400..0x7800;

/// Long enough to be sampled, and short enough to upload a thousand times a second.
pub fn short_image(games: &[Variant], rig: &Rig) -> Vec<u8> {
    let (real, _) = Firmware::plan(games, rig).unwrap();
    [&real.bytes()[..1400], bytemuck::bytes_of(&real.label)].concat()
}

/// What happens to one byte.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Drop,
    Double,
    Flip(u8),
    /// It and all later bytes are lost.
    Cut,
    Unplug,
}

#[derive(Clone)]
pub struct Model {
    pub flash: Vec<u8>,
    pub baud: u32,
    pub signature: [u8; 3],
    /// Minor, then major.
    pub version: [u8; 2],
    /// For an LGT8F328P's bootloader: the kilobytes that it has erased since the reset.
    pub lgt_erased: Option<u32>,
    pub usb_id: Option<UsbId>,
    /// What the firmware talks at; nothing if it never starts.
    pub firmware_baud: Option<u32>,
    /// Whether the reset line reaches the pin with no capacitor, and so holds the board in reset.
    pub has_no_capacitor: bool,
    /// Each level that the reset lines have been given.
    pub reset_lines: Vec<bool>,
    /// A page that takes no writes.
    pub worn: Option<usize>,
    /// With no wire to its reset pin: when someone presses the button.
    pub pressed_at: Option<Duration>,
    /// Whether the old firmware prints without end.
    pub chatters: bool,
    /// Counts bytes in both directions.
    pub fault: Option<(usize, Fault)>,
    pub bytes_passed: usize,
    /// The count of bytes as each command began.
    pub command_starts: Vec<usize>,
    pub pages_written: Vec<usize>,
    host_baud: u32,
    is_listening: bool,
    address: usize,
    command: Vec<u8>,
    replies: VecDeque<u8>,
    now: Duration,
}

impl Model {
    pub fn holding(bytes: &[u8]) -> Self {
        let mut flash = bytes.to_vec();
        flash.resize(FLASH, 0xff);
        Self {
            flash,
            baud: 115_200,
            signature: [0x1e, 0x95, 0x0f],
            version: [4, 4],
            lgt_erased: None,
            usb_id: None,
            firmware_baud: Some(9600),
            has_no_capacitor: false,
            reset_lines: Vec::new(),
            worn: None,
            pressed_at: None,
            chatters: false,
            fault: None,
            bytes_passed: 0,
            command_starts: Vec::new(),
            pages_written: Vec::new(),
            host_baud: 0,
            is_listening: false,
            address: 0,
            command: Vec::new(),
            replies: VecDeque::new(),
            now: Duration::ZERO,
        }
    }

    /// By the source of its bootloader, which calls itself Optiboot 5.0 on an ATmega328P.
    pub fn lgt() -> Self {
        let mut board = Self { version: [0, 5], lgt_erased: Some(0), ..Self::holding(&[]) };
        board.flash[LGT_BOOTLOADER].fill(0x11);
        board
    }

    pub fn upload(&mut self, firmware: &Firmware) -> Result<Report, UploadError> {
        pollster::block_on(upload(self, firmware, |_| ControlFlow::Continue(())))
    }

    pub fn holds(&self, firmware: &Firmware) -> bool {
        self.flash.starts_with(firmware.bytes())
    }

    /// Whether its first instruction is neither erased nor the uploader's halt. A real one may begin as they do.
    pub fn starts(&self) -> bool {
        !matches!(self.flash[..2], [0xff, 0xff | 0xcf])
    }

    fn reset(&mut self) {
        (self.is_listening, self.address) = (true, 0);
        self.command.clear();
        self.lgt_erased = self.lgt_erased.and(Some(0));
    }

    fn pass(&mut self, byte: u8) -> Vec<u8> {
        let nth = self.bytes_passed;
        self.bytes_passed += 1;
        match self.fault {
            Some((at, Fault::Cut | Fault::Unplug)) if nth >= at => vec![],
            Some((at, Fault::Drop)) if nth == at => vec![],
            Some((at, Fault::Double)) if nth == at => vec![byte; 2],
            Some((at, Fault::Flip(bits))) if nth == at => vec![byte ^ bits],
            _ => vec![byte],
        }
    }

    fn program(&mut self, bytes: &[u8]) {
        let start = self.address % FLASH / PAGE * PAGE;
        if let Some(erased) = &mut self.lgt_erased {
            // It erases a kilobyte, its own too, only before the first write to it.
            let block = start / 1024;
            if std::mem::replace(erased, *erased | 1 << block) >> block & 1 == 0 {
                self.flash[1024 * block..][..1024].fill(0xff);
            }
            self.flash[start..].iter_mut().zip(bytes).for_each(|(old, new)| *old &= new);
        } else if self.worn != Some(start) {
            self.flash[start..start + PAGE].fill(0xff);
            for (at, &byte) in (self.address..).zip(bytes).take(PAGE) {
                self.flash[start + at % PAGE] = byte;
            }
        }
    }

    fn hear(&mut self, byte: u8) {
        self.command.push(byte);
        let count = |low: u8| usize::from(low.wrapping_sub(1)) + 1;
        let command = std::mem::take(&mut self.command);
        let data = match command[..] {
            // It erases before it has seen the rest of the command.
            [0x64, _, _, _] => {
                self.command = command;
                return self.program(&[]);
            }
            [0x64, _, low, _, ref page @ .., _] if page.len() == count(low) => {
                if byte == 0x20 {
                    self.program(page);
                    self.pages_written.push(self.address);
                }
                vec![]
            }
            [0x55, low, high, _] => {
                self.address = 2 * usize::from(u16::from_le_bytes([low, high]));
                vec![]
            }
            [0x74, _, low, _, _] => {
                self.address += count(low);
                (self.address - count(low)..self.address).map(|at| self.flash[at % FLASH]).collect()
            }
            [0x75, _] => self.signature.to_vec(),
            [0x41, which, _] => vec![self.version[usize::from(which == 0x81)]],
            [0x64 | 0x55 | 0x74 | 0x41, ..] | [_] => {
                self.command = command;
                return;
            }
            _ => vec![],
        };
        self.is_listening = byte == 0x20 && command[0] != 0x51;
        if byte == 0x20 {
            self.reply(&[&[0x14], &data[..], &[0x10]].concat());
        }
    }

    fn reply(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let arrived = self.pass(byte);
            self.replies.extend(arrived);
        }
    }

    /// Firmware runs here however damaged it is, as long as it has a first page and a cartridge.
    fn check_itself(&mut self) {
        let flash = &self.flash[..];
        let start = flash.chunks(ALIGNMENT).position(|page| page.starts_with(&MAGIC));
        let runs = self.starts()
            && Label::of(flash).is_some()
            && self.firmware_baud == Some(self.host_baud);
        let Some(start) = start.filter(|_| runs).map(|page| page * ALIGNMENT) else { return };
        let length = start + Cartridge(&flash[start..]).length() + SEAL_SIZE;
        self.reply(&health_line(fingerprint(length, |at| flash.four(at))));
    }
}

/// What firmware says to give that sum of its flash.
pub fn health_line(sum: [u8; 4]) -> Vec<u8> {
    let mut outbox = Outbox::CLOSED;
    outbox.open(Topic::Health as u8);
    sum.into_iter().for_each(|byte| outbox.push(byte));
    outbox.seal();
    let line = std::iter::from_fn(|| outbox.is_sending().then(|| outbox.next_byte()));
    [b'\n'].into_iter().chain(line).collect()
}

impl Port for Model {
    async fn open(&mut self, baud: u32) -> Result<(), PortError> {
        self.host_baud = baud;
        Ok(())
    }

    async fn set_reset_lines(&mut self, is_asserted: bool) {
        self.reset_lines.push(is_asserted);
        if self.has_no_capacitor && is_asserted {
            self.is_listening = false;
        } else if (is_asserted || self.has_no_capacitor) && self.pressed_at.is_none() {
            self.reset();
        }
    }

    fn usb_id(&self) -> Option<UsbId> {
        self.usb_id
    }

    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError> {
        if self.pressed_at.take_if(|&mut at| at <= self.now).is_some() {
            self.reset();
        }
        self.is_listening &= self.host_baud == self.baud;
        if self.is_listening {
            self.command_starts.push(self.bytes_passed);
        } else if bytes.strip_prefix(&ATTENTION) == Some(&[Topic::Health as u8]) {
            self.check_itself();
        }
        for &byte in bytes {
            for byte in self.pass(byte) {
                if self.is_listening {
                    self.hear(byte);
                }
            }
        }
        Ok(())
    }

    /// A byte at a time.
    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        if matches!(self.fault, Some((at, Fault::Unplug)) if self.bytes_passed > at) {
            return Err(PortError::Unplugged);
        }
        if self.chatters && !self.is_listening && self.replies.is_empty() {
            self.now += Duration::from_millis(1);
            return Ok(vec![0x14]);
        }
        if self.replies.is_empty() {
            self.now += patience;
        }
        Ok(self.replies.pop_front().into_iter().collect())
    }

    fn now(&self) -> Duration {
        self.now
    }
}
