//! The chip's peripherals, by their names in its datasheet.

#[cfg(feature = "stick")]
pub mod adc;
#[cfg(not(feature = "atmega8"))]
mod common;
#[cfg(feature = "eeprom")]
pub mod eeprom;
pub mod pin;
mod register;
#[cfg_attr(feature = "atmega328p", path = "atmega328p.rs")]
#[cfg_attr(feature = "atmega2560", path = "atmega2560.rs")]
#[cfg_attr(feature = "atmega8", path = "atmega8.rs")]
pub mod registers;
#[cfg(feature = "i2c")]
pub mod twi;
#[cfg(feature = "serial")]
pub mod uart;

use core::{arch::asm, cell::UnsafeCell};

use register::Register;
use registers::{SE, SLEEP_CONTROL};

/// A value that both an interrupt handler and the main loop use.
///
/// One of more than a byte must not be written while the other side may read it.
pub struct Shared<T>(UnsafeCell<T>);

// SAFETY: there is one core, and every access is a volatile copy.
unsafe impl<T: Copy> Sync for Shared<T> {}

impl<T: Copy> Shared<T> {
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    pub fn get(&self) -> T {
        // SAFETY: the cell holds a `T`, and no reference into it is ever handed out.
        unsafe { self.0.get().read_volatile() }
    }

    pub fn set(&self, value: T) {
        // SAFETY: as for `get`.
        unsafe { self.0.get().write_volatile(value) }
    }
}

pub fn enable_interrupts() {
    // SAFETY: the handlers touch only `Shared` values and what has been handed over to them.
    unsafe { asm!("sei") }
}

pub fn disable_interrupts() {
    // SAFETY: this only holds the handlers back.
    unsafe { asm!("cli") }
}

/// Idles between interrupts for as long as `is_idle`.
pub fn sleep_while(is_idle: impl Fn() -> bool) {
    SLEEP_CONTROL.write(SE);
    loop {
        disable_interrupts();
        if !is_idle() {
            return enable_interrupts();
        }
        // SAFETY: as for `enable_interrupts`. The instruction after `sei` runs before any handler,
        // so an interrupt cannot slip in between the test and the sleep.
        unsafe { asm!("sei", "sleep") }
    }
}

/// Waits at least `us`, and twice as long on an 8 MHz board.
#[inline(never)]
pub fn delay_us(us: u16) {
    // SAFETY: it changes only its counter. A turn is four cycles, so four make a microsecond.
    unsafe { asm!("1: sbiw {0}, 1", "brne 1b", inout(reg_iw) 4 * us => _, options(nostack)) }
}

/// Stops for good. A watchdog reset would loop for ever in the old Nano's bootloader.
pub fn halt() -> ! {
    loop {
        disable_interrupts();
    }
}
