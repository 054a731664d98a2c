//! A port that plays back what a board sent, whatever the host says to it.

use std::{collections::VecDeque, time::Duration};

use data_encoding::HEXUPPER;
use dotcade_core::{
    records::checksum,
    serial::packet::{CHUNK, MARK, Topic},
};
use dotcade_flash::port::{Port, PortError};

/// The board is unplugged after the last burst.
#[derive(Default)]
pub struct Recording {
    bursts: VecDeque<Vec<u8>>,
    now: Duration,
}

impl Recording {
    /// A board that has greeted the host, and sent `cartridge`.
    pub fn after(cartridge: &[u8]) -> Self {
        let mut recording = Self::default();
        recording.bytes(b"READY Snake\r\n");
        for (count, chunk) in cartridge.chunks(CHUNK).enumerate() {
            recording.packet(&[&[Topic::Cartridge as u8, count as u8], chunk].concat());
        }
        recording
    }

    /// All that it has left to send.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bursts.into_iter().flatten().collect()
    }

    /// Adds a burst. An empty one is a silence that outlasts the host's patience.
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.bursts.push_back(bytes.to_vec());
    }

    /// Adds the line for a topic, a count and some bytes, with the checksum that lets them through.
    pub fn packet(&mut self, bytes: &[u8]) {
        let digits = HEXUPPER.encode(&[bytes, &checksum(bytes).to_le_bytes()[..2]].concat());
        self.bytes(&[&[MARK], digits.as_bytes(), b"\r\n"].concat());
    }
}

impl Port for Recording {
    async fn open(&mut self, _baud: u32) -> Result<(), PortError> {
        Ok(())
    }

    async fn set_reset_lines(&mut self, _is_asserted: bool) {}

    async fn send(&mut self, _bytes: &[u8]) -> Result<(), PortError> {
        Ok(())
    }

    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        let burst = self.bursts.pop_front().ok_or(PortError::Unplugged)?;
        self.now += if burst.is_empty() { patience } else { Duration::from_millis(1) };
        Ok(burst)
    }

    fn now(&self) -> Duration {
        self.now
    }
}
