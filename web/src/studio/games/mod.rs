//! The Games panel: the built-in games that suit the visitor's parts, each with a picture of it in play.

use dotcade_core::{input::Controls, screen::Display, variant::Words};
use dotcade_share::{
    attract::Snapshot,
    built_in::{self, BuiltIn},
    labels,
};
use dotcade_studio::{
    Studio,
    shelf::{self, Action, Filter},
};
use dotcade_web::{
    dom::{self, Markup},
    timer::{self, Timer},
};
use web_sys::HtmlElement;

use crate::{
    app::{self, View},
    svg,
    widgets::{
        Radios, add_game_link, bind, on_click, on_input, send_on_click, show_if, show_value,
    },
};

const CONTROLS: [(Controls, &str); 5] = [
    (Controls::StickAndSwitch, "Stick and button"),
    (Controls::Stick, "Four directions only"),
    (Controls::AxisAndSwitch, "Three buttons"),
    (Controls::Axis, "Two buttons"),
    (Controls::OneButton, "One button"),
];

/// Each picture is played for, so after this long the rest wait until the game on show has had a turn.
const SLICE_MS: f64 = 10.0;

struct Card {
    game: &'static BuiltIn,
    item: HtmlElement,
    link: HtmlElement,
    picture: HtmlElement,
    /// The display in that picture.
    shown_on: Option<Display>,
}

pub struct Shelf {
    displays: Radios<Option<Display>>,
    cards: Vec<Card>,
    later: Timer,
}

fn filter(change: impl FnOnce(&Studio) -> Filter) {
    app::send(Action::Filter(app::read(change)));
}

impl Shelf {
    pub fn start() -> Self {
        dom::find("#games").set_inner_html(include_str!("panel.html"));
        // The switch above the screen has the bare names.
        let displays =
            Display::ALL.iter().map(|&it| (Some(it), format!("For {}", labels::display(it))));
        let displays = [(None, "Any display".into())].into_iter().chain(displays);
        let displays = Radios::new("shelf-displays", displays, |display| {
            filter(|it| Filter { display, ..it.shelf })
        });
        let menu = dom::find("#shelf-controls");
        for (controls, words) in CONTROLS {
            menu.add("option").set("value", &(controls as u8).to_string()).text(words);
        }
        on_input(&menu, |menu| {
            let controls = Controls::from_byte(menu.value().parse().unwrap_or_default());
            filter(|studio| Filter { controls, ..studio.shelf });
        });
        on_click("#shelf-rig", || filter(|it| it.filter_for_rig().unwrap_or(it.shelf)));
        bind("#shelf-rest button", Action::Filter(Filter::OPEN));

        let mut cards = Vec::new();
        for (heading, games) in shelf::groups() {
            let group = dom::find("#shelves").add("div");
            group.add("h2").text(heading);
            let list = group.add("ul");
            list.set("class", "shelf");
            cards.extend(games.into_iter().map(|game| add_card(&list, game)));
        }
        Self { displays, cards, later: Timer::new(app::redraw) }
    }
}

fn add_card(list: &HtmlElement, game: &'static BuiltIn) -> Card {
    let item = list.add("li");
    let link = add_game_link(&item, game.name, false);
    send_on_click(&link, Action::Pick(game.name));
    let picture = link.add("span");
    picture.set("class", "thumbnail");
    link.add("strong").text(game.variant.words(Words::Title));
    link.add("small").text(game.summary());
    Card { game, item, link, picture, shown_on: None }
}

impl View for Shelf {
    fn draw(&mut self, studio: &Studio) {
        let (filter, on_show) = (studio.shelf, built_in::name_of(studio.game()));
        self.displays.show(filter.display);
        show_value(&dom::field("#shelf-controls"), &(filter.controls as u8).to_string());
        let for_rig = studio.filter_for_rig();
        let rig_button = dom::find("#shelf-rig");
        rig_button.flag("hidden", for_rig.is_none());
        rig_button.set("aria-pressed", &(for_rig == Some(filter)).to_string());

        let (mut left_out, until) = (0, timer::now() + SLICE_MS);
        for card in &mut self.cards {
            let display = filter.offer(card.game);
            card.item.flag("hidden", display.is_none());
            card.link.set("aria-current", &(on_show == Some(card.game.name)).to_string());
            left_out += usize::from(display.is_none());
            match display.filter(|_| display != card.shown_on) {
                Some(new) if timer::now() < until => {
                    svg::show_screen(&card.picture, &Snapshot::new(&card.game.variant, new).take());
                    card.shown_on = display;
                }
                Some(_) => self.later.set(0.0),
                None => {}
            }
        }
        show_if("#shelf-rest", left_out > 0);
        dom::find("#shelf-rest small").text(&match left_out {
            1 => "One more game needs other parts.".into(),
            _ => format!("{left_out} more games need other parts."),
        });
    }
}
