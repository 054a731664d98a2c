//! The form for the rig. Each field changes one thing, and may leave a rig that cannot work yet.

use dotcade_core::screen::Family;
use dotcade_flash::{
    Board,
    rig::{Backpack, MOST_CONTRAST, Pin, Rig, Screen, Wire},
    wiring::{self, Part},
};
use dotcade_share::document::SIZE_LIMIT;
use dotcade_studio::{Event, board::Action};
use dotcade_web::dom::{self, Markup};
use js_sys::futures::spawn_local;
use web_sys::{File, HtmlInputElement};

use crate::{
    app,
    widgets::{self, bind, on_click, on_input},
};

const UNWIRED: &str = "None";

type Switch = fn(&mut Rig) -> &mut bool;
const SWITCHES: [(&str, Switch); 6] = [
    ("is_20x4", |rig| &mut rig.is_20x4),
    ("invert_backlight", |rig| &mut rig.invert_backlight),
    ("invert_x", |rig| &mut rig.invert_x),
    ("invert_y", |rig| &mut rig.invert_y),
    ("tilt", |rig| &mut rig.tilt),
    ("bluetooth", |rig| &mut rig.bluetooth),
];

/// Fields are named by their keys in a rig file.
fn field(key: &str) -> HtmlInputElement {
    dom::field(&format!("#rig-form [name={key}]"))
}

fn rewire(change: impl FnOnce(&mut Rig)) {
    let mut rig = app::read(|studio| studio.board.rigs.rig().clone());
    change(&mut rig);
    app::send(Action::Rewire(rig));
}

/// Fills the menu for `key` with options, each with its value in the markup and its text.
fn menu<T: Copy + 'static>(
    key: &str,
    options: impl Iterator<Item = (T, String, String)>,
    set: impl Fn(&mut Rig, T) + 'static,
) {
    let options: Vec<_> = options.collect();
    for (_, value, text) in &options {
        field(key).add("option").set("value", value).text(text);
    }
    on_input(&field(key), move |menu| {
        let picked = options.iter().find(|option| option.1 == menu.value());
        picked.inspect(|option| rewire(|rig| set(rig, option.0)));
    });
}

fn set_pin(rig: &mut Rig, wire: Wire, pin: Option<Pin>) {
    match pin {
        Some(pin) => rig.pins.insert(wire, pin),
        None => rig.pins.remove(wire),
    }
}

pub fn start() {
    let boards = Board::ALL.iter().map(|it| (it, it.key.into(), it.name.into()));
    menu("board", boards, |rig, board| rig.board = board);
    let screens = Screen::ALL.map(|it| (it, it.key().into(), Part::Screen(it).name().into()));
    menu("display", screens.into_iter(), |rig, screen| {
        rig.screen = screen;
        rig.is_20x4 &= screen.display().family() == Family::Cells;
        for &wire in screen.wires().iter().filter(|wire| wire.needs_pin()) {
            set_pin(rig, wire, rig.pin(wire).or(Rig::bare(screen).pin(wire)));
        }
    });
    let backpacks =
        (1..).zip(Backpack::ALL).map(|(number, it @ Backpack { key, rs, e, d4, .. })| {
            (it, (*key).into(), format!("Kind {number}: RS P{rs}, E P{e}, D4 P{d4}"))
        });
    menu("backpack", backpacks, |rig, backpack| rig.backpack = backpack);
    let levels = [(false, "low", "Ground"), (true, "high", "Supply, with pull-downs")];
    let levels = levels.into_iter().map(|(it, value, text)| (it, value.into(), text.into()));
    menu("pressed", levels, |rig, is_high| rig.pressed_is_high = is_high);
    Wire::all().for_each(add_wire);

    for (key, switch) in SWITCHES {
        on_input(&field(key), move |it| rewire(|rig| *switch(rig) = it.checked()));
    }
    on_input(field("contrast").set("max", &MOST_CONTRAST.to_string()), |slider| {
        rewire(|rig| rig.contrast = slider.value_as_number() as u8);
    });
    on_click("#swap-axes", || {
        rewire(|rig| {
            let [x, y] = [Wire::StickX, Wire::StickY].map(|wire| rig.pin(wire));
            set_pin(rig, Wire::StickX, y);
            set_pin(rig, Wire::StickY, x);
        });
    });
    bind("#save-rig", Action::SaveRig);
    widgets::on_single_click(&dom::find("#forget-rig"), || app::send(Action::ForgetRig));
    widgets::on_file("#open-rig", |file| spawn_local(open(file)));
}

