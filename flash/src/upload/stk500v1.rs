//! STK500v1, as Optiboot and ATmegaBOOT speak it. It has no checksums and no error replies.

use std::time::Duration;

use super::{
    UploadError,
    bootloader::{PATIENCE, listen},
};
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

/// Optiboot keeps its version in the last two bytes of an ATmega328P's flash, minor first.
const OPTIBOOT_VERSION_AT: usize = 0x7ffe;
/// The version of Optiboot that the LGT8F328P's bootloader was made from, and still gives.
const LGT_VERSION: [u8; 2] = [0, 5];

pub struct Stk500v1<'a, P>(pub &'a mut P);

impl<P: Port> Stk500v1<'_, P> {
    /// While its LED blinks the chip keeps only two bytes, and a third would end Optiboot.
    pub async fn answers(&mut self, patience: Duration) -> Result<bool, PortError> {
        self.0.send(&[SYNC, END]).await?;
        Ok(listen(self.0, 2, patience).await? == [IN_SYNC, OK])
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

    pub async fn read(&mut self, address: usize, length: usize) -> Result<Vec<u8>, UploadError> {
        self.set_address(address).await?;
        let [high, low] = (length as u16).to_be_bytes();
        self.ask(&[READ_PAGE, high, low, FLASH], length).await
    }

    pub async fn write(&mut self, address: usize, page: &[u8]) -> Result<(), UploadError> {
        self.set_address(address).await?;
        let [high, low] = (page.len() as u16).to_be_bytes();
        self.ask(&[&[WRITE_PAGE, high, low, FLASH], page].concat(), 0).await.map(drop)
    }

    /// Optiboot starts the firmware at once; ATmegaBOOT does after its usual silence.
    pub async fn leave(&mut self) -> Result<(), UploadError> {
        self.ask(&[LEAVE], 0).await.map(drop)
    }

    async fn set_address(&mut self, address: usize) -> Result<(), UploadError> {
        let [low, high] = ((address / 2) as u16).to_le_bytes();
        self.ask(&[SET_ADDRESS, low, high], 0).await.map(drop)
    }

    /// The data may hold any byte, so a reply is counted, never scanned.
    async fn ask(&mut self, command: &[u8], length: usize) -> Result<Vec<u8>, UploadError> {
        self.0.send(&[command, &[END]].concat()).await?;
        match listen(self.0, length + 2, PATIENCE).await?.as_slice() {
            [IN_SYNC, data @ .., OK] if data.len() == length => Ok(data.to_vec()),
            _ => Err(UploadError::LostContact),
        }
    }
}
