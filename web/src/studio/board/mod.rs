//! The Board panel: from the game on show to the same game on an Arduino.

mod build;
mod cards;
mod games;
mod rig_form;
mod rig_link;
mod sheet;
mod uploader;

use dotcade_flash::{cartridge::CartridgeError, hex, unsupported, wiring};
use dotcade_studio::{
    Studio,
    board::{Action, Job},
};
use dotcade_web::dom::{self, Markup};
pub use rig_link::follow_query;
pub use uploader::{fetch_for_file, mark_tab, upload};

use crate::{
    app::View,
    widgets::{Drawn, bind, emptied, on_click, show_if},
};

pub struct Board {
    games: games::Games,
    cards: cards::Cards,
    build: build::Build,
    rig_link: rig_link::RigLink,
    /// With the question that it waits on, if any.
    job: Drawn<(Job, Option<&'static str>)>,
    has_firmware: bool,
    uploader: uploader::Uploader,
}

impl Board {
    pub fn start() -> Self {
        dom::find("#board").set_inner_html(include_str!("panel.html"));
        rig_form::start();
        dom::find("#unsupported").text(&unsupported::in_words());
        bind("#try-rig", Action::TryRig);
        on_click("#try-rig", || dom::find("nav [data-show=play]").click());
        on_click("#print-sheet", || _ = dom::window().print());
        Self {
            games: games::Games::start(),
            cards: cards::Cards::default(),
            build: build::Build::start(),
            rig_link: rig_link::RigLink::start(),
            job: Drawn::default(),
            has_firmware: false,
            uploader: uploader::Uploader::start(),
        }
    }
}

impl View for Board {
    fn draw(&mut self, studio: &Studio) {
        let job = studio.job();
        self.games.draw(studio, &job.games);
        self.cards.draw(&studio.board.rigs);
        show_if("#try-rig", studio.rig_hardware().is_some());
        dom::find("#rig-note").text(&studio.notice);
        dom::find("#rig-verdict").text(&studio.rig_verdict());
        let is_known = studio.board.rigs.is_known();
        let safe_rig = Some(&job.rig).filter(|rig| is_known && rig.check().is_ok());
        show_if("#rig-form", is_known);
        show_if("#rig-links", safe_rig.is_some());
        self.build.draw(safe_rig, studio.board.step);
        self.rig_link.draw(studio, &job);
        if let Some((job, question)) = self.job.changed((job.clone(), studio.board.question())) {
            rig_form::draw(&job.rig);
            sheet::draw(safe_rig);
            self.has_firmware = match question {
                Some(question) => ask(question),
                None => draw_firmware(job),
            };
        }
        self.uploader.draw(&studio.board.upload, &job, self.has_firmware);
    }
}

/// Shows `question` in place of all that a rig decides, and tells that there is no firmware.
fn ask(question: &str) -> bool {
    dom::find("#board-problem").text(question);
    emptied("#firmware-note");
    ["#other-tools", "#space"].into_iter().for_each(|part| show_if(part, false));
    false
}

/// Tells whether there is any.
fn draw_firmware(job: &Job) -> bool {
    let firmware = job.plan();
    dom::find("#firmware-note").text(&job.adaptations().join(" "));
    let problem = firmware.as_ref().err().map(|error| job.explain(error));
    dom::find("#board-problem").text(&problem.unwrap_or_default());
    show_if("#other-tools", firmware.is_ok());

    let advice = emptied("#before-upload");
    if firmware.is_ok() {
        job.notes().iter().for_each(|note| _ = advice.add("li").text(note));
        wiring::before_upload(&job.rig).iter().for_each(|note| _ = advice.add("li").text(note));
    }

    let used = match &firmware {
        Ok((_, used)) => Some(*used),
        Err(CartridgeError::TooLarge { needed, .. }) => Some(*needed),
        Err(_) => None,
    };
    show_if("#space", used.is_some());
    if let Some(used) = used {
        let room = job.rig.board.capacity();
        dom::find("#space meter").set("max", &room.to_string()).set("value", &used.to_string());
        dom::find("#space span").text(&format!("{used} of {room} bytes"));
        dom::find("#avrdude").text(&hex::avrdude_command(job.rig.board, &job.file_name()));
    }
    firmware.is_ok()
}
