//! A control for each rule, made from its declaration.

use dotcade_core::variant::{Kind, RULES, Rule, Variant};
use dotcade_share::allowed;
use dotcade_web::dom::{self, Markup};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, KeyboardEvent};

use super::{Preview, change, fields, plot};
use crate::label;

/// A slider has at most this many stops. Over a wider range they crowd towards the small values.
const STOPS: u32 = 100;

pub fn start() {
    RULES.iter().for_each(add_row);
    fields::on_typing("#rules [type=number]", take_number);
    // Enter hands the arrows back to the game.
    dom::on(&dom::find("#rules"), "keyup", |event: KeyboardEvent| {
        if event.key() == "Enter" {
            dom::target(&event, "[type=number]").inspect(|field| _ = field.blur());
        }
    });
    dom::on_each("#rules :is(select, [type=checkbox], [type=range])", "input", |control| {
        let (rule, input) = (rule_of(&control), control.unchecked_ref::<HtmlInputElement>());
        let number = || input.value().parse::<u32>().unwrap_or(0);
        fields::forget();
        set(
            rule,
            match rule.kind {
                Kind::Switch => input.checked().into(),
                Kind::Choice(_) => number() as u16,
                Kind::Number { min, max, .. } => value_at(number(), min, max),
            },
        );
    });
}

fn add_row(rule: &Rule) {
    let (row, id) = (dom::find("#rules").add("div"), ["rule-", rule.key].concat());
    row.set("data-rule", rule.key);
    row.add("label").set("for", &id).text(&label(rule.key));
    let control = row.add(if matches!(rule.kind, Kind::Choice(_)) { "select" } else { "input" });
    control.set("id", &id);
    let mut help = rule.help().to_owned();
    match rule.kind {
        Kind::Switch => _ = control.set("type", "checkbox").set("role", "switch"),
        Kind::Choice(names) => {
            for (value, name) in names.iter().enumerate() {
                control.add("option").set("value", &value.to_string()).text(&label(name));
            }
        }
        Kind::Number { min, max, .. } => {
            control.set("type", "number").set("inputmode", "numeric");
            control.set("min", &min.to_string()).set("max", &max.to_string());
            // The field beside it does the same for keyboards and screen readers.
            let slider = row.add("input");
            slider.set("type", "range").set("tabindex", "-1").set("aria-hidden", "true");
            slider.set("max", &STOPS.min((max - min).into()).to_string());
            help = format!("{help} {}.", allowed(rule.kind));
        }
    }
    row.add("small").set("id", &(id + "-help")).text(&help);
    fields::add_problem_line(&row, &control);
}

fn value_at(stop: u32, min: u16, max: u16) -> u16 {
    let span = u32::from(max - min);
    let extra = span.saturating_sub(STOPS) * stop * stop / (STOPS * STOPS);
    min + (stop + extra) as u16
}

fn rule_of(control: &HtmlElement) -> &'static Rule {
    let key = control.parent_element().and_then(|row| row.get_attribute("data-rule"));
    named(&key.unwrap_or_default())
}

pub fn named(key: &str) -> &'static Rule {
    RULES.iter().find(|rule| rule.key == key).expect("the core has this rule")
}

fn set(rule: &Rule, value: u16) {
    change(Preview::Play, &|variant| variant.set_rule(rule, value));
}

fn take_number(field: &HtmlInputElement) -> Option<String> {
    let rule = rule_of(field);
    let Some(value) = field.value().parse().ok().filter(|&value| rule.allows(value)) else {
        return Some(format!("This must be {}.", allowed(rule.kind)));
    };
    set(rule, value);
    None
}

pub fn refresh(variant: &Variant) {
    let rules = variant.rules();
    for (rule, row) in RULES.iter().zip(dom::find_all("[data-rule]")) {
        let (value, control) = (rules.get(rule), ["#rule-", rule.key].concat());
        row.flag("hidden", !(rule.applies)(&rules));
        if rule.kind == Kind::Switch {
            dom::field(&control).set_checked(value != 0);
        } else {
            fields::show_value(&control, &value.to_string());
        }
        if let Kind::Number { min, max, .. } = rule.kind {
            let stop = (0..STOPS).take_while(|&stop| value_at(stop, min, max) < value).count();
            fields::show_value(&(control + " + input"), &stop.to_string());
        }
    }
    plot::refresh(&rules);
}
