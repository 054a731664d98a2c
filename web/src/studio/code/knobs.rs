//! A slider for each of a script's knobs.

use dotcade_script::assist::Knob;
use dotcade_studio::{
    code::{Action, Code, decimal_places},
    editor,
};
use dotcade_web::dom::{self, Markup};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use crate::{
    app,
    widgets::{Drawn, emptied, on_input, show_if, show_value},
};

#[derive(Default)]
pub struct Knobs {
    /// Without their values, and their places in the text.
    shapes: Drawn<Vec<Knob>>,
    rows: Vec<Row>,
}

struct Row {
    holder: HtmlElement,
    slider: HtmlInputElement,
    number: HtmlInputElement,
    way_back: HtmlElement,
}

/// `JUMP_HEIGHT` as `Jump height`.
pub fn in_words(name: &str) -> String {
    let words = name.replace('_', " ").trim().to_lowercase();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Knobs {
    pub fn draw(&mut self, code: &Code) {
        let knobs = &code.outline().knobs;
        let shape = |it: &Knob| Knob { value: 0.0, span: Default::default(), ..it.clone() };
        if self.shapes.changed(knobs.iter().map(shape).collect()).is_some() {
            let list = emptied("#knobs");
            self.rows = knobs
                .iter()
                .enumerate()
                .map(|(place, knob)| Row::add(&list, place, knob))
                .collect();
        }
        show_if("#no-knobs", knobs.is_empty());
        for (row, knob) in self.rows.iter().zip(knobs) {
            let (value, original) = (knob.value.to_string(), code.original_value(knob));
            show_value(&row.slider, &value);
            // A number on its way, such as 1 before 140, may be out of bounds.
            if !row.number.has_attribute("data-typing") {
                show_value(&row.number, &value);
            }
            row.holder.flag("data-changed", original.is_some());
            let original = original.map(|it| it.to_string()).unwrap_or_default();
            row.way_back.flag("hidden", original.is_empty()).set("value", &original);
            row.way_back.text(&format!("Back to {original}"));
        }
    }
}

impl Row {
    fn add(list: &HtmlElement, place: usize, knob: &Knob) -> Self {
        let (holder, id, name) = (list.add("div"), format!("knob-{place}"), in_words(&knob.name));
        holder.flag("data-rule", true).add("label").set("for", &id).text(&name);
        let step = 10f64.powi(-(decimal_places(knob) as i32)).to_string();
        let add_input = |kind| {
            let input = holder.add("input");
            input
                .set("type", kind)
                .set("min", &knob.low.to_string())
                .set("max", &knob.high.to_string());
            input.set("step", &step).set("aria-describedby", &format!("{id}-help"));
            on_input(&input, move |input| {
                input.flag("data-typing", true);
                if let Ok(value) = input.value().parse() {
                    app::send(Action::Turn(place, value));
                }
            });
            let typed = input.clone();
            dom::on(&input, "change blur", move |_: Event| _ = typed.flag("data-typing", false));
            input.unchecked_into::<HtmlInputElement>()
        };
        let (slider, number) = (add_input("range"), add_input("number"));
        slider.set("aria-label", &name);
        number.set("id", &id);
        holder.add("small").set("id", &format!("{id}-help")).text(&knob.help);
        let way_back = holder.add("button");
        let button = way_back.set("class", "way-back").clone();
        dom::on(&way_back, "click", move |_: Event| {
            app::send(Action::Turn(place, button.get("value").parse().unwrap_or(f64::NAN)));
            app::send(editor::Action::Leave);
        });
        Self { holder, slider, number, way_back }
    }
}
