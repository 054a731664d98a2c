//! The Nokia 5110.

use dotcade_core::{cartridge, screen::Display};

use super::Facts;
use crate::{
    Bootloader, Supply,
    rig::{Rig, Wire},
    wiring::{End, Lead, Passive, display_lead},
};

pub const FACTS: Facts = Facts {
    key: "nokia",
    number: cartridge::NOKIA,
    display: Display::Nokia,
    wires: Wire::NOKIA,
    extra_wires: &[Wire::Backlight],
    name: "Nokia 5110",
    sold_as: "Nokia 5110 display (PCD8544)",
    art: &[ART],
    leads,
    header: &["RST", "CE", "DC", "DIN", "CLK", "VCC", "BL", "GND"],
    header_warning: Some(
        "Read its labels now, as some Nokias have their pins in another order. Each step names the pin \
         that it is for. If that pin is at another number on yours, use that number.",
    ),
    dangers: &[(
        Some(Supply::FiveVolts),
        "The Nokia runs on 3.3 V, and 5 V can ruin it. Keep the two resistors on each of its \
         signals, or use a level shifter in their place.",
    )],
    tips: &[
        (
            None,
            "Some Nokia backlights have no resistor of their own, so keep the 220 Ω. If it stays \
             dark, move that resistor's far end to GND; or, if that is on a pin, invert the backlight.",
        ),
        (None, "The order of the Nokia's pins varies. Go by their labels."),
    ],
    if_blank: "If the screen is blank or black, hold a control while you press reset to set its contrast.",
};

const ART: &str = r##"<rect x="-27" y="-28" width="54" height="56" rx="4" fill="#c8352e"/>
<rect x="-24" y="-20" width="48" height="41" rx="3" fill="#d5d9dc"/>
<rect x="-20" y="-12" width="40" height="28" rx="1" fill="#b9ccb2"/>
<path d="M-15-24h32" stroke="#f0d27a" stroke-width="2" stroke-dasharray="2 2"/>
<path d="M-15-9h6v4h-6zM-4-4h6v4h-6zM-7 7h2v2h2v4h-6v-4h2zM6-12h1v28h-1zM10-8h7v2h-7zm0 4h4v2h-4z" fill="#27331f"/>"##;

fn leads(rig: &Rig) -> Vec<Lead> {
    let is_5_volts = rig.board.supply == Supply::FiveVolts;
    let weakened = |wire| {
        let lead = display_lead(rig, wire);
        if is_5_volts && lead.end != End::Ground { lead.divided() } else { lead }
    };
    // Only Optiboot lets the firmware reset the display soon enough. A divider holds it in reset too.
    let starts_late = rig.board.bootloader != Bootloader::Optiboot && !is_5_volts;
    let reset = |lead: Lead| if starts_late { lead.pulled_down(Passive::R10K) } else { lead };
    vec![
        reset(weakened(Wire::Rst)).also("RES"),
        weakened(Wire::Ce).also("SCE, CS"),
        weakened(Wire::Dc).also("D/C"),
        weakened(Wire::Din).also("DN, MOSI, SDIN"),
        weakened(Wire::Clk).also("SCLK"),
        Lead::new("VCC", End::ThreeVolts),
        Lead::new("BL", rig.pin(Wire::Backlight).map_or(End::ThreeVolts, End::Pin))
            .through(Passive::R220)
            .also("LIGHT, LED"),
        Lead::new("GND", End::Ground),
    ]
}
