//! Pins that are chosen while the firmware runs.

use super::{Register, registers::*};

#[derive(Clone, Copy)]
pub struct Pin {
    /// The port's PINx. Its DDRx and PORTx follow it.
    pub input: Register,
    /// Zero for a pin that the chip cannot drive.
    pub mask: u8,
}

impl Pin {
    /// Stands in until the cartridge has been read. It must not be used.
    pub const NONE: Self = Self { input: Register(0), mask: 0 };

    /// By its number in a cartridge.
    #[cfg(feature = "atmega2560")]
    #[inline(never)]
    pub fn new(number: u8) -> Self {
        let none = Self { input: port(b'A'), mask: 0 };
        place(number).map_or(none, |(input, bit)| Self { input, mask: 1 << bit })
    }

    /// By its number in a cartridge: D0 to D13, then A0 to A7 as 14 to 21.
    #[cfg(not(feature = "atmega2560"))]
    #[inline(never)]
    pub fn new(number: u8) -> Self {
        let (input, bit) = match number {
            0..8 => (PIND, number),
            8..14 => (PINB, number - 8),
            _ => (PINC, number - 14),
        };
        // A6 and A7 are analog inputs and nothing else.
        Self { input, mask: if number < 20 { 1 << bit } else { 0 } }
    }

    /// An output that starts low.
    #[inline(never)]
    pub fn output(number: u8) -> Self {
        let pin = Self::new(number);
        pin.set(false);
        pin.drive(true);
        pin
    }

    /// Makes it an output, or an input again.
    #[inline(never)]
    pub fn drive(self, drives: bool) {
        let direction = Register(self.input.0 + 1);
        direction.write(direction.read() & !self.mask | if drives { self.mask } else { 0 });
    }

    #[cfg(not(feature = "atmega8"))]
    #[inline(never)]
    pub fn pull_up(self) {
        self.drive(false);
        self.set(true);
    }

    #[inline(never)]
    pub fn set(self, high: bool) {
        if self.port().has(self.mask) != high {
            self.toggle();
        }
    }

    #[cfg_attr(feature = "atmega8", inline(never))]
    pub fn toggle(self) {
        if cfg!(feature = "atmega8") {
            self.port().write(self.port().read() ^ self.mask);
        } else {
            // Writing PINx flips one bit of PORTx at once, so it cannot undo the buzzer's interrupt.
            self.input.write(self.mask);
        }
    }

    fn port(self) -> Register {
        Register(self.input.0 + 2)
    }

    pub fn is_high(self) -> bool {
        self.input.has(self.mask)
    }
}

/// For a port's PINx.
#[cfg(not(feature = "atmega8"))]
impl Register {
    /// Gives PORTx as it was.
    pub fn pull_inputs_up(self) -> u8 {
        let (direction, port) = (Self(self.0 + 1), Self(self.0 + 2));
        let before = port.read();
        port.write(before | !direction.read());
        before
    }

    /// Gives the pins' levels, and puts PORTx back.
    pub fn read_and_restore(self, port: u8) -> u8 {
        let levels = self.read();
        Self(self.0 + 2).write(port);
        levels
    }
}
