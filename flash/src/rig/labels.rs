//! A rig in words, for people who have never seen a rig file.

use dotcade_core::input::Controls;

use super::{Miswired, Rig, Wire};
use crate::wiring::{self, Part};

/// The display and the controls, such as `Nokia 5110 and stick`.
pub fn parts(rig: &Rig) -> String {
    let has = |wire| rig.pin(wire).is_some();
    let controls = match rig.controls() {
        _ if rig.has_shield() => return Part::Shield.name().into(),
        _ if has(Wire::StickY) && rig.tilt => "tilt sensor",
        _ if has(Wire::StickY) => "stick",
        Controls::StickAndSwitch if rig.bluetooth => "Bluetooth",
        Controls::OneButton => "one button",
        Controls::Axis => "two buttons",
        Controls::AxisAndSwitch => "three buttons",
        Controls::Stick => "four buttons",
        Controls::StickAndSwitch => "five buttons",
    };
    format!("{} and {controls}", rig.sized(Part::Screen(rig.screen).name()))
}

/// The board and its [`parts`].
pub fn whole(rig: &Rig) -> String {
    format!("{} with {}", rig.board.name, parts(rig))
}

/// Why a rig cannot work, with no key of a rig file in it. It reads on from a colon.
pub fn problem(miswired: &Miswired) -> String {
    let subject = match Wire::all().find(|wire| wire.key() == miswired.key) {
        Some(wire) => wiring::label(wire).into(),
        None => format!("the {}", miswired.key.replace("bluetooth", "Bluetooth module")),
    };
    // In the rest of the sentence, the other wires' keys are ordinary words.
    let is_cryptic =
        |wire: &Wire| !wire.is_button() && ![Wire::Keypad, Wire::Buzzer].contains(wire);
    let relabel = |word| match Wire::all().filter(is_cryptic).find(|wire| wire.key() == word) {
        Some(wire) => wiring::label(wire),
        None => word,
    };
    let rest: Vec<_> = miswired.problem.split(' ').map(relabel).collect();
    format!("{subject} {}", rest.join(" ").replace("\"16x2\"", "a 16x2 on six pins"))
}

/// One of the doctor's findings, with the page's names for what a rig file has keys for.
pub fn finding(finding: &str) -> String {
    let words = [
        ("invert_x", "“Invert left and right”"),
        ("invert_y", "“Invert up and down”"),
        ("must be true", "must be on"),
        ("must be false", "must be off"),
        (", so pressed must be \"high\"", ", and the rig says to ground"),
        (", so pressed must be \"low\"", ", and the rig says to 5 V"),
    ];
    words.into_iter().fold(finding.into(), |text, (key, name)| text.replace(key, name))
}
