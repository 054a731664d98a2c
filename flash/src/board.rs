//! The boards that the firmware runs on, with figures from the Arduino core's `boards.txt`.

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
    /// The speed that its bootloader speaks at.
    pub baud: u32,
    /// Whether it has A6 and A7.
    pub has_extra_analog_pins: bool,
}

const NANO: Board = Board {
    key: "nano",
    name: "Arduino Nano",
    chip: &Chip::ATMEGA328P,
    mhz: 16,
    // An Uno has more, but answers just like a Nano.
    flash: 30_720,
    baud: 115_200,
    has_extra_analog_pins: true,
};

impl Board {
    /// A chip on a breadboard, or an Arduino NG, with the bootloader that the Arduino core has for it.
    pub const ATMEGA8: Self = Self {
        key: "atmega8",
        name: "ATmega8 at 16 MHz",
        chip: &Chip::ATMEGA8,
        mhz: 16,
        flash: 7168,
        baud: 19_200,
        has_extra_analog_pins: false,
    };

    /// Every board. Cartridges store a place in this list.
    pub const ALL: &[Self] = &[
        Self { key: "uno", name: "Arduino Uno", has_extra_analog_pins: false, ..NANO },
        NANO,
        Self { key: "nano-old", name: "Arduino Nano, old bootloader", baud: 57_600, ..NANO },
        Self { key: "pro-mini", name: "Pro Mini, 5 V and 16 MHz", baud: 57_600, ..NANO },
        Self {
            key: "pro-mini-8mhz",
            name: "Pro Mini, 3.3 V and 8 MHz",
            mhz: 8,
            baud: 57_600,
            ..NANO
        },
        Self::ATMEGA8,
        // That bootloader is built for 16 MHz, so here it speaks at half speed.
        Self { key: "atmega8-8mhz", name: "ATmega8 at 8 MHz", mhz: 8, baud: 9600, ..Self::ATMEGA8 },
    ];

    /// Whether it runs the small core: one game, a parallel 16x2 and buttons.
    pub fn is_small(&self) -> bool {
        *self.chip == Chip::ATMEGA8
    }
}
