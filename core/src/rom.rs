//! Constant bytes that stay in flash. On an AVR, any ordinary constant is copied to RAM at start-up.

/// Bytes made by [`rom!`].
#[derive(Clone, Copy)]
pub struct Rom(&'static [u8]);

/// Puts an array of bytes in flash.
macro_rules! rom {
    ($bytes:expr) => {{
        #[cfg_attr(
            target_arch = "avr",
            expect(unsafe_code),
            unsafe(link_section = ".progmem.data")
        )]
        static BYTES: [u8; $bytes.len()] = *$bytes;
        $crate::rom::Rom::wrap(&BYTES)
    }};
}
pub(crate) use rom;

impl Rom {
    /// For [`rom!`] alone.
    pub const fn wrap(bytes: &'static [u8]) -> Self {
        Self(bytes)
    }

    pub fn get(self, at: usize) -> Option<u8> {
        self.0.get(at).map(load)
    }

    pub fn bytes(self) -> impl Iterator<Item = u8> {
        self.0.iter().map(load)
    }

    /// The `index`th of the pieces of `size` that the bytes are cut into.
    pub fn piece(self, index: u8, size: u8) -> Option<Self> {
        let start = usize::from(index) * usize::from(size);
        self.0.get(start..start + usize::from(size)).map(Self)
    }

    /// Fills `out` with the `index`th of the pieces of its size.
    #[inline(never)]
    pub fn read_piece(self, index: u8, out: &mut [u8]) {
        let piece = Self(&self.0[usize::from(index) * out.len()..]);
        for (place, byte) in out.iter_mut().zip(piece.bytes()) {
            *place = byte;
        }
    }
}

#[cfg(not(target_arch = "avr"))]
fn load(byte: &u8) -> u8 {
    *byte
}

#[cfg(target_arch = "avr")]
#[expect(unsafe_code, reason = "flash is its own address space, which only `lpm` reads")]
#[expect(clippy::pointers_in_nomem_asm_block, reason = "it points into flash, which never changes")]
fn load(byte: &u8) -> u8 {
    let value;
    // SAFETY: `lpm` can read any address and changes nothing but its output.
    unsafe {
        core::arch::asm!("lpm {}, Z", out(reg) value, in("Z") byte, options(pure, nomem, nostack, preserves_flags));
    }
    value
}
