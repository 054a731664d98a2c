//! A board with its bootloader, at the end of a USB cable that can be made to fail.

use std::{collections::VecDeque, time::Duration};

use dotcade_core::{
    input::{Key, Keys},
    variant::Variant,
};
use dotcade_flash::{
    port::{Port, PortError},
    rig::Rig,
};

use crate::{Board, MS, US, bootloader::factory_flash};

/// The fuses hold the chip this long after a reset.
const START_UP: Duration = Duration::from_millis(65);
/// The datasheets' longest erase or write of a page. simavr takes no time at all.
const PAGE_OPERATION: u64 = 4500 * US;

const SPM: [u8; 2] = [0xe8, 0x95];
const Z: usize = 30;
const SPMCSR: usize = 0x57;
const RAMPZ: usize = 0x5b;
const SPMEN: u8 = 0b001;
const PGERS: u8 = 0b010;
const PGWRT: u8 = 0b100;

/// What happens to one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is lost.
    Drop,
    /// These of its bits change.
    Flip(u8),
    /// The cable is pulled out.
    Unplug,
}

/// A serial port in emulated time. The boot section is not locked.
pub struct Cable {
    /// What is at its end.
    pub board: Board,
    /// Strikes when [`Cable::bytes_passed`] has this count.
    pub fault: Option<(usize, Fault)>,
    /// The bytes so far, in both directions.
    pub bytes_passed: usize,
    /// That count as each page began to be erased or written.
    pub page_operations: Vec<usize>,
    /// The nanoseconds that each takes.
    pub page_operation: u64,
    /// Whether a change of speed takes opening the port again, as in a browser.
    pub reopens: bool,
    /// With none, the line follows the board to any speed, as an emulator on a network does.
    pub(crate) baud: Option<u32>,
    outgoing: VecDeque<u8>,
    next_arrival: u64,
    incoming: VecDeque<u8>,
    flash_busy_until: Option<u64>,
    start_up_left: Duration,
    time_in_reset: Duration,
}

impl Cable {
    /// To a board that holds `firmware` and the bootloader that it is sold with.
    pub fn new(firmware: &[u8], rig: &Rig) -> Self {
        let mut flash = factory_flash(rig.board);
        let start = flash.iter().position(|&byte| byte != 0xff).expect("it has a bootloader");
        flash[..firmware.len()].copy_from_slice(firmware);
        let mut board = Board::new(&flash, rig);
        board.reset_vector = start as u32;
        board.chip.hush();
        board.reset();
        Self {
            board,
            fault: None,
            bytes_passed: 0,
            page_operations: Vec::new(),
            page_operation: PAGE_OPERATION,
            reopens: false,
            baud: Some(rig.board.baud),
            outgoing: VecDeque::new(),
            next_arrival: 0,
            incoming: VecDeque::new(),
            flash_busy_until: None,
            start_up_left: Duration::ZERO,
            time_in_reset: Duration::ZERO,
        }
    }

    /// The board's flash as it is now.
    pub fn flash(&mut self) -> &[u8] {
        self.board.chip.flash()
    }

    /// Whether the board, left alone, starts up and then plays just as one that was made with `games`.
    pub fn plays(&mut self, games: &[Variant]) -> bool {
        let limit = self.board.now() + 20_000 * MS;
        // It may be running already, and be anywhere in its game.
        self.board.set_keys(Keys::NONE);
        self.board.reset();
        while self.board.chip.pc() != 0 && self.board.now() < limit {
            self.board.step();
        }
        let mut twin = Board::with_games(games, &self.board.rig);
        let [ours, theirs] = [&mut self.board, &mut twin].map(|board| {
            board.run(400);
            let title = board.frame();
            board.send(b'f');
            board.set_keys(Keys::NONE.with(Key::Up));
            board.run(100);
            [title, board.frame()]
        });
        ours == theirs && ours[0].is_some() && ours[0] != ours[1]
    }

    pub(crate) fn reset(&mut self) {
        self.outgoing.clear();
        self.board.reset();
        self.start_up_left = START_UP;
    }

    pub(crate) fn queue(&mut self, bytes: &[u8]) {
        if self.outgoing.is_empty() {
            self.next_arrival = self.board.now();
        }
        self.outgoing.extend(bytes);
    }

