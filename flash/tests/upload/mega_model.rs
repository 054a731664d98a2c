//! The command loop of the Mega's `stk500boot.c`, on flash that needs its erases, and firmware that
//! checks itself. `tests/emulator` tries fewer faults on the real ones.

use std::{collections::VecDeque, ops::ControlFlow, time::Duration};

use dotcade_core::{
    cartridge::{
        Cartridge, Flash, Label, MAGIC, SEAL_SIZE,
        mega::{ROOM, fingerprint_around},
    },
    serial::packet::{ATTENTION, Topic},
};
use dotcade_flash::{
    Board, Firmware,
    image::Prebuilt,
    port::{Port, PortError},
    upload::{Report, UploadError, upload},
};

use super::model::health_line;

pub const PAGE: usize = 256;

/// What happens to one command.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// It and all later ones are lost.
    Cut,
    Lost,
    /// It is obeyed, and these bytes come in place of its reply.
    Noise(Vec<u8>),
    /// It is obeyed, and a sound frame with this body comes in place of its reply.
    Forged(Vec<u8>),
}

/// The ways that bootloaders on Megas differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    Usual,
    /// It wants each sequence number to follow from 1, and takes `!!!` anywhere for a call to its monitor.
    From2010,
    /// It erases the page that it is about to write.
    Mended,
}

#[derive(Clone)]
pub struct Mega {
    pub flash: Vec<u8>,
    pub build: Build,
    /// By the count of commands.
    pub faults: Vec<(usize, Fault)>,
    /// The number of each command so far.
    pub commands: Vec<u8>,
    pub pages_written: Vec<usize>,
    is_listening: bool,
    baud: u32,
    sequence: u8,
    address: usize,
    next_erase: usize,
    replies: VecDeque<u8>,
    now: Duration,
}

impl Mega {
    /// The rest of its flash is full of an earlier sketch.
    pub fn holding(bytes: &[u8]) -> Self {
        let mut flash = vec![0x24; Board::MEGA.flash];
        flash[..bytes.len()].copy_from_slice(bytes);
        Self {
            flash,
            build: Build::Usual,
            faults: Vec::new(),
            commands: Vec::new(),
            pages_written: Vec::new(),
            is_listening: false,
            baud: 0,
            sequence: 0,
            address: 0,
            next_erase: 0,
            replies: VecDeque::new(),
            now: Duration::ZERO,
        }
    }

    pub fn upload(&mut self, firmware: &Firmware) -> Result<Report, UploadError> {
        pollster::block_on(upload(self, firmware, |_| ControlFlow::Continue(())))
    }

    pub fn holds(&self, firmware: &Firmware) -> bool {
        let (unused, bytes) = (firmware.unused(), firmware.bytes());
        self.flash.starts_with(&bytes[..unused.start])
            && self.flash[unused.end..].starts_with(&bytes[unused.end..])
    }

    /// Whether its first instruction is neither erased nor the uploader's halt.
    pub fn starts(&self) -> bool {
        !matches!(self.flash[..2], [0xff, 0xff | 0xcf])
    }

    /// Gives the body of the reply.
    fn obey(&mut self, command: &[u8]) -> Vec<u8> {
        let mut data = Vec::new();
        match *command {
            [0x01] => data = b"\x08AVRISP_2".to_vec(),
            [0x1b, _, _, _, nth, _] => data = vec![[0x1e, 0x98, 0x01][usize::from(nth)], 0],
            [0x06, a, b, c, d] => self.address = 2 * u32::from_be_bytes([a, b, c, d]) as usize,
            [0x11, ..] => self.is_listening = false,
            [0x12, ..] => {
                self.next_erase = 0;
                return vec![0x12, 0xc0];
            }
            [0x13, high, low, _, _, _, _, _, _, _, ref page @ ..] => {
                assert_eq!(page.len(), u16::from_be_bytes([high, low]).into());
                assert!(self.address.is_multiple_of(PAGE) && (2..=PAGE).contains(&page.len()));
                let erased =
                    if self.build == Build::Mended { self.address } else { self.next_erase };
                self.flash[erased..][..PAGE].fill(0xff);
                self.flash[self.address..].iter_mut().zip(page).for_each(|(old, new)| *old &= new);
                self.pages_written.push(self.address);
                (self.address, self.next_erase) = (self.address + page.len(), erased + PAGE);
            }
            [0x14, high, low, _] => {
                let length = usize::from(u16::from_be_bytes([high, low]));
                assert!(length.is_multiple_of(2) && (2..=PAGE).contains(&length));
                data = [&self.flash[self.address..][..length], &[0]].concat();
                self.address += length;
            }
            _ => panic!("no client of ours sends {command:02x?}"),
        }
        [&[command[0], 0], &data[..]].concat()
    }

