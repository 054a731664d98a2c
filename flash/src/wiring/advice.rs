//! What to buy for a rig, and what to beware of.

use super::{End, Lead, Part, circuit, is_bare, supply};
use crate::rig::{Rig, Screen};

fn leads(rig: &Rig) -> impl Iterator<Item = Lead> {
    circuit(rig).into_iter().flat_map(|(_, leads)| leads)
}

fn needs_regulator(rig: &Rig) -> bool {
    let has_none = is_bare(rig.board) && supply(rig.board) != End::ThreeVolts;
    has_none && leads(rig).any(|lead| lead.end == End::ThreeVolts)
}

/// The parts list of a valid rig: how many of what.
pub fn parts(rig: &Rig) -> Vec<(usize, String)> {
    let mut items = vec![rig.board.name];
    items.push(if is_bare(rig.board) { "USB serial adapter with DTR" } else { "USB data cable" });
    items.extend(circuit(rig).iter().map(|(part, _)| match part {
        Part::Screen(Screen::Nokia) => "Nokia 5110 display (PCD8544)",
        Part::Screen(Screen::Parallel) => "16x2 display (HD44780)",
        Part::Screen(Screen::I2c) => "16x2 display with an I2C backpack (PCF8574)",
        Part::Stick => "Analog thumb stick",
        Part::Tilt => "Analog accelerometer, such as an ADXL335",
        Part::Button(_) => "Push button",
        Part::Buzzer => "Passive piezo buzzer",
        Part::Bluetooth => "Bluetooth serial module at 9600 baud, such as an HC-05 or HM-10",
    }));
    items.extend(needs_regulator(rig).then_some("3.3 V regulator module"));
    items.extend(leads(rig).find(|lead| lead.end == End::Wiper).map(|_| "10 kΩ potentiometer"));

    let mut resistors = Vec::new();
    for ohms in leads(rig).flat_map(|lead| [lead.through, lead.pull_down]).flatten() {
        resistors.insert(resistors.partition_point(|&other| other < ohms), ohms);
    }
    let items = items.into_iter().map(String::from);
    let items: Vec<_> = items.chain(resistors.iter().map(|it| format!("{it} resistor"))).collect();
    let counted = items.chunk_by(PartialEq::eq).map(|same| (same.len(), same[0].clone()));
    counted.chain([(1, "Breadboard, with jumper wires".into())]).collect()
}

/// What would harm the parts of a valid rig, or keep it from working. The worst comes first.
pub fn warnings(rig: &Rig) -> Vec<&'static str> {
    let has = |part| circuit(rig).iter().any(|(other, _)| *other == part);
    let (is_5_volts, is_nokia) = (supply(rig.board) == End::FiveVolts, rig.screen == Screen::Nokia);
    let warnings = [
        (
            is_nokia && is_5_volts,
            "The Nokia runs on 3.3 V, and 5 V can ruin it. Keep the 10 kΩ resistor in each of its \
             five signals, or use a level shifter.",
        ),
        (has(Part::Tilt) && is_5_volts, "The tilt sensor runs on 3.3 V. Never give it 5 V."),
        (
            has(Part::Tilt) && is_5_volts,
            "Leave AREF open. The board joins it to 5 V, so a wire to 3.3 V is a short circuit.",
        ),
        (
            needs_regulator(rig),
            "This board has no 3.3 V pin. Take 3.3 V from a regulator that is fed with 5 V.",
        ),
        (
            rig.bluetooth && is_5_volts,
            "The Bluetooth module's RX takes only 3.3 V. The 1 kΩ and 2 kΩ resistors bring D1 down \
             to that.",
        ),
        (
            is_nokia,
            "Some Nokia backlights have no resistor of their own, so keep the 330 Ω. If it stays \
             dark, move that resistor's far end to GND.",
        ),
        (
            rig.screen == Screen::Parallel,
            "Some backlights have no resistor of their own, so keep the 330 Ω.",
        ),
        (
            !is_nokia && !is_5_volts,
            "This board runs on 3.3 V. Most 16x2s stay blank on that, so get one made for 3.3 V.",
        ),
        (
            rig.bluetooth,
            "Unplug the Bluetooth module while you upload: it shares D0 and D1 with USB.",
        ),
        (is_nokia, "The order of the Nokia's pins varies. Go by their labels."),
        (
            rig.screen == Screen::Parallel,
            "Leave the display's D0 to D3 open. If it shows nothing, turn the potentiometer, whose \
             outer legs go to VDD and VSS.",
        ),
        (
            rig.screen == Screen::I2c,
            "If the display shows nothing, turn the small potentiometer on its backpack.",
        ),
        (
            rig.board.is_small(),
            "A bare ATmega8 needs its supply on legs 7 and 20, GND on legs 8 and 22, and fuses \
             and a crystal to suit its clock. With no bootloader, give the HEX file to a programmer.",
        ),
    ];
    warnings.into_iter().filter(|&(applies, _)| applies).map(|(_, warning)| warning).collect()
}
