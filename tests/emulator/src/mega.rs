//! A Mega 2560 with its real bootloader, which Dotcade must know when it meets one.

use std::time::Duration;

use dotcade_flash::port::{Port, PortError};

use crate::{bootloader, chip::Chip};

const HZ: u32 = 16_000_000;
const BOOT_SECTION: usize = 0x3e000;

/// A serial port with a Mega at its end, in emulated time.
pub struct Mega {
    chip: Chip,
    cycles: u64,
}

impl Default for Mega {
    fn default() -> Self {
        let (mut chip, code) = (Chip::new(c"atmega2560", HZ), bootloader::of_mega());
        chip.flash()[BOOT_SECTION..][..code.len()].copy_from_slice(&code);
        // Its sketch is `rjmp .`.
        chip.flash()[..2].copy_from_slice(&[0xff, 0xcf]);
        Self { chip, cycles: 0 }
    }
}

impl Port for Mega {
    async fn open(&mut self, _baud: u32) -> Result<(), PortError> {
        self.set_reset_lines(true).await;
        Ok(())
    }

    async fn set_reset_lines(&mut self, is_asserted: bool) {
        if is_asserted {
            self.chip.reset(BOOT_SECTION as u32);
        }
    }

    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError> {
        bytes.iter().for_each(|&byte| self.chip.receive(byte));
        Ok(())
    }

    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        let deadline = self.now() + patience;
        while self.chip.peripherals.get_mut().sent.is_empty() && self.now() < deadline {
            self.cycles += self.chip.step();
        }
        Ok(std::mem::take(&mut self.chip.peripherals.get_mut().sent))
    }

    fn now(&self) -> Duration {
        Duration::from_nanos(self.cycles * 1000 / u64::from(HZ / 1_000_000))
    }
}
