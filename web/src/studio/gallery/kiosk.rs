//! The kiosk's menu, which stands beside the desk, and its clock.

use std::cell::Cell;

use dotcade_core::{
    input::{Key, Keys},
    variant::Words,
};
use dotcade_share::collection::Exhibit;
use dotcade_studio::{
    Studio,
    gallery::kiosk::{Action, PAGE},
    message::ToStudio,
};
use dotcade_web::{
    dom::{self, Markup},
    timer::{Timer, now},
};
use web_sys::{Event, HtmlElement};

use super::{called, cards::credit};
use crate::{
    app, svg,
    widgets::{Drawn, bind, emptied, on_click, send_on_click, show_if},
};

const FRAME_MS: f64 = 30.0;
/// In play it only watches for idleness.
const GLANCE_MS: f64 = 500.0;

thread_local! {
    /// When the clock was last set, while it is.
    static SET_AT: Cell<Option<f64>> = const { Cell::new(None) };
}

pub struct Menu {
    clock: Timer,
    /// The game that is pointed at, and whether it is being played.
    state: Drawn<Option<(usize, bool)>>,
}

/// The desk's controls work the menu too.
pub fn overhear(message: &ToStudio) {
    if let ToStudio::Keys(keys) = *message
        && app::read(|studio| studio.gallery.kiosk.is_some())
    {
        app::send(Action::Keys(Keys(keys)));
    }
}

fn tick() {
    // A tab that was hidden does not catch up.
    let ms = SET_AT.take().map_or(0.0, |set_at| (now() - set_at).min(2.0 * GLANCE_MS));
    app::send(Action::Passed(ms as u16));
}

impl Menu {
    pub fn start() -> Self {
        on_click("#start-kiosk", || {
            // Where that is refused or absent, as on an iPhone, the kiosk still fills the window.
            dom::document().document_element().inspect(|page| _ = page.request_fullscreen());
            app::send(Action::Start);
        });
        bind("#kiosk-leave", Action::Leave);
        bind("#kiosk-menu", Action::Menu);
        bind("#kiosk-back", Action::Press(Key::Left));
        bind("#kiosk-on", Action::Press(Key::Right));
        dom::find("#caption")
            .add("p")
            .set("id", "kiosk-hint")
            .text("Up and down choose. The button plays.");
        // A button that kept the focus would take Space from the game.
        dom::on(&dom::find("#kiosk"), "click", |_: Event| {
            dom::focus_in_place(&dom::find("#module"))
        });
        Self { clock: Timer::new(tick), state: Drawn::default() }
    }

    pub fn draw(&mut self, studio: &Studio) {
        let kiosk = studio.gallery.kiosk.as_ref();
        if let Some(kiosk) = kiosk.filter(|_| SET_AT.get().is_none()) {
            SET_AT.set(Some(now()));
            self.clock.set(if kiosk.is_playing { GLANCE_MS } else { FRAME_MS });
        }
        let body = dom::find("body");
        let Some(&state) = self.state.changed(kiosk.map(|it| (it.chosen, it.is_playing))) else {
            return;
        };
        show_if("#kiosk", state.is_some());
        let Some(((chosen, is_playing), open)) = state.zip(studio.gallery.open.as_ref()) else {
            if body.has_attribute("data-kiosk") && dom::document().fullscreen_element().is_some() {
                dom::document().exit_fullscreen();
            }
            body.flag("data-kiosk", false);
            return;
        };
        if !is_playing && body.get("data-kiosk") == "play" {
            // The next person must not find the last one's run.
            dom::find("#reset").click();
        }
        body.set("data-kiosk", if is_playing { "play" } else { "menu" });
        let games = &open.collection.games;
        dom::find("#kiosk-name").text(called(&open.collection.name));
        dom::find("#kiosk-place").text(&format!("{} of {}", chosen + 1, games.len()));
        let list = emptied("#kiosk-games");
        for (place, exhibit) in games.iter().enumerate().skip(chosen / PAGE * PAGE).take(PAGE) {
            let button = add_row(&list, exhibit);
            send_on_click(
                button.set("aria-current", &(place == chosen).to_string()),
                Action::Play(place),
            );
        }
    }
}

fn add_row(list: &HtmlElement, exhibit: &Exhibit) -> HtmlElement {
    let button = list.add("li").add("button");
    svg::show_screen(&button.add("span"), &exhibit.picture);
    button.add("strong").text(exhibit.game.words(Words::Title));
    button.add("small").text(&credit(exhibit));
    button
}