    fn hear(&mut self, bytes: &[u8]) {
        let [0x1b, sequence, _, _, 0x0e, ref command @ .., _] = *bytes else { return };
        assert_eq!(bytes, frame(sequence, command));
        if self.build == Build::From2010 {
            self.is_listening = !bytes.windows(3).any(|bytes| bytes == b"!!!");
            if !self.is_listening || ![1, self.sequence].contains(&sequence) {
                return;
            }
        }
        let nth = self.commands.len();
        self.commands.push(command[0]);
        let strikes = |(at, fault): &&(_, _)| *at == nth || (*at < nth && *fault == Fault::Cut);
        let fault = self.faults.iter().find(strikes).map(|(_, fault)| fault.clone());
        if matches!(fault, Some(Fault::Cut | Fault::Lost)) {
            return;
        }
        let reply = self.obey(command);
        self.sequence = sequence.wrapping_add(1);
        self.replies.extend(match fault {
            Some(Fault::Noise(bytes)) => bytes,
            Some(Fault::Forged(body)) => frame(sequence, &body),
            _ => frame(sequence, &reply),
        });
    }

    /// Firmware runs here however damaged it is, as long as it has a first page, a label and a cartridge.
    fn sum(&self) -> Option<[u8; 4]> {
        let (flash, cartridge, rest) =
            (&self.flash[..], &self.flash[ROOM], &self.flash[ROOM.end..]);
        let label = Label::of(rest).filter(|_| self.starts() && cartridge.starts_with(&MAGIC))?;
        let image = Prebuilt::ALL.iter().find(|image| image.label == label)?;
        let low = (ROOM.start + Cartridge(cartridge).length() + SEAL_SIZE, |at| flash.four(at));
        Some(fingerprint_around(low, (image.size - ROOM.end, |at| rest.four(at))))
    }
}

fn frame(sequence: u8, body: &[u8]) -> Vec<u8> {
    let start = [&[0x1b, sequence][..], &(body.len() as u16).to_be_bytes(), &[0x0e], body].concat();
    [&start[..], &[start.iter().fold(0, |sum, byte| sum ^ byte)]].concat()
}

impl Port for Mega {
    async fn open(&mut self, baud: u32) -> Result<(), PortError> {
        self.baud = baud;
        Ok(())
    }

    async fn set_reset_lines(&mut self, is_asserted: bool) {
        if is_asserted {
            (self.is_listening, self.sequence, self.address, self.next_erase) = (true, 0, 0, 0);
        }
    }

    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError> {
        if self.is_listening && self.baud == Board::MEGA.baud {
            self.hear(bytes);
        } else if bytes.strip_prefix(&ATTENTION) == Some(&[Topic::Health as u8]) {
            self.replies.extend(self.sum().into_iter().flat_map(health_line));
        }
        Ok(())
    }

    /// In pieces of a few sizes, which split a reply anywhere.
    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        if self.replies.is_empty() {
            self.now += patience;
        }
        let length = self.replies.len().min([1, 3, 64, 300][self.replies.len() % 7 % 4]);
        Ok(self.replies.drain(..length).collect())
    }

    fn now(&self) -> Duration {
        self.now
    }
}
