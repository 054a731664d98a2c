//! The line that tells someone how to play.

use dotcade_core::{
    engines::{
        EngineKind,
        lanes::{Direction, Pickup, Steering},
    },
    input::{Controls, Key},
    screen::{Display, Family},
    variant::{Rules, Variant},
};

/// The author's own line, or else what these controls do on this display and what to aim for.
pub fn how_to_play(variant: &Variant, display: Display, controls: Controls) -> String {
    if !variant.head.how_to_play.is_empty() {
        return variant.head.how_to_play.clone();
    }
    let rules = variant.rules();
    let mut line = match rules.engine() {
        EngineKind::Lanes => lanes(&rules, display, controls),
        EngineKind::Snake => snake(&rules, controls),
    };
    match rules.win_score() {
        0 => {}
        goal if rules.scores_time() => line += &format!(" Last {goal} seconds to win."),
        goal => line += &format!(" Score {goal} to win."),
    }
    line
}

fn lanes(rules: &Rules, display: Display, controls: Controls) -> String {
    let is_upright = rules.direction() == Direction::Vertical && display.family() == Family::Pixels;
    let has_trigger = rules.gun() && controls.has_spare_button();
    let steering = match rules.steering() {
        _ if controls == Controls::OneButton => "The button changes lane",
        Steering::Toggle if has_trigger => "Any direction changes lane",
        Steering::Toggle => "Any control changes lane",
        _ if !is_upright => "Up and down steer",
        _ if controls.has(Key::Left) => "Left and right steer",
        _ => "Up steers left, and down steers right",
    };
    let slides = rules.steering() == Steering::Row && rules.lanes() > 2 && controls.has(Key::Up);
    let aim = match rules.gun() {
        true if has_trigger => "The button fires. Shoot or dodge what comes",
        true => "The gun fires by itself. Shoot or dodge what comes",
        false => "Dodge what comes",
    };
    let prize = match rules.pickup() {
        Pickup::None => "",
        Pickup::Points => ", and collect points",
        Pickup::Life => ", and collect lives",
        Pickup::Shield => ", and collect shields",
    };
    format!("{steering}{}. {aim}{prize}.", if slides { "; hold to slide" } else { "" })
}

fn snake(rules: &Rules, controls: Controls) -> String {
    let steering = match controls {
        Controls::StickAndSwitch | Controls::Stick => "Steer with all four directions",
        Controls::AxisAndSwitch | Controls::Axis => "Up turns left, and down turns right",
        Controls::OneButton => "The button turns right",
    };
    let walls = if rules.wrap() { "" } else { "the walls and " };
    format!("{steering}. Eat the fruit, and keep off {walls}your tail.")
}
