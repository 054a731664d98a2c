//! What to buy for a rig, and what to beware of.

use super::{End, Lead, Part, Passive, circuit, supply};
use crate::{
    Supply,
    rig::{Pin, Rig, Wire},
};

const AREF: &str = "Leave AREF open. The board joins it to its own supply, so a wire there can be a short circuit.";
const UNPLUG: &str = "Unplug the Bluetooth module while you upload: it shares D0 and D1 with USB.";

fn leads(rig: &Rig) -> impl Iterator<Item = Lead> {
    circuit(rig).into_iter().flat_map(|(_, leads)| leads)
}

fn needs_regulator(rig: &Rig) -> bool {
    let has_none = !rig.board.has_usb && supply(rig.board) != End::ThreeVolts;
    has_none && leads(rig).any(|lead| lead.end == End::ThreeVolts)
}

/// The parts list of a valid rig: how many of what.
pub fn parts(rig: &Rig) -> Vec<(usize, String)> {
    let mut items = vec![rig.board.name];
    items.extend(rig.board.has_usb.then_some("USB data cable"));
    items.extend(circuit(rig).iter().map(|(part, _)| match part {
        Part::Screen(screen) => screen.facts().sold_as,
        Part::Stick => "Analog thumb stick",
        Part::Tilt => "Analog accelerometer, such as an ADXL335",
        Part::Button(_) | Part::Reset => "Push button",
        Part::Adapter => "USB serial adapter with DTR",
        Part::Crystal if rig.board.mhz == 8 => "8 MHz crystal",
        Part::Crystal => "16 MHz crystal",
        Part::Buzzer => "Passive piezo buzzer",
        Part::Bluetooth => "Bluetooth serial module at 9600 baud, such as an HC-05 or HM-10",
    }));
    items.extend(needs_regulator(rig).then_some("3.3 V regulator module"));
    items.extend(leads(rig).find(|lead| lead.end == End::Wiper).map(|_| "10 kΩ potentiometer"));

    let mut passives: Vec<_> =
        leads(rig).flat_map(|lead| [lead.through, lead.pull_down]).flatten().collect();
    passives.sort_by_key(|&passive| match passive {
        Passive::Resistors(_, ohms) => Passive::Resistors(1, ohms),
        capacitor => capacitor,
    });
    let mut counted: Vec<(usize, String)> = Vec::new();
    for item in
        items.into_iter().map(String::from).chain(passives.into_iter().flat_map(Passive::pieces))
    {
        match counted.iter_mut().find(|(_, other)| *other == item) {
            Some((count, _)) => *count += 1,
            None => counted.push((1, item)),
        }
    }
    counted.push((1, "Breadboard, with jumper wires".into()));
    counted
}

/// What to see to at the desk before a game is uploaded for a valid rig.
pub fn before_upload(rig: &Rig) -> Vec<String> {
    let outputs = rig.wiring().filter(|&(wire, _)| !wire.is_analog() && !wire.is_button());
    let bus = [Pin::SDA, Pin::SCL].into_iter().filter(|_| rig.screen.is_on_i2c());
    let mut pins: Vec<_> = outputs.map(|(_, pin)| pin).chain(bus).collect();
    pins.sort();
    let last = pins.pop().expect("every display has pins");
    let others: Vec<_> = pins.iter().map(Pin::to_string).collect();
    let mut notes = vec![format!(
        "The game drives {} and {last}. Take off those pins anything that is not in this rig, such as \
         a button from another project.",
        others.join(", ")
    )];
    notes.extend(rig.pin(Wire::StickY).map(|_| AREF.into()));
    notes.extend(rig.bluetooth.then(|| UNPLUG.into()));
    notes
}

/// What would harm the parts of a valid rig, or keep it from working. The worst comes first.
pub fn warnings(rig: &Rig) -> Vec<&'static str> {
    let has = |part| circuit(rig).iter().any(|(other, _)| *other == part);
    let (is_5_volts, facts) = (rig.board.supply == Supply::FiveVolts, rig.screen.facts());
    let on_this_supply = |&(supply, text): &(Option<Supply>, _)| {
        (supply.is_none_or(|supply| supply == rig.board.supply), text)
    };
    let mut warnings = vec![(
        !is_5_volts,
        "This board runs on 3.3 V, and most USB adapters give 5 V. Wire the adapter as shown, with its \
         supply on RAW. Plugged straight onto the six-pin header, it can ruin the display.",
    )];
    warnings.extend(facts.dangers.iter().map(on_this_supply));
    warnings.extend([
        (has(Part::Tilt) && is_5_volts, "The tilt sensor runs on 3.3 V. Never give it 5 V."),
        (rig.pin(Wire::StickY).is_some(), AREF),
        (
            needs_regulator(rig),
            "This board has no 3.3 V pin. Take 3.3 V from a regulator that is fed with 5 V.",
        ),
        (
            rig.bluetooth && is_5_volts,
            "The Bluetooth module's RX takes only 3.3 V. The three resistors bring D1 down to that.",
        ),
        (rig.bluetooth, UNPLUG),
    ]);
    warnings.extend(facts.tips.iter().map(on_this_supply));
    warnings.push((
        rig.board.is_small(),
        "Leg 1 of the ATmega8 is beside the dot, and the legs count on round it anticlockwise. A new \
         chip has no bootloader, and ignores its crystal. Once, with a programmer or another Arduino \
         as one, choose \"Arduino NG or older\", ATmega8 and Burn Bootloader in the Arduino IDE. That \
         also sets its fuses, low DF and high CA.",
    ));
    warnings.into_iter().filter(|&(applies, _)| applies).map(|(_, warning)| warning).collect()
}