fn add_wire(wire: Wire) {
    let is_optional = !wire.needs_pin();
    let is_control = Wire::OPTIONAL.contains(&wire);
    let label = dom::find(if is_control { "#control-pins" } else { "#screen-pins" }).add("label");
    label.text(wiring::label(wire)).add("select").set("name", wire.key());
    let mut pins: Vec<_> = Pin::all().collect();
    pins.sort_by_key(|pin| pin.is_analog());
    let pins = is_optional.then_some(None).into_iter().chain(pins.into_iter().map(Some));
    let pins = pins.map(|pin| {
        (
            pin,
            pin_name(pin),
            if pin.is_none() && wire.may_be_grounded() { "GND".into() } else { pin_name(pin) },
        )
    });
    menu(wire.key(), pins, move |rig, pin| set_pin(rig, wire, pin));
}

/// The others cannot be chosen, but a rig from another board or an earlier release may have one.
fn offer_pins(wire: Wire, board: &Board) {
    for option in dom::find_all(&format!("#rig-form [name={}] option", wire.key())) {
        let Some(pin) = Pin::parse(&option.get("value"), board) else { continue };
        let is_offered = board.pins().any(|it| it == pin) && wire.danger_on(pin).is_none();
        option.flag("disabled", !is_offered).flag("hidden", !is_offered);
    }
}

fn pin_name(pin: Option<Pin>) -> String {
    pin.map_or(UNWIRED.into(), |pin| pin.to_string())
}

async fn open(file: File) {
    // One byte past the limit is enough for the reader to refuse it.
    let start = file.slice_with_i32_and_i32(0, SIZE_LIMIT as i32 + 1);
    match widgets::text_of(start.as_ref().unwrap_or(&file)).await {
        Some(text) => app::send(Action::OpenRig(file.name(), text)),
        None => app::send(Event::Say(format!("{} cannot be read.", file.name()))),
    }
}

/// Hides what has no effect on `rig`, and marks the field that is to blame for it, if one is.
pub fn draw(rig: &Rig) {
    let form = dom::find("#rig-form");
    if form.get("data-board") != rig.board.key {
        form.set("data-board", rig.board.key);
        Wire::all().for_each(|wire| offer_pins(wire, rig.board));
    }
    field("board").set_value(rig.board.key);
    field("display").set_value(rig.screen.key());
    field("backpack").set_value(rig.backpack.key);
    field("pressed").set_value(if rig.pressed_is_high { "high" } else { "low" });
    field("contrast").set_value_as_number(rig.contrast.into());
    dom::find("#vop").text(&rig.contrast.to_string());
    for (key, switch) in SWITCHES {
        field(key).set_checked(*switch(&mut rig.clone()));
    }
    for wire in Wire::all() {
        field(wire.key()).set_value(&pin_name(rig.pin(wire)));
        let is_used = Wire::OPTIONAL.contains(&wire) || rig.screen.all_wires().any(|it| it == wire);
        dom::find(&format!("label:has(> [name={}])", wire.key())).flag("hidden", !is_used);
        for part in dom::find_all(&format!("[data-needs={}]", wire.key())) {
            part.flag("hidden", !is_used || rig.pin(wire).is_none());
        }
    }
    for part in dom::find_all("#rig-form [data-screen]") {
        part.flag("hidden", !part.get("data-screen").split(' ').any(|key| key == rig.screen.key()));
    }
    let blamed = rig.check().err().map(|miswired| miswired.key);
    for menu in dom::find_all("#rig-form select") {
        menu.set("aria-invalid", &(blamed == Some(&menu.get("name"))).to_string());
    }
    dom::find("#save-rig").flag("disabled", rig.validate().is_err());
    if blamed.is_some() {
        dom::find("#wiring").flag("open", true);
    }
}
