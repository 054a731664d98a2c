//! The 16x2 on six pins.

use dotcade_core::{cartridge, screen::Display};

use super::Facts;
use crate::{
    Supply,
    rig::{Rig, Wire},
    wiring::{End, Lead, Passive, display_lead, supply},
};

pub const FACTS: Facts = Facts {
    key: "16x2",
    number: cartridge::PARALLEL,
    display: Display::Lcd,
    wires: Wire::PARALLEL,
    extra_wires: Wire::EXTRA,
    name: "16x2 LCD",
    sold_as: "16x2 display (HD44780)",
    art: &[ART],
    leads,
    header: &[
        "VSS", "VDD", "V0", "RS", "RW", "E", "D0", "D1", "D2", "D3", "D4", "D5", "D6", "D7", "A",
        "K",
    ],
    header_warning: None,
    dangers: &[(
        None,
        "Some backlights have no resistor of their own, so keep the 220 Ω in its wire.",
    )],
    tips: &[
        NEEDS_5_VOLTS,
        (
            None,
            "Leave the display's D0 to D3 open. If it shows nothing, turn the potentiometer, whose \
             outer legs go to VDD and VSS.",
        ),
    ],
    if_blank: "If the screen is blank or shows only blocks, turn the contrast knob or screw.",
};

pub const NEEDS_5_VOLTS: (Option<Supply>, &str) = (
    Some(Supply::ThreeVolts),
    "This board runs on 3.3 V. Most 16x2s stay blank on that, so get one made for 3.3 V.",
);

pub const ART: &str = r##"<rect x="-48" y="-22" width="96" height="44" rx="3" fill="#1f7a45"/>
<rect x="-44" y="-14" width="88" height="31" rx="2" fill="#1b1e21"/>
<rect x="-40" y="-10" width="80" height="23" rx="1" fill="#2046dd"/>
<path d="M-40-18h48" stroke="#f0d27a" stroke-width="2" stroke-dasharray="1.5 1.5"/>
<path d="M-35-7l8 4-8 4zM-6 3h5v7h-5zM12-7h5v7h-5zM29 3h5v7h-5z" fill="#e8f0ff"/>"##;

fn leads(rig: &Rig) -> Vec<Lead> {
    let (power, signal) = (supply(rig.board), |wire| display_lead(rig, wire));
    let (anode, cathode) = match rig.pin(Wire::Backlight).map(End::Pin) {
        Some(pin) if rig.invert_backlight => (power, pin),
        pin => (pin.unwrap_or(power), End::Ground),
    };
    vec![
        Lead::new("VSS", End::Ground).also("GND"),
        Lead::new("VDD", power).also("VCC"),
        Lead::new("V0", End::Wiper).also("VEE"),
        signal(Wire::Rs),
        signal(Wire::Rw),
        signal(Wire::E).also("EN"),
        signal(Wire::D4),
        signal(Wire::D5),
        signal(Wire::D6),
        signal(Wire::D7),
        Lead::new("A", anode).through(Passive::R220).also("LED+"),
        Lead::new("K", cathode).also("LED−"),
    ]
}
