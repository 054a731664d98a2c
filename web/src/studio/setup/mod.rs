//! The Setup panel: the rest of the desk, and the serial monitor.

use dotcade_studio::{
    Event, Studio,
    message::{Gear, Hardware, ToPlayer},
    preferences::Preferences,
};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
};
use web_sys::HtmlInputElement;

use crate::{
    app::{self, View},
    widgets::{Drawn, Radios, emptied, on_input, show_value},
};

const GEAR: [(Gear, &str); Gear::ALL.len()] = [
    (Gear::Stick, "Stick and switch"),
    (Gear::BareStick, "Stick alone"),
    (Gear::Axis, "One axis and switch"),
    (Gear::FiveButtons, "Five buttons"),
    (Gear::TwoButtons, "Two buttons"),
    (Gear::OneButton, "One button"),
    (Gear::Keypad, "Phone keypad"),
];
/// A longer line is a row of a pixel display.
const WIDEST_TEXT: usize = 80;

type Switch = fn(&mut Preferences) -> &mut bool;
const SWITCHES: [(&str, Switch); 3] = [
    ("#slow", |liked| &mut liked.slow_motion),
    ("#backlight", |liked| &mut liked.has_backlight),
    ("#smear", |liked| &mut liked.smears),
];

pub struct Setup {
    gear: Radios<Gear>,
    tint: Radios<bool>,
    log: Drawn<String>,
}

fn prefer(change: impl FnOnce(&mut Preferences)) {
    let mut liked = app::read(|studio| studio.preferences);
    change(&mut liked);
    app::send(Event::Prefer(liked));
}

impl Setup {
    pub fn start() -> Self {
        dom::find("#setup").set_inner_html(include_str!("panel.html"));
        for (selector, switch) in SWITCHES {
            on_input(&dom::find(selector), move |it| prefer(|liked| *switch(liked) = it.checked()));
        }
        on_input(&dom::find("#contrast"), |slider: &HtmlInputElement| {
            prefer(|liked| liked.contrast = slider.value_as_number() as u8);
        });
        dom::on(&dom::find("#serial-form"), "submit", |event: web_sys::Event| {
            event.prevent_default();
            let field = dom::field("#serial-input");
            bridge::send(&ToPlayer::Type(field.value()));
            field.set_value("");
        });
        let gear = Radios::new("gear", GEAR, |gear| {
            prefer(|liked| liked.gear = gear);
            bridge::send(&ToPlayer::Use(Hardware { gear, ..app::read(|it| it.desk.hardware) }));
        });
        let tint = Radios::new("tint", [(false, "Blue"), (true, "Green")], |is_green| {
            prefer(|liked| liked.is_green = is_green);
        });
        Self { gear, tint, log: Drawn::default() }
    }
}

impl View for Setup {
    fn draw(&mut self, studio: &Studio) {
        let mut liked = studio.preferences;
        self.gear.show(studio.desk.hardware.gear);
        self.tint.show(liked.is_green);
        for (selector, switch) in SWITCHES {
            dom::field(selector).set_checked(*switch(&mut liked));
        }
        show_value(&dom::field("#contrast"), &liked.contrast.to_string());
        if let Some(printed) = self.log.changed(studio.printed.text().into()) {
            let (log, lines) = (emptied("#serial-log"), printed.split_inclusive('\n'));
            let is_picture = |line: &str| line.len() > WIDEST_TEXT;
            for run in lines.collect::<Vec<_>>().chunk_by(|a, b| is_picture(a) == is_picture(b)) {
                log.add("span").flag("data-picture", is_picture(run[0])).text(&run.concat());
            }
        }
    }
}
