//! The 128x64 OLED on I2C.

use dotcade_core::{cartridge, screen::Display};

use super::{Facts, i2c_leads};
use crate::Supply;

pub const FACTS: Facts = Facts {
    key: "oled",
    number: cartridge::OLED,
    display: Display::Oled,
    wires: &[],
    extra_wires: &[],
    name: "OLED",
    sold_as: "128x64 OLED with four pins, for I2C (SSD1306 or SH1106)",
    art: &[ART],
    leads: i2c_leads,
    header: &["GND", "VCC", "SCL", "SDA"],
    header_warning: Some(
        "Read its labels now: VCC and GND swap places between modules, and the wrong way round ruins \
         it. If yours starts with VCC, swap the holes in the next two steps. SCL and SDA may be swapped too.",
    ),
    dangers: &[
        (
            None,
            "Some OLEDs start with GND and VCC, and others with VCC and GND. Go by the labels, as the \
             wrong way round ruins the module. Go by them for SCL and SDA too.",
        ),
        (
            Some(Supply::FiveVolts),
            "Most OLED modules take 5 V. If yours is marked for 3.3 V only, put its VCC on 3.3 V.",
        ),
    ],
    tips: &[],
    if_blank: "If the screen is dark, see that its SDA and SCL wires are not swapped.",
};

const ART: &str = r##"<rect x="-28" y="-27" width="56" height="54" rx="4" fill="#2358b8"/>
<rect x="-26" y="-17" width="52" height="33" rx="1" fill="#0a0c10"/>
<path d="M-7-22h16" stroke="#f0d27a" stroke-width="2" stroke-dasharray="2 2"/>
<path d="M-12-14h24v2h-24zM-20-9h1v20h-1zM19-9h1v20h-1zM-15 1l8 4-8 4zM1-7h5v5h-5zM10 3h5v5h-5z" fill="#bfe9ff"/>"##;
