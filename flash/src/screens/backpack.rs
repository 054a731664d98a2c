//! The 16x2 on an I2C backpack.

use dotcade_core::{cartridge, screen::Display};

use super::{Facts, i2c_leads, parallel};

pub const FACTS: Facts = Facts {
    key: "16x2-i2c",
    number: cartridge::BACKPACK,
    display: Display::Lcd,
    wires: &[],
    extra_wires: &[],
    name: "16x2 on I2C",
    sold_as: "16x2 display with an I2C backpack (PCF8574)",
    art: &[parallel::ART, ART],
    leads: i2c_leads,
    header: &[],
    header_warning: None,
    dangers: &[],
    tips: &[
        parallel::NEEDS_5_VOLTS,
        (None, "If the display shows nothing, turn the small potentiometer on its backpack."),
    ],
    if_blank: "If the screen is blank or shows only blocks, turn the small contrast screw on its back.",
};

const ART: &str = r##"<path d="M-46 22h42v6h-42z" fill="#1b1e21"/>
<path d="M-14 22h7v5h-7z" fill="#2f6fe0"/>
<path d="M-41 25h15" stroke="#f0d27a" stroke-width="3" stroke-dasharray="2 2"/>"##;

/// How a backpack's outputs P0 to P7 reach the display.
#[derive(Debug, PartialEq, Eq)]
pub struct Backpack {
    /// Its name in rig files.
    pub key: &'static str,
    /// The output on RS.
    pub rs: u8,
    /// The output on E.
    pub e: u8,
    /// The output on D4; D5 to D7 follow it.
    pub d4: u8,
    /// The output that must be high to light the backlight. The other kinds light it when low.
    pub backlight: Option<u8>,
}

impl Backpack {
    /// Every kind. Cartridges store a place in this list.
    pub const ALL: &[Self] = &[
        Self { key: "usual", rs: 0, e: 2, d4: 4, backlight: Some(3) },
        Self { key: "lcm1602", rs: 0, e: 2, d4: 4, backlight: None },
        Self { key: "mjkdz", rs: 6, e: 4, d4: 0, backlight: None },
        Self { key: "lcdxio", rs: 4, e: 6, d4: 0, backlight: None },
    ];
}
