//! The form that holds the rig. It may hold one that cannot work, while that is being changed.

use dotcade_flash::{
    Board,
    rig::{Backpack, MOST_CONTRAST, Miswired, Pin, Rig, Screen, Wire},
    wiring::{self, Part},
};
use dotcade_web::{
    dom::{self, Markup},
    sentence,
};
use web_sys::HtmlInputElement;

const UNWIRED: &str = "None";

fn field(name: &str) -> HtmlInputElement {
    dom::field(&format!("#rig-form [name={name}]"))
}

fn offer(name: &str, value: &str, text: &str) {
    field(name).add("option").set("value", value).text(text);
}

/// Fills in what the tables of boards, displays and pins decide.
pub fn build() {
    Board::ALL.iter().for_each(|board| offer("board", board.key, board.name));
    Screen::ALL.into_iter().for_each(|it| offer("screen", it.key(), Part::Screen(it).name()));
    for Backpack { key, rs, e, d4, .. } in Backpack::ALL {
        offer("backpack", key, &format!("{key}: RS P{rs}, E P{e}, D4 P{d4}"));
    }
    field("vop").set("max", &MOST_CONTRAST.to_string());
    for wire in Wire::all() {
        let screen = Screen::ALL.into_iter().find(|screen| screen.wires().contains(&wire));
        let grid = dom::find(if screen.is_some() { "#screen-pins" } else { "#control-pins" });
        let label = grid.add("label");
        label.text(wiring::label(wire)).add("select").set("name", wire.key());
        match screen {
            Some(screen) => _ = label.set("data-screen", screen.key()),
            None => offer(wire.key(), UNWIRED, UNWIRED),
        }
        Pin::all().map(|pin| pin.to_string()).for_each(|pin| offer(wire.key(), &pin, &pin));
    }
}

pub fn read() -> Rig {
    fn pick<T>(name: &str, options: &'static [T], key: fn(&T) -> &str) -> &'static T {
        let value = field(name).value();
        options.iter().find(|it| key(it) == value).expect("the form offers nothing else")
    }
    let pin = |wire: Wire| Some((wire, Pin::parse(&field(wire.key()).value())?));
    Rig {
        board: pick("board", Board::ALL, |board| board.key),
        screen: *pick("screen", &Screen::ALL, |screen| screen.key()),
        pins: Wire::all().filter_map(pin).collect(),
        backpack: pick("backpack", Backpack::ALL, |backpack| backpack.key),
        contrast: field("vop").value_as_number() as u8,
        invert_x: field("invert_x").checked(),
        invert_y: field("invert_y").checked(),
        tilt: field("tilt").checked(),
        pressed_is_high: field("pressed").value() == "high",
        bluetooth: field("bluetooth").checked(),
    }
}

pub fn write(rig: &Rig) {
    field("board").set_value(rig.board.key);
    field("screen").set_value(rig.screen.key());
    for wire in Wire::all() {
        let pin = rig.pin(wire).or(Rig::bare(rig.screen).pin(wire));
        field(wire.key()).set_value(&pin.map_or(UNWIRED.into(), |pin| pin.to_string()));
    }
    field("backpack").set_value(rig.backpack.key);
    field("vop").set_value_as_number(rig.contrast.into());
    field("invert_x").set_checked(rig.invert_x);
    field("invert_y").set_checked(rig.invert_y);
    field("tilt").set_checked(rig.tilt);
    field("pressed").set_value(if rig.pressed_is_high { "high" } else { "low" });
    field("bluetooth").set_checked(rig.bluetooth);
}

pub fn swap_axes() {
    let [x, y] = [Wire::StickX, Wire::StickY].map(|wire| field(wire.key()));
    let was_x = x.value();
    x.set_value(&y.value());
    y.set_value(&was_x);
}

/// Hides what has no effect on `rig`, and marks the field that is to blame for it, if one is.
pub fn tidy(rig: &Rig) {
    for part in dom::find_all("#rig-form [data-screen]") {
        part.flag("hidden", part.get("data-screen") != rig.screen.key());
    }
    for part in dom::find_all("#rig-form [data-needs]") {
        part.flag("hidden", field(&part.get("data-needs")).value() == UNWIRED);
    }
    dom::find("#vop").text(&rig.contrast.to_string());
    let blamed = rig.validate().err().map(|miswired| miswired.key);
    for select in dom::find_all("#rig-form select") {
        select.set("aria-invalid", &(blamed == Some(&select.get("name"))).to_string());
    }
    if blamed.is_some() {
        dom::find("#wiring").flag("open", true);
    }
}

/// The reason, with the form's labels in place of a rig file's keys.
pub fn explain(miswired: &Miswired) -> String {
    // The other keys are ordinary words.
    let is_cryptic = |wire: &Wire| wire.is_analog() || !Wire::OPTIONAL.contains(wire);
    let relabel = |word| {
        Wire::all()
            .filter(is_cryptic)
            .find(|wire| wire.key() == word)
            .map_or(word, |wire| wiring::label(wire))
    };
    sentence(&miswired.to_string().split(' ').map(relabel).collect::<Vec<_>>().join(" "))
}
