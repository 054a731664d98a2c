//! The start of a cartridge: the rig, as the firmware reads it. The firmware includes this file.

/// A cartridge starts at the first multiple of this after the image, so it has pages of its own.
pub const ALIGNMENT: usize = 128;

/// In place of a pin's number.
pub const UNWIRED: u8 = 0xff;

/// [`Header::screen`] for the Nokia 5110.
pub const NOKIA: u8 = 1;
/// [`Header::screen`] for a 16x2 on six pins.
pub const PARALLEL: u8 = 2;
/// [`Header::screen`] for a 16x2 on a backpack.
pub const I2C: u8 = 3;

/// The variants follow it. Pins go by their Arduino numbers, with A0 as 14.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_arch = "avr"), derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct Header {
    /// `DOTC`.
    pub magic: [u8; 4],
    /// The version of this layout.
    pub format: u8,
    /// The bytes in each variant, low byte first.
    pub variant_size: [u8; 2],
    /// How many variants follow.
    pub games: u8,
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
    /// Zero.
    pub spare: [u8; 2],
}
