//! STK500v1, as Optiboot and ATmegaBOOT speak it. It has no checksums and no error replies.

use std::time::Duration;

use super::UploadError;
use crate::port::{Port, PortError};

const SYNC: u8 = 0x30;
const GET_PARAMETER: u8 = 0x41;
const MAJOR_VERSION: u8 = 0x81;
const MINOR_VERSION: u8 = 0x82;
const LEAVE: u8 = 0x51;
const SET_ADDRESS: u8 = 0x55;
const WRITE_PAGE: u8 = 0x64;
const READ_PAGE: u8 = 0x74;
const READ_SIGNATURE: u8 = 0x75;
const FLASH: u8 = b'F';
const END: u8 = 0x20;
const IN_SYNC: u8 = 0x14;
const OK: u8 = 0x10;

/// STK500v2's first message: start, sequence number, length, token, "sign on", and their XOR.
const V2_SIGN_ON: [u8; 7] = [0x1b, 0x01, 0x00, 0x01, 0x0e, 0x01, 0x14];
/// Optiboot keeps its version in the last two bytes of an ATmega328P's flash, minor first.
const OPTIBOOT_VERSION_AT: usize = 0x7ffe;
/// The version of Optiboot that the LGT8F328P's bootloader was made from, and still gives.
const LGT_VERSION: [u8; 2] = [0, 5];

/// For the capacitor on the reset pin to recover, if opening the port has just used it.
const RECOVERY: Duration = Duration::from_millis(50);
/// The chip starts 65 ms after a reset, and by now its old firmware's last words have drained.
const START_UP: Duration = Duration::from_millis(250);
/// Optiboot gives up after as long.
pub const PATIENCE: Duration = Duration::from_secs(1);

/// The bootloader at the other end of a port.
pub struct Bootloader<'a, P>(pub &'a mut P);

impl<P: Port> Bootloader<'_, P> {
    /// Resets the board, and waits until one command can be sent.
    pub async fn restart(&mut self, baud: u32) -> Result<(), PortError> {
        self.0.open(baud).await?;
        self.0.set_reset_lines(false).await;
        self.listen(usize::MAX, RECOVERY).await?;
        // The edge resets it. Letting go again would put a spike on the reset pin, which can
        // silence a board that has no diode there.
        self.0.set_reset_lines(true).await;
        self.listen(usize::MAX, START_UP).await.map(drop)
    }

    /// Asks once whether it is there. A no always takes all of `patience`.
    ///
    /// While its LED blinks the chip keeps only two bytes, and a third would end Optiboot.
    pub async fn answers(&mut self, patience: Duration) -> Result<bool, PortError> {
        let deadline = self.0.now() + patience;
        self.0.send(&[SYNC, END]).await?;
        let is_clean = self.listen(2, patience).await? == [IN_SYNC, OK];
        if !is_clean {
            self.listen(usize::MAX, deadline.saturating_sub(self.0.now())).await?;
        }
        Ok(is_clean)
    }

    /// Whether a Mega's bootloader is there, which ignores all that the others understand.
    pub async fn is_megas(&mut self) -> Result<bool, PortError> {
        self.0.send(&V2_SIGN_ON).await?;
        Ok(self.listen(2, START_UP).await?.starts_with(&V2_SIGN_ON[..2]))
    }

    /// Whether it is an LGT8F328P's, which gives an ATmega328P's signature.
    ///
    /// A real Optiboot 5.0 gives the same version, but has it at the end of the flash.
    pub async fn is_lgts(&mut self) -> Result<bool, UploadError> {
        let [minor, major] = LGT_VERSION;
        Ok(self.ask(&[GET_PARAMETER, MAJOR_VERSION], 1).await? == [major]
            && self.ask(&[GET_PARAMETER, MINOR_VERSION], 1).await? == [minor]
            && self.read(OPTIBOOT_VERSION_AT, LGT_VERSION.len()).await? != LGT_VERSION)
    }

    pub async fn signature(&mut self) -> Result<Vec<u8>, UploadError> {
        self.ask(&[READ_SIGNATURE], 3).await
    }

    /// At most a page, from an even address.
    pub async fn read(&mut self, address: usize, length: usize) -> Result<Vec<u8>, UploadError> {
        self.set_address(address).await?;
        let [high, low] = (length as u16).to_be_bytes();
        self.ask(&[READ_PAGE, high, low, FLASH], length).await
    }

    /// One whole page. The bootloader does not check the address.
    pub async fn write(&mut self, address: usize, page: &[u8]) -> Result<(), UploadError> {
        self.set_address(address).await?;
        let [high, low] = (page.len() as u16).to_be_bytes();
        self.ask(&[&[WRITE_PAGE, high, low, FLASH], page].concat(), 0).await.map(drop)
    }

    /// Optiboot starts the firmware at once; ATmegaBOOT does after its usual silence.
    pub async fn leave(&mut self) {
        // Without this they all do so a little later, so a failure here spoils nothing.
        _ = self.ask(&[LEAVE], 0).await;
    }

    async fn set_address(&mut self, address: usize) -> Result<(), UploadError> {
        let [low, high] = ((address / 2) as u16).to_le_bytes();
        self.ask(&[SET_ADDRESS, low, high], 0).await.map(drop)
    }

    /// The data may hold any byte, so a reply is counted, never scanned.
    async fn ask(&mut self, command: &[u8], length: usize) -> Result<Vec<u8>, UploadError> {
        self.0.send(&[command, &[END]].concat()).await?;
        match self.listen(length + 2, PATIENCE).await?.as_slice() {
            [IN_SYNC, data @ .., OK] if data.len() == length => Ok(data.to_vec()),
            _ => Err(UploadError::LostContact),
        }
    }

    /// Gathers bytes until there are `enough`, or the time is up.
    async fn listen(&mut self, enough: usize, time: Duration) -> Result<Vec<u8>, PortError> {
        let deadline = self.0.now() + time;
        let mut heard = Vec::new();
        loop {
            let left = deadline.saturating_sub(self.0.now());
            let news = self.0.receive(left).await?;
            heard.extend(&news);
            if heard.len() >= enough || news.is_empty() || left.is_zero() {
                return Ok(heard);
            }
        }
    }
}
