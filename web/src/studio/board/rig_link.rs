//! The rig that came in the page's address, and the link that hands one out.

use dotcade_flash::{rig::labels, wiring};
use dotcade_studio::{
    Studio,
    board::{Action, Job, Offer},
};
use dotcade_web::dom::{self, Markup};
use wasm_bindgen::JsValue;

use crate::{
    app, clipboard, share,
    widgets::{Drawn, bind, emptied, on_click, on_input, show_if},
};

#[derive(Default)]
pub struct RigLink {
    offer: Drawn<Option<Offer>>,
    job: Drawn<(Job, bool)>,
}

impl RigLink {
    pub fn start() -> Self {
        bind("#take-rig", Action::Answer(true));
        bind("#leave-rig", Action::Answer(false));
        // The button that had the focus has gone.
        for button in ["#take-rig", "#leave-rig"] {
            on_click(button, || dom::focus_in_place(&dom::find("#cartridge")));
        }
        on_input(&dom::find("#rig-with-games"), |_| app::read(draw_link));
        on_click("#copy-rig-link", || clipboard::copy_field("#rig-link", "#copy-rig-link"));
        Self::default()
    }

    pub fn draw(&mut self, studio: &Studio, job: &Job) {
        if self.job.changed((job.clone(), studio.board.rigs.is_known())).is_some() {
            draw_link(studio);
        }
        let Some(offer) = self.offer.changed(studio.board.offer.clone()) else { return };
        show_if("#rig-offer", offer.is_some());
        let Some(offer) = offer else { return forget_query() };
        let (pins, picture) = (emptied("#rig-offer ul"), emptied("#offered-picture"));
        let (heading, words, refusal) = match offer {
            Ok(rig) => {
                picture.set_inner_html(&wiring::picture(rig));
                wiring::pins_in_brief(rig).iter().for_each(|line| _ = pins.add("li").text(line));
                let no = if studio.board.rigs.is_known() { "No, keep mine" } else { "No" };
                (
                    "Is this on your desk?",
                    format!("The link comes with a rig: {}.", labels::whole(rig)),
                    no,
                )
            }
            Err(reason) => ("The link has a faulty rig", reason.clone(), "Close"),
        };
        dom::find("#rig-offer h2").text(heading);
        dom::find("#rig-offer p").text(&words);
        dom::find("#leave-rig").text(refusal);
        show_if("#take-rig", offer.is_ok());
    }
}

pub fn follow_query() {
    app::send(Action::Query(dom::window().location().search().unwrap_or_default()));
}

/// Once it has been answered, neither a reload nor a link copied from the address bar asks again.
fn forget_query() {
    let (location, history) = (dom::window().location(), dom::window().history());
    if dotcade_flash::rig::link::find(&location.search().unwrap_or_default()).is_some() {
        let url = share::site() + &location.hash().unwrap_or_default();
        _ = history.and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&url)));
    }
}

fn draw_link(studio: &Studio) {
    let link = studio.rig_link(&share::site(), dom::field("#rig-with-games").checked());
    dom::find("#copy-rig-link").text("Copy rig link").flag("disabled", link.is_none());
    dom::field("#rig-link").set_value(&link.unwrap_or_default());
}
