//! The built-in games, each with a picture of itself in play.

use std::cell::Cell;

use dotcade_core::{
    Console, Phase,
    input::Controls,
    run::{Action, Setup},
    screen::Frame,
    variant::{Direction, Display, Engine, Variant, Words},
};
use dotcade_share::{
    built_in::{self, BuiltIn},
    picture::{dot, dots},
};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    timer::Timer,
};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{HtmlCanvasElement, ImageData};

use crate::{dots::pen_of, keeper::Keeper};

/// The busiest screen in this many steps is the picture, with nobody steering.
const STEPS: usize = 30;
const SEED: u32 = 7;

thread_local! {
    static ON_SHOW: Cell<Option<usize>> = const { Cell::new(None) };
    static PAINTED: Cell<usize> = const { Cell::new(0) };
    static PAINTER: Timer = Timer::new(paint_next);
}

pub fn start() {
    bridge::follow("games", refresh);
}

/// Cards are made only when they can be seen, and pictures one at a time, so that play never waits.
fn refresh() {
    if dom::try_find(".shelf a").is_none() {
        built_in::presets().iter().for_each(|game| add_card("#presets", game));
        built_in::remixes().iter().for_each(|game| add_card("#remixes", game));
    }
    for (at, card) in dom::find_all(".shelf a").enumerate() {
        card.set("aria-current", if ON_SHOW.get() == Some(at) { "true" } else { "false" });
    }
    PAINTER.with(|timer| timer.set(0.0));
}

fn add_card(list: &str, game: &BuiltIn) {
    let card = dom::find(list).add("li").add("a");
    card.set("href", &["#", game.name].concat());
    let glass = card.add("span");
    glass.set("class", "thumbnail").set("data-display", game.variant.rules().display().name());
    glass.add("canvas");
    card.add("strong").text(game.variant.words(Words::Title));
    card.add("small").text(game.how_to_play);
}

/// Marks the game on the shelf, and says how to play it on `display`.
pub fn introduce(variant: &Variant, display: Display) {
    let place = built_in::ALL.iter().position(|game| game.variant == *variant);
    ON_SHOW.set(place);
    let rules = variant.rules();
    let steering = match (rules.engine(), rules.direction(), display) {
        (Engine::Snake, ..) => "Steer to the fruit, and keep off your own tail.",
        (_, Direction::Vertical, Display::Nokia) => "Left and right steer.",
        _ => "Up and down steer.",
    };
    let has_gun = rules.engine() == Engine::Lanes && rules.gun();
    let general = [steering, if has_gun { " The button fires." } else { "" }].concat();
    // A built-in game's own line is about its own display.
    let own = place.filter(|_| display == rules.display()).map(|at| built_in::ALL[at].how_to_play);
    dom::find("#how-to-play").text(own.unwrap_or(&general));
}

fn paint_next() {
    let at = PAINTED.get();
    if let Some(canvas) = dom::find_all(".shelf canvas").nth(at) {
        paint(&canvas.unchecked_into(), &busiest_frame(&built_in::ALL[at].variant));
        PAINTED.set(at + 1);
        PAINTER.with(|timer| timer.set(0.0));
    }
}

fn busiest_frame(variant: &Variant) -> Frame {
    let mut console = Console::new(variant.clone(), Keeper::ONLOOKER);
    console.power_on(variant.rules().display(), Controls::StickAndSwitch, 0);
    console.begin(Setup { seed: SEED, ..*console.setup() });
    let mut busiest = (0, console.frame());
    for _ in 0..STEPS {
        console.act(Action::Fire);
        console.advance(console.run().step_ms());
        let frame = console.frame();
        let lit = pixels(&frame).filter(|&(x, y)| frame.pixel(x, y)).count();
        if lit > busiest.0 && console.phase() == Phase::Playing {
            busiest = (lit, frame);
        }
    }
    busiest.1
}

fn pixels(frame: &Frame) -> impl Iterator<Item = (usize, usize)> {
    let (width, height) = frame.size();
    (0..width * height).map(move |at| (at % width, at / width))
}

fn paint(canvas: &HtmlCanvasElement, frame: &Frame) {
    let (columns, rows) = dots(frame.display());
    let [red, green, blue] = match frame.display() {
        Display::Nokia => [18, 28, 20],
        Display::Lcd => [242, 247, 255],
    };
    let mut colors = vec![[0; 4]; columns * rows];
    for (x, y) in pixels(frame) {
        let (column, row) = dot(frame.display(), x, y);
        colors[row * columns + column] =
            [red, green, blue, if frame.pixel(x, y) { 255 } else { 18 }];
    }
    canvas.set_width(columns as u32);
    canvas.set_height(rows as u32);
    if let Ok(image) =
        ImageData::new_with_u8_clamped_array(Clamped(colors.as_flattened()), columns as u32)
    {
        _ = pen_of(canvas).put_image_data(&image, 0.0, 0.0);
    }
}
