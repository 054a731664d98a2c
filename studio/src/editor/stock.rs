//! Ready-made pictures. They are the built-in games' own.

use dotcade_core::variant::{Art, Variant};
use dotcade_share::built_in;

use super::{
    Editor,
    pictures::{Pair, second_frame},
};

/// Each one's name, and the game and the picture that it is.
pub const STOCK: [(&str, &str, Art); 24] = [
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

fn source(place: usize) -> (&'static Variant, Art) {
    let (_, game, art) = STOCK[place];
    (&built_in::find(game).expect("the stock is from built-in games").variant, art)
}

impl Pair {
    /// The picture at this place of [`STOCK`].
    pub fn in_stock(place: usize) -> Self {
        let (game, art) = source(place);
        Self::of(game, art)
    }
}

impl Editor {
    /// A new first frame brings its own second, or else retires the old one.
    pub(super) fn take_stock(&mut self, place: usize) {
        let ((game, art), target) = (source(place), self.art());
        self.change(|sketch| {
            Pair::of(game, art).put(sketch, target);
            if let Some(second) = second_frame(target) {
                second_frame(art)
                    .map_or(Pair::default(), |it| Pair::of(game, it))
                    .put(sketch, second);
            }
        });
    }
}
