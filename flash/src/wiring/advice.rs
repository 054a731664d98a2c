//! What to buy for a rig, and what to beware of.

use super::{End, Lead, Part, Passive, circuit};
use crate::{
    Supply,
    rig::{Pin, Rig, SHIELD_LIGHT},
};

const BREADBOARD: &str = "Breadboard, with jumper wires";
const AREF: &str = "Leave AREF open. The board joins it to its own supply, so a wire there can be a short circuit.";
pub(super) const UNPLUG: &str =
    "Unplug the Bluetooth module while you upload: it shares D0 and D1 with USB.";
pub(super) const NEW_CHIP: &str = "Leg 1 of the ATmega8 is beside the dot, and the legs count on round it anticlockwise. A new \
    chip has no bootloader, and ignores its crystal. Once, with a programmer or another Arduino \
    as one, choose \"Arduino NG or older\", ATmega8 and Burn Bootloader in the Arduino IDE. That \
    also sets its fuses, low DF and high CA.";

fn leads(rig: &Rig) -> impl Iterator<Item = Lead> {
    circuit(rig).into_iter().flat_map(|(_, leads)| leads)
}

fn has(rig: &Rig, part: Part) -> bool {
    circuit(rig).iter().any(|(other, _)| *other == part)
}

/// Whether it is a shield that sits on its board, and nothing else.
pub(super) fn is_plugged_on(rig: &Rig) -> bool {
    let is_in_place = |lead: Lead| lead.end.label(rig.board) == lead.label;
    rig.has_shield() && rig.board.takes_shields() && leads(rig).all(is_in_place)
}

fn uses_aref(rig: &Rig) -> bool {
    rig.board.has_aref && rig.wiring().any(|(wire, _)| wire.is_analog())
}

/// Those of a display's `advice` that are for the rig's supply.
fn for_supply(
    rig: &Rig,
    advice: &'static [(Option<Supply>, &'static str)],
) -> impl Iterator<Item = (bool, &'static str)> {
    advice.iter().map(|&(supply, text)| (supply.is_none_or(|it| it == rig.board.supply), text))
}

/// The parts list of a valid rig: how many of what.
pub fn parts(rig: &Rig) -> Vec<(usize, String)> {
    let mut items = vec![rig.board.name];
    items.extend(rig.board.has_usb.then_some("USB data cable"));
    items.extend(circuit(rig).iter().map(|(part, _)| match part {
        Part::Screen(screen) => screen.facts().sold_as,
        Part::Shield => rig.facts().sold_as,
        Part::Stick => "Analog thumb stick",
        Part::Tilt => "Analog accelerometer, such as an ADXL335",
        Part::Button(_) | Part::Reset => "Push button",
        Part::Adapter => "USB serial adapter with DTR",
        Part::Regulator => "3.3 V regulator module",
        Part::Rails => BREADBOARD,
        Part::Crystal if rig.board.mhz == 8 => "8 MHz crystal",
        Part::Crystal => "16 MHz crystal",
        Part::Buzzer => "Passive piezo buzzer",
        Part::Bluetooth => "Bluetooth serial module at 9600 baud, such as an HC-05 or HM-10",
    }));
    items.extend((!has(rig, Part::Rails) && !is_plugged_on(rig)).then_some(BREADBOARD));
    items.extend(leads(rig).find(|lead| lead.end == End::Wiper).map(|_| "10 kΩ potentiometer"));

    let mut passives: Vec<_> =
        leads(rig).flat_map(|lead| [lead.through, lead.pull_down]).flatten().collect();
    passives.sort();
    let mut counted: Vec<(usize, String)> = Vec::new();
    for item in items
        .into_iter()
        .map(|item| rig.sized(item))
        .chain(passives.into_iter().map(Passive::sold_as))
    {
        match counted.iter_mut().find(|(_, other)| *other == item) {
            Some((count, _)) => *count += 1,
            None => counted.push((1, item)),
        }
    }
    counted
}

