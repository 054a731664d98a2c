//! Reads the cartridge, which starts at the first page boundary after the image.

use dotcade_core::{Cartridge, variant::VARIANT_SIZE};

use crate::header::{ALIGNMENT, Header};

unsafe extern "C" {
    /// The linker's name for the end of the image in flash.
    static __data_load_end: u8;

    /// avr-libc's copy from flash, where an ordinary read would fetch RAM.
    fn memcpy_P(to: *mut u8, from: usize, length: usize) -> *mut u8;
}

pub struct Flash;

impl Cartridge for Flash {
    fn games(&self) -> u8 {
        let mut games = [0];
        read(core::mem::offset_of!(Header, games), &mut games);
        games[0]
    }

    #[inline(never)]
    fn read(&self, slot: u8, at: u16, bytes: &mut [u8]) {
        read(size_of::<Header>() + usize::from(slot) * VARIANT_SIZE + usize::from(at), bytes);
    }
}

impl Header {
    pub fn is_8_mhz(&self) -> bool {
        self.mhz == 8
    }
}

pub fn header() -> Header {
    let mut bytes = [0; size_of::<Header>()];
    read(0, &mut bytes);
    // SAFETY: a header is nothing but bytes, so any bytes make one.
    unsafe { core::mem::transmute(bytes) }
}

#[inline(never)]
fn read(offset: usize, bytes: &mut [u8]) {
    let start = ((&raw const __data_load_end).addr() + ALIGNMENT - 1) & !(ALIGNMENT - 1);
    // SAFETY: it writes exactly `bytes`, and any flash address can be read.
    unsafe { memcpy_P(bytes.as_mut_ptr(), start + offset, bytes.len()) };
}
