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
    // SAFETY: a header is nothing but bytes, so any bytes make one.
    pub const ZEROED: Self = unsafe { core::mem::zeroed() };

    pub fn is_8_mhz(&self) -> bool {
        self.mhz == 8
    }
}

pub fn read_header(header: &mut Header) {
    // SAFETY: as for `Header::ZEROED`, and it has no padding.
    read(0, unsafe { &mut *core::ptr::from_mut(header).cast::<[u8; size_of::<Header>()]>() });
}

#[inline(never)]
pub fn read(offset: usize, bytes: &mut [u8]) {
    let start = ((&raw const __data_load_end).addr() + ALIGNMENT - 1) & !(ALIGNMENT - 1);
    // SAFETY: it writes exactly `bytes`, and any flash address can be read.
    unsafe { memcpy_P(bytes.as_mut_ptr(), start + offset, bytes.len()) };
}
