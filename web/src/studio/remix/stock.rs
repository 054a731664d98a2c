//! Ready-made pictures. They are the built-in games' own, so they cost no download.

use dotcade_core::variant::{Art, Variant};
use dotcade_share::built_in;
use dotcade_web::dom::{self, Markup};

use super::{
    pictures::{self, Pair, pair, second_frame},
    step,
};
use crate::svg;

const STOCK: [(&str, &str, Art); 24] = [
    ("Cat", "rainy-day", Art::Ship),
    ("Raindrop", "rainy-day", Art::Enemy),
    ("Fish", "rainy-day", Art::Pickup),
    ("Bunny", "bunny-hop", Art::Ship),
    ("Fox", "bunny-hop", Art::Enemy),
    ("Carrot", "bunny-hop", Art::Pickup),
    ("Rocket", "space-race", Art::Ship),
    ("Alien", "space-race", Art::Enemy),
    ("Dart", "starship", Art::Ship),
    ("Fighter", "starship", Art::Enemy),
    ("Saucer", "starship", Art::OtherShip),
    ("Monster", "starship", Art::Boss),
    ("Apple", "snake", Art::Enemy),
    ("Star", "starship", Art::Pickup),
    ("Racer", "rush-hour", Art::Ship),
    ("Car", "rush-hour", Art::Enemy),
    ("Jellyfish", "moon-guard", Art::Enemy),
    ("Heart", "moon-guard", Art::Pickup),
    ("Submarine", "deep-dive", Art::Ship),
    ("Bubble", "deep-dive", Art::Pickup),
    ("Skier", "slalom", Art::Ship),
    ("Tree", "slalom", Art::Enemy),
    ("Snake", "snake", Art::Ship),
    ("Glider", "canyon-run", Art::Ship),
];

fn game(name: &str) -> &'static Variant {
    &built_in::find(name).expect("the stock is from built-in games").variant
}

pub fn start() {
    for (name, ..) in STOCK {
        dom::find("#stock").add("button").set("aria-label", name).set("title", name);
    }
    dom::on_each("#stock button", "click", |button| {
        if let Some(&(_, name, art)) = STOCK.iter().find(|stock| stock.0 == button.title()) {
            step(&|variant| take(variant, game(name), art));
        }
    });
}

/// A new first frame brings its own second, or else retires the old one.
fn take(variant: &mut Variant, source: &Variant, art: Art) {
    let target = pictures::chosen();
    pictures::put(variant, target, pair(source, art));
    if let Some(second) = second_frame(target) {
        let frame = second_frame(art).map_or(Pair::default(), |art| pair(source, art));
        pictures::put(variant, second, frame);
    }
}

pub fn refresh() {
    let (target, shelf) = (pictures::chosen(), dom::find("#stock"));
    let bitmap = |(_, name, art)| pictures::bitmap(pair(game(name), art), target);
    let width = bitmap(STOCK[0]).size().0.to_string();
    if shelf.get("data-width") != width {
        shelf.set("data-width", &width);
        for (button, stock) in dom::find_all("#stock button").zip(STOCK) {
            svg::show(&button, &bitmap(stock));
        }
    }
}
