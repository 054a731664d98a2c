//! Boards, chips and displays that people own and Dotcade does not run on, so that they can be named.

use crate::port::UsbId;

/// A board or a display.
pub struct Part {
    /// What a sentence calls it.
    pub name: &'static str,
    /// What its name in a rig file would have in it.
    pub(crate) signs: &'static [&'static str],
}

/// The boards that are most often taken for one of ours.
pub const OTHER_BOARDS: &[Part] = &[
    Part { name: "the Uno R4", signs: &["r4"] },
    Part { name: "the Leonardo", signs: &["leonardo"] },
    Part { name: "the Micro and Pro Micro", signs: &["micro"] },
    Part { name: "the Nano Every and Nano 33", signs: &["every", "nano33"] },
    Part { name: "the ESP32 and ESP8266", signs: &["esp", "nodemcu"] },
    Part { name: "the Raspberry Pi Pico", signs: &["pico", "rp2040"] },
];

/// Likewise, the displays.
pub const OTHER_DISPLAYS: &[Part] = &[
    Part { name: "colour TFTs", signs: &["tft", "ili9", "st77"] },
    Part { name: "the 128x32 OLED", signs: &["128x32"] },
    Part { name: "LED matrices", signs: &["matrix", "max7219"] },
];

/// Makers whose own USB ids are on none of our boards.
const VENDORS: [(&str, u16); 2] = [("an ESP32", 0x303a), ("a Raspberry Pi Pico", 0x2e8a)];

/// With their USB products under Arduino's vendor ids, from each core's `boards.txt`.
const BOARDS: [(&str, &[u16]); 4] = [
    ("an Arduino Leonardo", &[0x0036, 0x8036]),
    ("an Arduino Micro", &[0x0037, 0x8037, 0x0237, 0x8237]),
    ("an Arduino Uno R4 Minima", &[0x0069]),
    ("an Arduino Uno R4 WiFi", &[0x1002]),
];

/// With the last two bytes of their signatures, from `avrdude.conf`.
const CHIPS: [(&str, [u8; 2]); 7] = [
    ("ATmega88", [0x93, 0x0a]),
    ("ATmega168", [0x94, 0x06]),
    ("ATmega168P", [0x94, 0x0b]),
    ("ATmega168PB", [0x94, 0x15]),
    ("ATmega644P", [0x96, 0x0a]),
    ("ATmega1280", [0x97, 0x03]),
    ("ATmega1284P", [0x97, 0x05]),
];

pub(crate) const LGT: &str = "an LGT8F328P clone, which only looks like a Nano or a Pro Mini";

pub(crate) fn board(id: UsbId) -> Option<&'static str> {
    let is_it = |(_, products): &(_, &[u16])| id.is_arduinos() && products.contains(&id.product);
    let by_vendor = VENDORS.into_iter().find(|&(_, vendor)| vendor == id.vendor).map(|it| it.0);
    BOARDS.into_iter().find(is_it).map(|(name, _)| name).or(by_vendor)
}

pub(crate) fn chip(signature: &[u8]) -> Option<&'static str> {
    CHIPS.into_iter().find(|(_, known)| signature.ends_with(known)).map(|(name, _)| name)
}

/// Two sentences that name [`OTHER_BOARDS`] and [`OTHER_DISPLAYS`].
pub fn in_words() -> String {
    let list = |parts: &[Part]| parts.iter().map(|part| part.name).collect::<Vec<_>>().join("; ");
    format!(
        "These boards are not supported: {}. Nor are these displays: {}.",
        list(OTHER_BOARDS),
        list(OTHER_DISPLAYS)
    )
}
