//! Reads the flash, where the cartridge starts just after the image, or on a Mega in a gap in it.

use core::{arch::asm, mem::offset_of};

use dotcade_core::cartridge::{
    self, ALIGNMENT, Extras, Flash as _, Header, SMALL_ALIGNMENT, Wiring, mega::ROOM,
};

unsafe extern "C" {
    /// The linker's name for the end of the image in flash.
    static __data_load_end: u8;

    /// avr-libc's copy from flash, where an ordinary read would fetch RAM.
    fn memcpy_P(to: *mut u8, from: usize, length: usize) -> *mut u8;
}

#[derive(Clone, Copy)]
pub struct Flash;

impl cartridge::Flash for Flash {
    #[inline(never)]
    fn byte(&self, at: usize) -> u8 {
        load(start() + at)
    }

    fn four(&self, at: usize) -> [u8; 4] {
        four(start() + at)
    }

    fn locate(&self, at: usize) -> usize {
        start() + at
    }

    #[inline(always)]
    fn load<const COUNT: usize>(&self, mut address: usize) -> [u8; COUNT] {
        // Spelled out, since a loop would go by way of the stack.
        let mut bytes = [0; COUNT];
        let mut load =
            |nth| bytes.get_mut(nth).map(|byte: &mut u8| *byte = load_and_step(&mut address));
        _ = (load(0), load(1), load(2), load(3));
        bytes
    }

    #[inline(always)]
    fn load_word(&self, address: usize) -> u16 {
        let word;
        // SAFETY: as in `load_and_step`. Joining two bytes would take the compiler eight instructions.
        unsafe {
            asm!("lpm {0:l}, Z+", "lpm {0:h}, Z", out(reg_pair) word, inout("Z") address => _, options(pure, nomem, nostack, preserves_flags));
        }
        word
    }

    #[inline(never)]
    fn copy(&self, at: usize, bytes: &mut [u8]) {
        // SAFETY: it writes exactly `bytes`, and any flash address can be read.
        unsafe { memcpy_P(bytes.as_mut_ptr(), start() + at, bytes.len()) };
    }
}

pub fn read_wiring(wiring: &mut Wiring) {
    Flash.copy(offset_of!(Header, wiring), bytemuck::bytes_of_mut(wiring));
}

/// Inlined, so that only the bytes that a caller uses are read.
#[inline(always)]
pub fn extras() -> Extras {
    let extra = |offset| load(start() + offset_of!(Header, extras) + offset);
    Extras {
        left: extra(offset_of!(Extras, left)),
        right: extra(offset_of!(Extras, right)),
        keypad: extra(offset_of!(Extras, keypad)),
        rw: extra(offset_of!(Extras, rw)),
        backlight: extra(offset_of!(Extras, backlight)),
        invert_backlight: extra(offset_of!(Extras, invert_backlight)),
        is_20x4: extra(offset_of!(Extras, is_20x4)),
    }
}

/// Of the image, the cartridge and its seal. It takes about a tenth of a second.
#[cfg(feature = "serial")]
pub fn fingerprint() -> [u8; 4] {
    let length = cartridge::Cartridge(Flash).length() + cartridge::SEAL_SIZE;
    cfg_select! {
        feature = "atmega2560" => {
            // An address has 16 bits here, and the image ends less than 64 KiB past the room.
            let rest = (&raw const __data_load_end).addr().wrapping_sub(ROOM.end);
            cartridge::mega::fingerprint_around((start() + length, four), (rest, four_past_room))
        }
        _ => {
            cartridge::fingerprint(start() + length, four)
        }
    }
}

// The linker puts this straight after the vectors.
#[cfg(feature = "atmega2560")]
core::arch::global_asm!(
    ".section .vectors, \"ax\", @progbits",
    ".balign {start}, 0",
    ".zero {length}",
    start = const ROOM.start,
    length = const ROOM.end - ROOM.start,
);

#[cfg(feature = "atmega2560")]
fn four_past_room(at: usize) -> [u8; 4] {
    let (address, is_far) = ROOM.end.overflowing_add(at);
    crate::chip::registers::RAMPZ.write(is_far.into());
    let (a, b, c, d);
    // SAFETY: `elpm` can read any address, and changes nothing but its output, Z and RAMPZ.
    unsafe {
        asm!(
            "elpm {}, Z+", "elpm {}, Z+", "elpm {}, Z+", "elpm {}, Z+",
            out(reg) a, out(reg) b, out(reg) c, out(reg) d,
            inout("Z") address => _,
            options(nostack, preserves_flags),
        );
    }
    [a, b, c, d]
}

fn start() -> usize {
    if cfg!(feature = "atmega2560") {
        return ROOM.start;
    }
    let alignment = if cfg!(feature = "atmega8") { SMALL_ALIGNMENT } else { ALIGNMENT };
    ((&raw const __data_load_end).addr() + alignment - 1) & !(alignment - 1)
}

#[inline(always)]
fn four(address: usize) -> [u8; 4] {
    Flash.load(address)
}

pub fn load(address: usize) -> u8 {
    let byte;
    // SAFETY: `lpm` can read any address and changes nothing but its output.
    unsafe {
        asm!("lpm {}, Z", out(reg) byte, in("Z") address, options(pure, nomem, nostack, preserves_flags));
    }
    byte
}

#[inline(always)]
fn load_and_step(address: &mut usize) -> u8 {
    let byte;
    // SAFETY: `lpm` can read any address and changes nothing but its output and Z.
    unsafe {
        asm!("lpm {}, Z+", out(reg) byte, inout("Z") *address, options(pure, nomem, nostack, preserves_flags));
    }
    byte
}
