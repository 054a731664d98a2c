//! simavr behind a safe interface.
//!
//! Every `unsafe` block here relies on the same things: `avr` is live from `new` to `drop`, only this
//! value uses it, and `peripherals` outlives the callbacks that point to it.

use std::{
    cell::RefCell,
    ffi::{CStr, c_void},
    slice,
};

use simavr_ffi as ffi;

/// What the chip's serial port and I2C master talk to.
#[derive(Default)]
pub struct Peripherals {
    pub sent: Vec<u8>,
    /// The address that answers, if any.
    pub i2c_address: Option<u8>,
    /// No instruction does more than one.
    pub i2c_event: Option<I2c>,
    /// What the next read gets.
    pub i2c_reply: u8,
    i2c_input: Option<*mut ffi::avr_irq_t>,
}

/// What the master has done to the part that answers.
pub enum I2c {
    Addressed,
    Wrote(u8),
    Read,
}

pub struct Chip {
    avr: *mut ffi::avr_t,
    pub peripherals: Box<RefCell<Peripherals>>,
}

const fn ioctl(name: [u8; 4]) -> u32 {
    u32::from_be_bytes(name)
}

impl Chip {
    pub fn new(model: &CStr, hz: u32) -> Self {
        let avr = unsafe { ffi::avr_make_mcu_by_name(model.as_ptr()) };
        assert!(!avr.is_null(), "simavr has no {model:?}");
        let chip = Self { avr, peripherals: Box::default() };
        let context = (&raw const *chip.peripherals).cast_mut().cast();
        unsafe {
            assert_eq!(ffi::avr_init(avr), 0);
            (*avr).frequency = hz;
            ((*avr).vcc, (*avr).avcc) = (5000, 5000);
            // Left alone, it would sleep in real time and echo the serial line.
            (*avr).sleep = Some(skip_sleep);
            // Resetting the ATmega8's watchdog, which has no interrupt, would follow a null pointer.
            let mut part = (*avr).io_port;
            while let Some(io) = part.as_mut() {
                io.reset.take_if(|_| model == c"atmega8" && CStr::from_ptr(io.kind) == c"watchdog");
                part = io.next;
            }
            let mut uart_flags = 0u32;
            ffi::avr_ioctl(avr, ioctl(*b"uas0"), (&raw mut uart_flags).cast());
            ffi::avr_irq_register_notify(
                chip.irq(*b"uar0", ffi::UART_IRQ_OUTPUT),
                Some(on_serial),
                context,
            );
            ffi::avr_irq_register_notify(
                chip.irq(*b"twi\0", ffi::TWI_IRQ_OUTPUT),
                Some(on_i2c),
                context,
            );
        }
        chip.peripherals.borrow_mut().i2c_input = Some(chip.irq(*b"twi\0", ffi::TWI_IRQ_INPUT));
        chip
    }

    fn irq(&self, peripheral: [u8; 4], index: u32) -> *mut ffi::avr_irq_t {
        let irq = unsafe { ffi::avr_io_getirq(self.avr, ioctl(peripheral), index as i32) };
        assert!(!irq.is_null(), "the chip has no such peripheral");
        irq
    }

    fn raise(&mut self, peripheral: [u8; 4], index: u32, value: u32) {
        unsafe { ffi::avr_raise_irq(self.irq(peripheral, index), value) }
    }

    pub fn flash(&mut self) -> &mut [u8] {
        unsafe { slice::from_raw_parts_mut((*self.avr).flash, (*self.avr).flashend as usize + 1) }
    }

    /// Registers, I/O and RAM.
    pub fn data(&mut self) -> &mut [u8] {
        unsafe { slice::from_raw_parts_mut((*self.avr).data, usize::from((*self.avr).ramend) + 1) }
    }

    pub fn eeprom(&mut self) -> &mut [u8] {
        unsafe {
            // With no buffer given, simavr hands back its own.
            let size = (*self.avr).e2end + 1;
            let mut request = ffi::avr_eeprom_desc_t { ee: std::ptr::null_mut(), offset: 0, size };
            ffi::avr_ioctl(self.avr, ioctl(*b"eegp"), (&raw mut request).cast());
            assert!(!request.ee.is_null());
            slice::from_raw_parts_mut(request.ee, size as usize)
        }
    }

    /// Starts again from the byte address `start`, as it will after a watchdog reset too.
    pub fn reset(&mut self, start: u32) {
        unsafe {
            (*self.avr).reset_pc = start;
            ffi::avr_reset(self.avr);
        }
    }

