//! The EEPROM, whose writes take 3.4 ms and go on by themselves.

use core::arch::asm;

use super::registers::*;

pub struct Eeprom;

impl dotcade_core::records::Eeprom for Eeprom {
    const SIZE: u16 = EEPROM_SIZE;

    #[inline(never)]
    fn read(&mut self, address: u16) -> u8 {
        while self.is_busy() {}
        EEARL.write_pair(address);
        EECR.write(EERE);
        EEDR.read()
    }

    fn is_busy(&mut self) -> bool {
        EECR.has(EEPE)
    }

    fn write(&mut self, address: u16, byte: u8) {
        EEARL.write_pair(address);
        EEDR.write(byte);
        // SAFETY: it starts the write and leaves interrupts as they were. EEPE must follow EEMPE
        // within four cycles, which only assembly can promise.
        unsafe {
            asm!(
                "in {status}, 0x3f",
                "cli",
                "sbi {eecr}, 2",
                "sbi {eecr}, 1",
                "out 0x3f, {status}",
                status = out(reg) _,
                eecr = const EECR.0 - 0x20,
            );
        }
    }
}