/// For each part of a valid rig, its leads that go to a signal pin: `Thumb stick: VRx to A0, VRy to A1`.
pub fn pins_in_brief(rig: &Rig) -> Vec<String> {
    let line = |(part, leads): (Part, Vec<Lead>)| {
        let signals = leads.iter().filter_map(|lead| match (part, lead.end) {
            (Part::Button(_) | Part::Buzzer | Part::Shield, End::Pin(pin)) => Some(pin.to_string()),
            (_, End::Pin(pin)) => Some(format!("{} to {pin}", lead.label)),
            _ => None,
        });
        let signals = signals.collect::<Vec<_>>().join(", ");
        (!signals.is_empty()).then(|| format!("{}: {signals}", rig.sized(part.name())))
    };
    circuit(rig).into_iter().filter_map(line).collect()
}

/// What to see to at the desk before a game is uploaded for a valid rig.
pub fn before_upload(rig: &Rig) -> Vec<String> {
    let outputs = rig.wiring().filter(|&(wire, _)| !wire.is_control());
    let bus = [rig.board.sda, rig.board.scl].into_iter().filter(|_| rig.screen.is_on_i2c());
    let mut pins: Vec<_> = outputs.map(|(_, pin)| pin).chain(bus).collect();
    pins.sort_by_key(|&pin| (pin.is_analog(), pin));
    let last = pins.pop().expect("every display has pins");
    let others: Vec<_> = pins.iter().map(Pin::to_string).collect();
    let mut notes = vec![format!(
        "The game drives {} and {last}. Take off those pins anything that is not in this rig, such as \
         a button from another project.",
        others.join(", ")
    )];
    if pins.contains(&SHIELD_LIGHT) || last == SHIELD_LIGHT {
        notes.push(format!(
            "If a keypad shield is on the board, take it off: on many, driving {SHIELD_LIGHT} is a short circuit."
        ));
    }
    notes.extend(uses_aref(rig).then(|| AREF.into()));
    notes.extend(rig.bluetooth.then(|| UNPLUG.into()));
    notes
}

/// What would harm the parts of a valid rig. The worst comes first.
pub fn dangers(rig: &Rig) -> Vec<&'static str> {
    let is_5_volts = rig.board.supply == Supply::FiveVolts;
    let mut dangers = vec![(
        !is_5_volts,
        "This board runs on 3.3 V, and most USB adapters give 5 V. Wire the adapter's supply to RAW. \
         Plugged straight onto the six-pin header, it can ruin the display.",
    )];
    dangers.extend(for_supply(rig, rig.facts().dangers));
    dangers.extend([
        (has(rig, Part::Tilt) && is_5_volts, "The tilt sensor runs on 3.3 V. Never give it 5 V."),
        (
            rig.bluetooth && is_5_volts,
            "The Bluetooth module's RX takes only 3.3 V. Its two resistors bring D1 down to that.",
        ),
    ]);
    dangers.into_iter().filter(|&(applies, _)| applies).map(|(_, danger)| danger).collect()
}

/// The [`dangers`], and then what would keep a valid rig from working.
pub fn warnings(rig: &Rig) -> Vec<&'static str> {
    let mut warnings = vec![
        (uses_aref(rig), AREF),
        (
            has(rig, Part::Regulator),
            "This board has no 3.3 V pin. The 3.3V rail is a spare strip of the breadboard.",
        ),
        (
            leads(rig).any(|lead| lead.pull_down == Some(Passive::R2K)),
            "Two 1 kΩ in a row can stand for a 2 kΩ.",
        ),
        (rig.bluetooth, UNPLUG),
        (
            has(rig, Part::Rails),
            "The 5V rail and the GND rail are the long strips of the breadboard. The adapter feeds them.",
        ),
    ];
    warnings.extend(for_supply(rig, rig.facts().tips));
    warnings.push((rig.board.is_small(), NEW_CHIP));
    let others = warnings.into_iter().filter(|&(applies, _)| applies).map(|(_, warning)| warning);
    dangers(rig).into_iter().chain(others).collect()
}
