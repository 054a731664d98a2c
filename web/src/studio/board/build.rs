//! "Build it step by step": the breadboard, and its steps one at a time.

use dotcade_flash::{
    rig::Rig,
    wiring::breadboard::{self, Step},
};
use dotcade_studio::board::Action;
use dotcade_web::dom::{self, Markup};
use web_sys::HtmlElement;

use crate::{
    app,
    widgets::{Drawn, emptied, on_click, show_if},
};

#[derive(Default)]
pub struct Build {
    rig: Drawn<Option<Rig>>,
    steps: Vec<Step>,
    place: Drawn<Option<usize>>,
}

impl Build {
    pub fn start() -> Self {
        on_click("#step-back", || go(|place| place?.checked_sub(1)));
        on_click("#step-on", || {
            let count = dom::find("#steps").child_element_count() as usize;
            go(|place| Some(place.map_or(0, |place| place + 1)).filter(|&next| next < count));
        });
        on_click("#print-steps", || {
            go(|_| None);
            _ = dom::window().print();
        });
        Self::default()
    }

    /// `rig` must be safe.
    pub fn draw(&mut self, rig: Option<&Rig>, place: Option<usize>) {
        if self.rig.changed(rig.cloned()).is_some() {
            self.steps = rig.and_then(breadboard::steps).unwrap_or_default();
            self.place = Drawn::default();
            show_if("#build", !self.steps.is_empty());
            let list = emptied("#steps");
            self.steps.iter().for_each(|step| write(&list.add("li"), step));
        }
        let Some(rig) =
            rig.filter(|_| !self.steps.is_empty() && self.place.changed(place).is_some())
        else {
            return;
        };
        dom::find("#breadboard").set_inner_html(&breadboard::picture(rig, &self.steps, place));
        let (words, count) = (emptied("#step"), self.steps.len());
        match place.and_then(|place| Some((place + 1, self.steps.get(place)?))) {
            Some((number, step)) => {
                words.add("strong").text(&format!("Step {number} of {count}"));
                write(&words, step);
            }
            None => {
                _ = words
                    .add("p")
                    .text(&format!("This is how it will look after its {count} steps."))
            }
        }
        dom::find("#step-back").set("aria-disabled", &place.is_none().to_string());
        dom::find("#step-on").text(match place {
            None => "Start",
            Some(place) if place + 1 < count => "Next",
            Some(_) => "Done",
        });
    }
}

fn go(next: impl FnOnce(Option<usize>) -> Option<usize>) {
    app::send(Action::ShowStep(next(app::read(|studio| studio.board.step))));
    dom::find("#build .buttons").scroll_into_view();
}

fn write(parent: &HtmlElement, step: &Step) {
    parent.add("p").text(&step.words);
    step.warning.inspect(|warning| _ = parent.add("p").set("class", "warning").text(warning));
}