    /// Runs until the board has sent a byte, or for `time`.
    pub(crate) fn next_byte(&mut self, time: Duration) -> Option<u8> {
        let held = time.min(self.start_up_left);
        self.start_up_left -= held;
        self.time_in_reset += held;
        let deadline = self.board.now() + (time - held).as_nanos() as u64;
        while self.incoming.is_empty() && self.board.now() < deadline {
            self.step();
        }
        self.incoming.pop_front()
    }

    fn step(&mut self) {
        let now = self.board.now();
        if now >= self.next_arrival
            && let Some(byte) = self.outgoing.pop_front()
        {
            self.next_arrival +=
                10 * 1000 * MS / u64::from(self.baud.unwrap_or_else(|| self.board.baud()));
            self.carry(byte).into_iter().for_each(|byte| self.board.send(byte));
        }
        let overwritten = self.time_flash(now);
        self.board.step();
        // simavr replaces a page, but a chip's write can only clear bits. It takes an erase to set them.
        if let Some((address, before)) = overwritten {
            let page = self.board.chip.flash()[address..].iter_mut();
            page.zip(before).for_each(|(byte, before)| *byte &= before);
        }
        for byte in self.board.take_serial() {
            let arrived = self.carry(byte);
            self.incoming.extend(arrived);
        }
    }

    /// Keeps SPMEN set for as long as a chip would, and watches over the boot section.
    ///
    /// Gives the address and bytes of the page that the next instruction writes, if it writes one.
    fn time_flash(&mut self, now: u64) -> Option<(usize, Vec<u8>)> {
        let size = self.board.rig.board.chip.page;
        let (chip, boot_section) = (&mut self.board.chip, self.board.reset_vector);
        if let Some(until) = self.flash_busy_until {
            self.flash_busy_until = (now < until).then_some(until);
            chip.data()[SPMCSR] = if now < until { SPMEN } else { 0 };
        }
        let pc = chip.pc() as usize;
        if !chip.flash()[pc..].starts_with(&SPM) || chip.data()[SPMCSR] & (PGERS | PGWRT) == 0 {
            return None;
        }
        let far = if boot_section > u16::MAX.into() { chip.data()[RAMPZ] } else { 0 };
        let address = u32::from_le_bytes([chip.data()[Z], chip.data()[Z + 1], far, 0]);
        assert!(address < boot_section, "the bootloader is being overwritten");
        self.flash_busy_until = Some(now + self.page_operation);
        self.page_operations.push(self.bytes_passed);
        let page = address as usize / size * size;
        (chip.data()[SPMCSR] & PGWRT != 0).then(|| (page, chip.flash()[page..][..size].to_vec()))
    }

    fn carry(&mut self, byte: u8) -> Option<u8> {
        let nth = self.bytes_passed;
        self.bytes_passed += 1;
        match self.fault {
            // At the wrong speed, nothing of a byte survives.
            _ if self.baud.is_some_and(|baud| !self.board.speaks(baud)) => Some(0),
            Some((at, Fault::Unplug)) if nth >= at => None,
            Some((at, Fault::Drop)) if nth == at => None,
            Some((at, Fault::Flip(bits))) if nth == at => Some(byte ^ bits),
            _ => Some(byte),
        }
    }
}

impl Port for Cable {
    /// Opening a port asserts DTR.
    async fn open(&mut self, baud: u32) -> Result<(), PortError> {
        self.baud = Some(baud);
        self.reset();
        Ok(())
    }

    async fn set_speed(&mut self, baud: u32) -> Result<(), PortError> {
        self.baud = Some(baud);
        if self.reopens {
            self.reset();
        }
        Ok(())
    }

    async fn set_reset_lines(&mut self, is_asserted: bool) {
        if is_asserted {
            self.reset();
        }
    }

    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError> {
        self.queue(bytes);
        Ok(())
    }

    /// A byte at a time.
    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        if matches!(self.fault, Some((at, Fault::Unplug)) if self.bytes_passed > at) {
            return Err(PortError::Unplugged);
        }
        Ok(self.next_byte(patience).into_iter().collect())
    }

    fn now(&self) -> Duration {
        Duration::from_nanos(self.board.now()) + self.time_in_reset
    }
}
