//! A control for each rule: a few that change a game the most, and the rest folded away.

use dotcade_core::variant::{Kind, Rule};
use dotcade_share::{
    allowed,
    labels::{self, Label},
};
use dotcade_studio::editor::{Action, Editor, Field, Part};
use dotcade_web::dom::{self, Markup};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use super::{
    fields::{TextField, WayBack},
    plot,
};
use crate::{
    app,
    widgets::{on_input, show_value},
};

/// A slider has at most this many stops. Over a wider range they crowd towards the small values.
const STOPS: u32 = 100;

pub struct Rules(Vec<Row>);

struct Row {
    label: &'static Label,
    rule: &'static Rule,
    element: HtmlElement,
    control: HtmlInputElement,
    /// A number's field and slider.
    number: Option<(TextField, HtmlInputElement)>,
    way_back: WayBack,
}

impl Rules {
    pub fn start() -> Self {
        let first = dom::find("#first-rules");
        let mut rows: Vec<_> = labels::FIRST.iter().map(|label| Row::add(&first, label)).collect();
        for (heading, labels) in labels::MORE {
            let group = dom::find("#more-rules").add("div");
            group.add("h2").text(heading);
            if labels.iter().any(|label| label.rule().key == "speed_up") {
                _ = group.append_child(&dom::find("#plot"));
            }
            rows.extend(labels.iter().map(|label| Row::add(&group, label)));
        }
        Self(rows)
    }

    pub fn draw(&self, editor: &Editor) {
        self.0.iter().for_each(|row| row.draw(editor));
        let changed = dom::find_all("#more-rules [data-changed]:not([hidden])").count();
        let note = if changed == 0 { String::new() } else { format!("{changed} changed") };
        dom::find("#more-rules summary small").text(&note);
        plot::draw(&editor.sketch().rules());
    }
}

impl Row {
    fn add(list: &HtmlElement, label: &'static Label) -> Self {
        let (rule, element) = (label.rule(), list.add("div"));
        let id = format!("rule-{}", rule.key);
        element.set("data-rule", rule.key).add("label").set("for", &id).text(label.name);
        let control = element.add(if label.choices.is_empty() { "input" } else { "select" });
        control.set("id", &id).set("aria-describedby", &format!("{id}-help {id}-problem"));
        let (mut help, mut slider) = (label.help.to_owned(), None);
        match rule.kind {
            Kind::Switch => {
                control.set("type", "checkbox").set("role", "switch");
                on_input(&control, |switch| app::send(Action::Set(rule, switch.checked().into())));
            }
            Kind::Choice(_) => {
                for (value, name) in label.choices.iter().enumerate() {
                    control.add("option").set("value", &value.to_string()).text(name);
                }
                on_input(&control, |it| {
                    app::send(Action::Set(rule, it.value().parse().unwrap_or(0)))
                });
            }
            Kind::Number { min, max, .. } => {
                control.set("type", "number").set("inputmode", "numeric");
                control.set("min", &min.to_string()).set("max", &max.to_string());
                slider = Some(add_slider(&element, rule, min, max));
                help = format!("{help} {}.", allowed(rule.kind));
            }
        }
        element.add("small").set("id", &format!("{id}-help")).text(help.trim_start());
        let way_back = WayBack::new(element.add("button"));
        element.add("p").set("id", &format!("{id}-problem")).set("role", "status");
        let number =
            slider.map(|it| (TextField::new(&format!("#{id}"), Field::Rule(rule.key)), it));
        Self { label, rule, element, control: control.unchecked_into(), number, way_back }
    }

    fn draw(&self, editor: &Editor) {
        let (rule, rules) = (self.rule, editor.sketch().rules());
        let (value, original) = (rules.get(rule), editor.original().rules().get(rule));
        self.element
            .flag("hidden", !(rule.applies)(&rules))
            .flag("data-changed", value != original);
        let original = match (rule.kind, &self.number) {
            (Kind::Number { min, max, .. }, Some((field, slider))) => {
                field.draw(editor.typing(), &value.to_string());
                let stop = (0..STOPS).take_while(|&stop| value_at(stop, min, max) < value).count();
                show_value(slider, &stop.to_string());
                original.to_string()
            }
            (Kind::Choice(_), _) => {
                show_value(&self.control, &value.to_string());
                format!("“{}”", self.label.choices[usize::from(original)])
            }
            _ => {
                self.control.set_checked(value != 0);
                if original == 0 { "off" } else { "on" }.into()
            }
        };
        self.way_back.draw(editor, Part::Rule(rule), &original);
    }
}

/// The field beside it does the same for keyboards and screen readers.
fn add_slider(row: &HtmlElement, rule: &'static Rule, min: u16, max: u16) -> HtmlInputElement {
    let slider = row.add("input");
    slider.set("type", "range").set("tabindex", "-1").set("aria-hidden", "true");
    on_input(slider.set("max", &STOPS.min((max - min).into()).to_string()), move |slider| {
        app::send(Action::Slide(rule, value_at(slider.value_as_number() as u32, min, max)));
    });
    slider.unchecked_into()
}

fn value_at(stop: u32, min: u16, max: u16) -> u16 {
    let span = u32::from(max - min);
    let extra = span.saturating_sub(STOPS) * stop * stop / (STOPS * STOPS);
    min + (stop + extra) as u16
}
