//! The boards that the firmware runs on, with figures from the Arduino core's `boards.txt`.

use std::ops::Range;

use dotcade_core::cartridge::mega;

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
    /// The gap that its images leave for the cartridge. With none, that follows the image.
    pub room: Option<Range<usize>>,
    /// The most games that it takes.
    pub most_games: usize,
    /// The bytes of EEPROM that its records are in.
    pub eeprom: u16,
}

impl Chip {
    /// The 328PB and the plain 328 run its images too.
    pub const ATMEGA328P: Self = Self {
        name: "ATmega328P",
        avrdude_part: "m328p",
        signatures: &[[0x1e, 0x95, 0x0f], [0x1e, 0x95, 0x16], [0x1e, 0x95, 0x14]],
        page: 128,
        room: None,
        most_games: 8,
        eeprom: 1024,
    };
    /// It has room for a cut-down image only.
    pub const ATMEGA8: Self = Self {
        name: "ATmega8",
        avrdude_part: "m8",
        signatures: &[[0x1e, 0x93, 0x07]],
        page: 64,
        room: None,
        most_games: 1,
        eeprom: 0,
    };
    /// Its images have every engine.
    pub const ATMEGA2560: Self = Self {
        name: "ATmega2560",
        avrdude_part: "m2560",
        signatures: &[[0x1e, 0x98, 0x01]],
        page: 256,
        room: Some(mega::ROOM),
        most_games: mega::MOST_GAMES,
        eeprom: mega::EEPROM_SIZE,
    };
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
    /// The Mega's. It also runs at power-on, and unlike the others speaks STK500v2.
    Stk500Boot,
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

    /// With the Mega ADK, which is the same board with a second USB socket.
    pub const MEGA: Self = Self {
        key: "mega",
        name: "Arduino Mega 2560",
        chip: &Chip::ATMEGA2560,
        flash: 253_952,
        bootloader: Bootloader::Stk500Boot,
        digital_pins: 54,
        analog_pins: 16,
        analog_only: &[],
        sda: Pin::d(20),
        scl: Pin::d(21),
        usb_products: &[0x0010, 0x0042, 0x0210, 0x0242, 0x003f, 0x0044],
        ..NANO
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
        Self::MEGA,
    ];

    /// Its pins, in the order that a sketch numbers them.
    pub fn pins(&self) -> impl Iterator<Item = Pin> + use<> {
        (0..self.digital_pins).map(Pin::d).chain((0..self.analog_pins).map(Pin::a))
    }

    /// The bytes that an upload may fill: all below the bootloader, or on a Mega the room for games.
    pub fn capacity(&self) -> usize {
        self.chip.room.as_ref().map_or(self.flash, Range::len)
    }

    /// Whether it has room for only one game, a parallel 16x2 and buttons.
    pub fn is_small(&self) -> bool {
        *self.chip == Chip::ATMEGA8
    }
}
