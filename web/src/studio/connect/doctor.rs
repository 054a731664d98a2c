//! "Check my wiring".

use std::cell::{Cell, RefCell};

use dotcade_core::variant::Variant;
use dotcade_flash::{
    rig::Rig,
    talk::{
        Talk, TalkError,
        doctor::{Diagnosis, Person, Readings, examine},
    },
};
use dotcade_web::dom::{self, Markup};

use super::{line::Line, session::Tool};
use crate::{
    board::{self, rigs},
    place,
};

thread_local! {
    static ANSWER: Cell<Option<usize>> = const { Cell::new(None) };
    /// The board's games, and the rig that suits its wires.
    static CORRECTION: RefCell<Option<(Vec<Variant>, Rig)>> = const { RefCell::new(None) };
}

pub fn start() {
    dom::on_each("#answers button", "click", |button| ANSWER.set(Some(place(&button))));
    dom::on_each("#use-corrected", "click", |_| with_correction(board::offer));
    dom::on_each("#save-corrected", "click", |_| {
        with_correction(|games, rig| Tool::Doctor.say_saved(&rigs::save(&games[0], rig)));
    });
}

fn with_correction(act: fn(&[Variant], &Rig)) {
    CORRECTION.with_borrow(|it| it.as_ref().map_or((), |(games, rig)| act(games, rig)));
}

pub async fn run(talk: &mut Talk<'_, Line>) -> Result<(), TalkError> {
    Tool::Doctor.say("Reading the board's rig…", "");
    dom::find_all("#findings, #readings").for_each(|list| list.set_text_content(None));
    dom::find("#correction").flag("hidden", true);
    let Diagnosis { findings, corrected, games } = examine(talk, &mut Visitor).await?;

    match findings.len() {
        0 => Tool::Doctor.say("The display and every control work as the rig says.", "good"),
        _ => Tool::Doctor.say("The wiring does not match the rig.", "bad"),
    }
    let list = dom::find("#findings");
    findings.iter().for_each(|finding| _ = list.add("li").set("class", "notice").text(finding));
    dom::find("#correction").flag("hidden", corrected.is_none());
    CORRECTION.set(corrected.map(|rig| (games, rig)));
    dom::find("#doctor-tool").scroll_into_view_with_bool(false);
    Ok(())
}

struct Visitor;

impl Person for Visitor {
    fn ask(&mut self, question: &str, options: &[&str]) {
        ANSWER.take();
        Tool::Doctor.say("", "");
        dom::find("#exam").flag("hidden", false);
        let answers = dom::find("#answers");
        answers.set_text_content(None);
        for (at, option) in options.iter().enumerate() {
            answers.add("button").set("value", &at.to_string()).text(option);
        }
        // The button that had the focus is gone, and a screen reader says what takes it.
        _ = dom::find("#question").text(question).focus();
        dom::find("#doctor-tool").scroll_into_view_with_bool(false);
    }

    fn answer(&mut self) -> Option<usize> {
        ANSWER.take()
    }

    fn show(&mut self, rig: &Rig, readings: &Readings) {
        let (list, mut rows) = (dom::find("#readings"), dom::find_all("#readings li"));
        let is_new = !list.has_child_nodes();
        for (words, level) in readings.describe(rig).iter().zip(readings.levels(rig)) {
            let row = rows.next().unwrap_or_else(|| list.add("li"));
            row.text(words).style().set_css_text(&format!("--level:{level}"));
        }
        if is_new {
            list.scroll_into_view_with_bool(false);
        }
    }
}
