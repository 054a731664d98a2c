//! STK500v2, as the Mega's `stk500boot.c` speaks it. A damaged frame gets no reply.
//!
//! That bootloader keeps a count of its own for erasing. The first write erases page 0, the second
//! page 1 and so on, wherever they are addressed to. So pages go in order from 0, with none left out,
//! and no write may be sent twice.

use std::time::Duration;

use super::{
    UploadError,
    bootloader::{PATIENCE, listen},
};
use crate::port::{Port, PortError};

const MESSAGE_START: u8 = 0x1b;
const TOKEN: u8 = 0x0e;
const SIGN_ON: u8 = 0x01;
const LOAD_ADDRESS: u8 = 0x06;
const LEAVE_PROGMODE: u8 = 0x11;
const CHIP_ERASE: u8 = 0x12;
const PROGRAM_FLASH: u8 = 0x13;
const READ_FLASH: u8 = 0x14;
const READ_SIGNATURE: u8 = 0x1b;
const OK: u8 = 0x00;

/// Start, sequence number, length and token.
const HEAD: usize = 5;
/// The bootloader of 2010 opens its monitor on these, even in the middle of a page.
const MONITOR: [u8; 3] = *b"!!!";

/// What carries over from one command to the next.
#[derive(Default)]
pub struct Session {
    sequence: u8,
    /// Where the bootloader will read or write next, if that is known.
    address: Option<usize>,
}

pub struct Stk500v2<'a, P>(pub &'a mut P, pub &'a mut Session);

impl<P: Port> Stk500v2<'_, P> {
    /// Starts the session again, since the oldest bootloaders want the sequence to start at 1.
    pub async fn answers(&mut self, patience: Duration) -> Result<bool, PortError> {
        *self.1 = Session::default();
        let reply = self.exchange(&[SIGN_ON], patience).await?;
        Ok(reply.is_some_and(|reply| reply.starts_with(&[OK])))
    }

    pub async fn signature(&mut self) -> Result<Vec<u8>, UploadError> {
        let mut signature = Vec::new();
        for nth in 0..3 {
            signature.extend(self.fetch(&[READ_SIGNATURE, 0, 0x30, 0, nth, 0], 1).await?);
        }
        Ok(signature)
    }

    /// It reads whole words, and never stops if it is asked for an odd number of bytes.
    pub async fn read(&mut self, address: usize, length: usize) -> Result<Vec<u8>, UploadError> {
        let even = length.next_multiple_of(2);
        self.seek(address, even).await?;
        let [high, low] = (even as u16).to_be_bytes();
        let mut bytes = self.fetch(&[READ_FLASH, high, low, 0x20], even).await?;
        bytes.truncate(length);
        Ok(bytes)
    }

    pub async fn write(&mut self, address: usize, page: &[u8]) -> Result<(), UploadError> {
        if address == 0 {
            // This erases nothing, and most builds say that it failed. It sets the count back to page 0.
            let reply = self.exchange(&[CHIP_ERASE, 0, 0, 0, 0, 0, 0], PATIENCE).await?;
            reply.ok_or(UploadError::LostContact)?;
        }
        self.seek(address, page.len()).await?;
        let [high, low] = (page.len() as u16).to_be_bytes();
        let command = [&[PROGRAM_FLASH, high, low, 0, 0, 0, 0, 0, 0, 0], page].concat();
        self.order(&command).await.map_err(|error| match error {
            UploadError::LostContact if page.windows(3).any(|bytes| bytes == MONITOR) => {
                UploadError::StuckOnMarks
            }
            error => error,
        })
    }

    pub async fn leave(&mut self) -> Result<(), UploadError> {
        self.order(&[LEAVE_PROGMODE, 1, 1]).await
    }

    /// Before a command that takes `length` bytes from `address` on.
    async fn seek(&mut self, address: usize, length: usize) -> Result<(), UploadError> {
        if self.1.address.replace(address + length) == Some(address) {
            return Ok(());
        }
        let word = (address / 2) as u32;
        self.order(&[&[LOAD_ADDRESS][..], &word.to_be_bytes()].concat()).await
    }

    async fn order(&mut self, command: &[u8]) -> Result<(), UploadError> {
        match self.exchange(command, PATIENCE).await?.as_deref() {
            Some([OK]) => Ok(()),
            _ => Err(UploadError::LostContact),
        }
    }

    async fn fetch(&mut self, command: &[u8], length: usize) -> Result<Vec<u8>, UploadError> {
        match self.exchange(command, PATIENCE).await?.as_deref() {
            Some([OK, data @ .., OK]) if data.len() == length => Ok(data.to_vec()),
            _ => Err(UploadError::LostContact),
        }
    }

    /// What follows the command's own number in the reply, if a whole one comes.
    async fn exchange(
        &mut self,
        command: &[u8],
        patience: Duration,
    ) -> Result<Option<Vec<u8>>, PortError> {
        self.1.sequence = self.1.sequence.wrapping_add(1);
        self.0.send(&frame(self.1.sequence, command)).await?;
        let mut heard = listen(self.0, HEAD, patience).await?;
        let [MESSAGE_START, _, high, low, TOKEN, ..] = heard[..] else { return Ok(None) };
        let end = HEAD + usize::from(u16::from_be_bytes([high, low]));
        if heard.len() <= end {
            heard.extend(listen(self.0, end + 1 - heard.len(), patience).await?);
        }
        let body = heard.get(HEAD..end).filter(|body| heard == frame(self.1.sequence, body));
        Ok(body.and_then(|body| body.strip_prefix(&command[..1])).map(Vec::from))
    }
}

fn frame(sequence: u8, body: &[u8]) -> Vec<u8> {
    let [high, low] = (body.len() as u16).to_be_bytes();
    let mut frame = [&[MESSAGE_START, sequence, high, low, TOKEN], body].concat();
    frame.push(frame.iter().fold(0, |sum, byte| sum ^ byte));
    frame
}