    /// Runs one instruction, or sleeps up to the next event, and gives the cycles that took.
    pub fn step(&mut self) -> u64 {
        unsafe {
            let before = (*self.avr).cycle;
            let state = ffi::avr_run(self.avr) as u32;
            assert!([ffi::cpu_Running, ffi::cpu_Sleeping].contains(&state), "the chip has crashed");
            // A watchdog reset starts the count again.
            (*self.avr).cycle.saturating_sub(before)
        }
    }

    /// Writes an I/O register as an instruction would.
    pub fn write_register(&mut self, address: usize, value: u8) {
        unsafe {
            let hook = (*self.avr).io[address - 0x20].w;
            hook.c.expect("a peripheral has that register")(
                self.avr,
                address as u16,
                value,
                hook.param,
            );
        }
    }

    /// The byte address of the next instruction.
    pub fn pc(&self) -> u32 {
        unsafe { (*self.avr).pc }
    }

    /// A chip's program counter has only the bits that its flash needs, and simavr's has more.
    pub fn wrap_pc(&mut self) {
        unsafe { (*self.avr).pc &= (*self.avr).flashend }
    }

    pub fn is_asleep(&self) -> bool {
        unsafe { (*self.avr).state as u32 == ffi::cpu_Sleeping }
    }

    /// Holds the `mask` pins of a port at `levels` from outside, and lets go of the others.
    pub fn drive(&mut self, port: u8, mask: u8, levels: u8) {
        unsafe {
            let mut outside: ffi::avr_ioport_external_t = std::mem::zeroed();
            outside.set_mask(mask.into());
            outside.set_value(levels.into());
            ffi::avr_ioctl(self.avr, ioctl([b'i', b'o', b'p', port]), (&raw mut outside).cast());
        }
        for bit in (0..8).filter(|bit| mask >> bit & 1 != 0) {
            self.force_input(port, bit, levels >> bit & 1 != 0);
        }
    }

    pub fn force_input(&mut self, port: u8, bit: u8, high: bool) {
        // simavr drops a level that is the same as the last, even when a reset has cleared PINx since.
        for level in [!high, high] {
            self.raise([b'i', b'o', b'g', port], bit.into(), level.into());
        }
    }

    pub fn set_analog(&mut self, channel: u8, millivolts: u32) {
        self.raise(*b"adc0", ffi::ADC_IRQ_ADC0 + u32::from(channel), millivolts);
    }

    /// Stops simavr from printing each byte that the chip was too busy to take.
    pub fn hush(&mut self) {
        unsafe { (*self.avr).set_log(0) }
    }

    pub fn receive(&mut self, byte: u8) {
        self.raise(*b"uar0", ffi::UART_IRQ_INPUT, byte.into());
    }
}

impl Drop for Chip {
    fn drop(&mut self) {
        unsafe { ffi::avr_terminate(self.avr) }
    }
}

extern "C" fn skip_sleep(_: *mut ffi::avr_t, _: ffi::avr_cycle_count_t) {}

unsafe extern "C" fn on_serial(_: *mut ffi::avr_irq_t, byte: u32, context: *mut c_void) {
    let peripherals = unsafe { &*context.cast::<RefCell<Peripherals>>() };
    peripherals.borrow_mut().sent.push(byte as u8);
}

unsafe extern "C" fn on_i2c(_: *mut ffi::avr_irq_t, message: u32, context: *mut c_void) {
    let mut peripherals = unsafe { &*context.cast::<RefCell<Peripherals>>() }.borrow_mut();
    let [_, conditions, address, byte] = message.to_le_bytes();
    let has = |condition| u32::from(conditions) & condition != 0;
    let Some(input) = peripherals.i2c_input else { return };
    if peripherals.i2c_address != Some(address >> 1) || has(ffi::TWI_COND_STOP) {
        return;
    }
    let (event, condition, data) = if has(ffi::TWI_COND_READ) {
        (I2c::Read, ffi::TWI_COND_READ, peripherals.i2c_reply)
    } else if has(ffi::TWI_COND_WRITE) {
        (I2c::Wrote(byte), ffi::TWI_COND_ACK, 1)
    } else {
        (I2c::Addressed, ffi::TWI_COND_ACK, 1)
    };
    peripherals.i2c_event = Some(event);
    unsafe { ffi::avr_raise_irq(input, u32::from_le_bytes([0, condition as u8, address, data])) }
}
