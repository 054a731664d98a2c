//! The boards that the firmware runs on, with figures from the Arduino core's `boards.txt`.

use crate::rig::Pin;

/// A microcontroller.
#[derive(Debug, PartialEq, Eq)]
pub struct Chip {
    /// Its name for people.
    pub name: &'static str,
    /// Its name for avrdude's `-p`.
    pub avrdude_part: &'static str,
    /// The signatures of the chips that run its images, its own first.
    pub signatures: &'static [[u8; 3]],
    /// The bytes in a page of flash.
    pub page: usize,
}

impl Chip {
    /// The 328PB and the plain 328 run its images too.
    pub const ATMEGA328P: Self = Self {
        name: "ATmega328P",
        avrdude_part: "m328p",
        signatures: &[[0x1e, 0x95, 0x0f], [0x1e, 0x95, 0x16], [0x1e, 0x95, 0x14]],
        page: 128,
    };
    /// It has room for a cut-down image only.
    pub const ATMEGA8: Self =
        Self { name: "ATmega8", avrdude_part: "m8", signatures: &[[0x1e, 0x93, 0x07]], page: 64 };
}

/// What a board's chip runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    /// 5 V.
    FiveVolts,
    /// 3.3 V.
    ThreeVolts,
}

/// The bootloader that a board is sold with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bootloader {
    /// It runs only after the reset pin, so the firmware starts at once at power-on.
    Optiboot,
    /// It also runs at power-on, and for over a second.
    AtmegaBoot,
}

/// One kind of board.
#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    /// Its name in rig files.
    pub key: &'static str,
    /// Its name for people.
    pub name: &'static str,
    /// Its microcontroller.
    pub chip: &'static Chip,
    /// Its clock.
    pub mhz: u8,
    /// The flash below its bootloader.
    pub flash: usize,
    /// What its chip runs on.
    pub supply: Supply,
    /// What is printed beside that supply's pin.
    pub supply_label: &'static str,
    /// What is printed beside D0 and D1, if not their numbers.
    pub serial_labels: Option<[&'static str; 2]>,
    /// Whether a wire can reach its AREF.
    pub has_aref: bool,
    /// Its bootloader.
    pub bootloader: Bootloader,
    /// The speed that its bootloader speaks at.
    pub baud: u32,
    /// How many digital pins it has, from D0.
    pub digital_pins: u8,
    /// How many analog pins it has, from A0.
    pub analog_pins: u8,
    /// Those that can do nothing but read a stick, and have no pull-up.
    pub analog_only: &'static [Pin],
    /// The I2C data line.
    pub sda: Pin,
    /// The I2C clock line.
    pub scl: Pin,
    /// Whether it has a USB socket, and with it a 3.3 V pin. Otherwise it needs an adapter.
    pub has_usb: bool,
    /// Its USB products under Arduino's vendor ids. Other boards name only their adapter.
    pub usb_products: &'static [u16],
}

const NANO: Board = Board {
    key: "nano",
    name: "Arduino Nano",
    chip: &Chip::ATMEGA328P,
    mhz: 16,
    // An Uno has more, but answers just like a Nano.
    flash: 30_720,
    supply: Supply::FiveVolts,
    supply_label: "5V",
    serial_labels: None,
    has_aref: true,
    bootloader: Bootloader::Optiboot,
    baud: 115_200,
    digital_pins: 14,
    analog_pins: 8,
    analog_only: &[Pin::a(6), Pin::a(7)],
    sda: Pin::a(4),
    scl: Pin::a(5),
    has_usb: true,
    usb_products: &[],
};
const OLD_NANO: Board = Board {
    key: "nano-old",
    name: "Arduino Nano, old bootloader",
    bootloader: Bootloader::AtmegaBoot,
    baud: 57_600,
    ..NANO
};
const PRO_MINI: Board = Board {
    key: "pro-mini",
    name: "Pro Mini, 5 V and 16 MHz",
    supply_label: "VCC",
    serial_labels: Some(["RXI", "TXO"]),
    has_aref: false,
    has_usb: false,
    ..OLD_NANO
};

impl Board {
    /// A chip on a breadboard, or an Arduino NG, with the bootloader that the Arduino core has for it.
    pub const ATMEGA8: Self = Self {
        key: "atmega8",
        name: "ATmega8 at 16 MHz",
        chip: &Chip::ATMEGA8,
        flash: 7168,
        baud: 19_200,
        analog_pins: 6,
        has_usb: false,
        ..OLD_NANO
    };

    /// Every board. Cartridges store a place in this list.
    pub const ALL: &[Self] = &[
        Self {
            key: "uno",
            name: "Arduino Uno",
            analog_pins: 6,
            usb_products: &[0x0001, 0x0043, 0x0243],
            ..NANO
        },
        NANO,
        OLD_NANO,
        PRO_MINI,
        Self {
            key: "pro-mini-8mhz",
            name: "Pro Mini, 3.3 V and 8 MHz",
            mhz: 8,
            supply: Supply::ThreeVolts,
            ..PRO_MINI
        },
        Self::ATMEGA8,
        // That bootloader is built for 16 MHz, so here it speaks at half speed.
        Self { key: "atmega8-8mhz", name: "ATmega8 at 8 MHz", mhz: 8, baud: 9600, ..Self::ATMEGA8 },
    ];

    /// Its pins, in the order that a sketch numbers them.
    pub fn pins(&self) -> impl Iterator<Item = Pin> + use<> {
        (0..self.digital_pins).map(Pin::d).chain((0..self.analog_pins).map(Pin::a))
    }

    /// Whether it has room for only one game, a parallel 16x2 and buttons.
    pub fn is_small(&self) -> bool {
        *self.chip == Chip::ATMEGA8
    }
}
