//! The tables at the start of a cartridge. Numbers are low byte first.

use bytemuck::{Pod, Zeroable};

/// How every cartridge starts.
pub const MAGIC: [u8; 4] = *b"DOTC";
/// The version of this layout.
pub const FORMAT: u8 = 2;
/// In place of a pin's number.
pub const UNWIRED: u8 = 0xff;

/// Games have much in common, so a piece of this many bytes that is stored already is not stored again.
pub const BLOCK: usize = 16;

/// [`Wiring::screen`] for the Nokia 5110.
pub const NOKIA: u8 = 1;
/// [`Wiring::screen`] for a 16x2 on six pins.
pub const PARALLEL: u8 = 2;
/// [`Wiring::screen`] for a 16x2 on a backpack.
pub const BACKPACK: u8 = 3;
/// [`Wiring::screen`] for a 128x64 OLED on I2C.
pub const OLED: u8 = 4;

/// A [`GameEntry`] for each game follows it, then the [`KeyEntry`]s, and then the games' bodies.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    /// [`MAGIC`].
    pub magic: [u8; 4],
    /// [`FORMAT`].
    pub format: u8,
    /// How many games there are.
    pub games: u8,
    /// How many keys of records there are.
    pub keys: u8,
    /// The bytes in the whole cartridge, without its seal.
    pub length: [u8; 3],
    /// The rig.
    pub wiring: Wiring,
    /// What the first release's rigs could not have.
    pub extras: Extras,
    /// Zero. A later rig's wires go here, with zero for "as before".
    pub spare: [u8; 9],
}

/// A rig, as the firmware reads it. Pins count through D0 to D13, A0 to A15, and D14 to D53.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Wiring {
    /// The board's place in the list of boards.
    pub board: u8,
    /// The clock, 8 or 16.
    pub mhz: u8,
    /// Which display, and so which image.
    pub screen: u8,
    /// Nokia: CLK, DIN, DC, CE, RST. Parallel: RS, E, D4 to D7. Backpack: the bits of RS and E, the
    /// outputs that light the backlight, the bit number of D4, and its place in the list of backpacks.
    pub screen_pins: [u8; 6],
    /// The Nokia's Vop.
    pub contrast: u8,
    /// The core's `Controls`.
    pub controls: u8,
    /// The axis that reads low to the left.
    pub stick_x: u8,
    /// The axis that reads low upwards.
    pub stick_y: u8,
    /// 1 if X reads the other way round.
    pub invert_x: u8,
    /// 1 if Y reads the other way round.
    pub invert_y: u8,
    /// The first of two buttons.
    pub up: u8,
    /// The second of two buttons.
    pub down: u8,
    /// The stick's switch, or the only button.
    pub button: u8,
    /// 1 if a pressed button reads high, 0 if low.
    pub pressed_level: u8,
    /// A piezo buzzer.
    pub buzzer: u8,
    /// 1 if a phone is the controller.
    pub bluetooth: u8,
    /// 1 if the axes are an accelerometer's.
    pub tilt: u8,
}

impl Wiring {
    /// Before it has been read.
    pub const ZEROED: Self = bytemuck::zeroed();

    /// Whether the board runs at half the usual speed.
    pub fn is_8_mhz(&self) -> bool {
        self.mhz == 8
    }
}

/// The rest of a rig. The firmware reads it once, so it takes no RAM.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Extras {
    /// The third of four direction buttons.
    pub left: u8,
    /// The fourth.
    pub right: u8,
    /// The analog pin of a keypad shield's keys.
    pub keypad: u8,
    /// A parallel 16x2's RW, which is held low.
    pub rw: u8,
    /// The backlight of a Nokia or a parallel 16x2.
    pub backlight: u8,
    /// 1 if it is lit while that pin is low.
    pub invert_backlight: u8,
    /// 1 if the display has 20x4 characters, and not 16x2.
    pub is_20x4: u8,
}

impl Extras {
    /// For a rig that has none.
    pub const NONE: Self = Self {
        left: UNWIRED,
        right: UNWIRED,
        keypad: UNWIRED,
        rw: UNWIRED,
        backlight: UNWIRED,
        invert_backlight: 0,
        is_20x4: 0,
    };
}

/// A game's head, and where the rest is: its body, then its author, then its line on how to play.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct GameEntry {
    /// The engine's number.
    pub engine: u8,
    /// ASCII, padded with zeros.
    pub title: [u8; 16],
    /// From the start of the cartridge.
    pub body_at: [u8; 3],
    /// The bytes in the body. It is padded with zeros to a whole number of [`BLOCK`]s.
    pub body_size: [u8; 2],
    /// 1 if, in place of the body, there are two bytes for each of its blocks, that say where it is.
    pub is_scattered: u8,
    /// The bytes of UTF-8 in the author's name.
    pub author_size: u8,
    /// The bytes of UTF-8 in the line on how to play.
    pub how_to_play_size: [u8; 2],
}

/// A key that a record may be under. A game's first for a difficulty is the one to save under.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct KeyEntry {
    /// The game's place, from 0.
    pub slot: u8,
    /// The difficulty.
    pub difficulty: u8,
    /// The key.
    pub key: [u8; 4],
}

/// What an image says of itself, somewhere among its bytes, so that it gets no cartridge of another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Label {
    /// [`Label::MAGIC`].
    pub magic: [u8; 4],
    /// The [`FORMAT`] that it reads.
    pub format: u8,
    /// The second and third bytes of its chip's signature.
    pub chip: [u8; 2],
    /// The [`Wiring::screen`] that it drives.
    pub screen: u8,
    /// A bit for each engine in it, by the engine's number.
    pub engines: u8,
    /// 1 if it can check its own flash, and say so on the serial line.
    pub checks_itself: u8,
}

impl Label {
    /// How it starts.
    pub const MAGIC: [u8; 4] = *b"DOTI";

    /// The label among an image's bytes, if it has one.
    pub fn of(image: &[u8]) -> Option<Self> {
        let found = image.windows(size_of::<Self>()).find(|bytes| bytes.starts_with(&Self::MAGIC));
        found.map(bytemuck::pod_read_unaligned)
    }
}
