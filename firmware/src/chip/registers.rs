//! The registers and bits in use, from the datasheet's register summary.

/// A register, by its address in data space.
#[derive(Clone, Copy)]
pub struct Register(pub(super) u8);

impl Register {
    pub fn pointer(self) -> *mut u8 {
        core::ptr::with_exposed_provenance_mut(self.0.into())
    }

    pub fn read(self) -> u8 {
        // SAFETY: only this module's children make a `Register`, and only from an I/O address.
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
    pub fn write_pair(self, value: u16) {
        let [low, high] = value.to_le_bytes();
        Self(self.0 + 1).write(high);
        self.write(low);
    }
}

pub const PINB: Register = Register(0x23);
pub const PINC: Register = Register(0x26);
pub const PIND: Register = Register(0x29);

pub const EECR: Register = Register(0x3f);
pub const EERE: u8 = 1 << 0;
pub const EEPE: u8 = 1 << 1;
pub const EEDR: Register = Register(0x40);
pub const EEARL: Register = Register(0x41);

pub const SMCR: Register = Register(0x53);
pub const SE: u8 = 1 << 0;

pub const ADCH: Register = Register(0x79);
pub const ADCSRA: Register = Register(0x7a);
pub const ADEN: u8 = 1 << 7;
pub const ADSC: u8 = 1 << 6;
pub const ADMUX: Register = Register(0x7c);
pub const REFS0: u8 = 1 << 6;
pub const ADLAR: u8 = 1 << 5;

pub const TIMSK1: Register = Register(0x6f);
pub const OCIE1A: u8 = 1 << 1;
pub const TCCR1B: Register = Register(0x81);
pub const WGM12: u8 = 1 << 3;
pub const CS11: u8 = 1 << 1;
pub const TCNT1L: Register = Register(0x84);
pub const OCR1AL: Register = Register(0x88);

pub const TIMSK2: Register = Register(0x70);
pub const OCIE2A: u8 = 1 << 1;
pub const TCCR2A: Register = Register(0xb0);
pub const WGM21: u8 = 1 << 1;
pub const TCCR2B: Register = Register(0xb1);
pub const CS22: u8 = 1 << 2;
pub const CS21: u8 = 1 << 1;
pub const CS20: u8 = 1 << 0;
pub const OCR2A: Register = Register(0xb3);

pub const UCSR0A: Register = Register(0xc0);
pub const RXC0: u8 = 1 << 7;
pub const UDRE0: u8 = 1 << 5;
pub const FE0: u8 = 1 << 4;
pub const UCSR0B: Register = Register(0xc1);
pub const RXEN0: u8 = 1 << 4;
pub const TXEN0: u8 = 1 << 3;
pub const UCSR0C: Register = Register(0xc2);
pub const UCSZ0_8_BITS: u8 = 0b11 << 1;
pub const UBRR0L: Register = Register(0xc4);
pub const UDR0: Register = Register(0xc6);
