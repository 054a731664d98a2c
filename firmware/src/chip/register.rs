//! Access to I/O registers.

/// Only a Mega has registers past 255.
type Address = cfg_select! { feature = "atmega2560" => { u16 } _ => { u8 } };

/// A register, by its address in data space.
#[derive(Clone, Copy)]
pub struct Register(pub(super) Address);

impl Register {
    pub fn pointer(self) -> *mut u8 {
        core::ptr::with_exposed_provenance_mut(self.0.into())
    }

    pub fn read(self) -> u8 {
        // SAFETY: only the `chip` module makes a `Register`, and only from an I/O address.
        unsafe { self.pointer().read_volatile() }
    }

    pub fn write(self, value: u8) {
        // SAFETY: as for `read`.
        unsafe { self.pointer().write_volatile(value) }
    }

    pub fn has(self, bits: u8) -> bool {
        self.read() & bits != 0
    }

    /// Writes a 16-bit register of which this is the low half. The high half must go first.
    #[cfg(not(feature = "atmega8"))]
    pub fn write_pair(self, value: u16) {
        let [low, high] = value.to_le_bytes();
        Self(self.0 + 1).write(high);
        self.write(low);
    }
}
