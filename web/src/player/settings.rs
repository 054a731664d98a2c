//! The desk's switches and knobs. Their inputs hold them, and the browser remembers them.

use dotcade_core::{input::Controls, screen::Display};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    storage,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::{dots::Look, player::Player, update};

const INPUTS: &str = "input[data-setting]";

#[derive(Clone, Copy)]
pub struct Settings {
    pub display: Display,
    pub controls: Controls,
    pub look: Look,
    pub slow_motion: bool,
    pub mute: bool,
}

fn inputs() -> impl Iterator<Item = HtmlInputElement> {
    dom::find_all(INPUTS).map(JsCast::unchecked_into)
}

fn value_of(input: &HtmlInputElement) -> String {
    match input.type_().as_str() {
        "checkbox" => if input.checked() { "on" } else { "off" }.into(),
        "radio" => dom::chosen(&input.name()),
        _ => input.value(),
    }
}

fn key_of(input: &HtmlInputElement) -> String {
    ["setting.", &input.name()].concat()
}

/// An input refuses or clamps any stored value that it could not have had.
fn recall(input: &HtmlInputElement) {
    let stored = storage::get(&key_of(input));
    match (input.type_().as_str(), stored.as_deref()) {
        ("checkbox", Some(value @ ("on" | "off"))) => input.set_checked(value == "on"),
        ("radio", Some(value)) => dom::choose(&input.name(), value),
        ("radio", None) => input.set_checked(input.default_checked()),
        ("range", Some(value)) => input.set_value(value),
        _ => {}
    }
}

pub fn start() {
    inputs().for_each(|input| recall(&input));
    dom::on_each(INPUTS, "input", |input| {
        let input: HtmlInputElement = input.unchecked_into();
        // Each game opens on its own display.
        if input.name() != "display" {
            storage::set(&key_of(&input), &value_of(&input));
        }
        update(Player::change_settings);
    });
}

/// Sets up for a game with the visitor's own controls, or for a challenge with the friend's.
pub fn choose_hardware(display: Display, controls: Option<Controls>) {
    dom::choose("display", display.name());
    let radios = || inputs().filter(|input| input.name() == "controls");
    radios().for_each(|radio| recall(&radio));
    let fits = |name: &str| controls.is_none_or(|wanted| bridge::controls_named(name) == wanted);
    if !fits(&dom::chosen("controls")) {
        radios().find(|radio| fits(&radio.value())).inspect(|radio| radio.set_checked(true));
    }
}

impl Settings {
    /// Also copies each to an attribute of the stage, for the style sheet and the panels.
    pub fn read() -> Self {
        let stage = bridge::stage();
        for input in inputs() {
            stage.set(&["data-", &input.name()].concat(), &value_of(&input));
        }
        let is = |attribute, value| stage.get(attribute) == value;
        let display = bridge::display();
        let look = Look {
            is_negative: display == Display::Lcd && is("data-tint", "blue"),
            contrast: stage.get("data-contrast").parse::<u32>().unwrap_or(50) as u8,
            smears: is("data-smear", "on"),
        };
        let (slow_motion, mute) = (is("data-slow", "on"), is("data-mute", "on"));
        Self { display, controls: bridge::controls(), look, slow_motion, mute }
    }
}
