//! "Check my wiring".

use dotcade_flash::{
    rig::Rig,
    talk::{
        Talk, TalkError,
        doctor::{Diagnosis, Person, Readings, examine},
    },
};
use dotcade_studio::{
    Tone,
    connect::{Action, Connect, Tool},
};
use dotcade_web::dom::{self, Markup};

use super::{line::Line, session::say};
use crate::{
    app,
    widgets::{Drawn, bind, emptied, send_on_click, show_if},
};

pub async fn run(talk: &mut Talk<'_, Line>) -> Result<(), TalkError> {
    say(Tone::Plain, "Reading the board's rig…");
    let diagnosis = examine(talk, &mut Visitor).await?;
    match diagnosis.findings.len() {
        0 => say(Tone::Good, "The display and every control work as the rig says."),
        _ => say(Tone::Bad, "The wiring does not match the rig."),
    }
    app::send(Action::Diagnosed(diagnosis));
    Ok(())
}

struct Visitor;

impl Person for Visitor {
    fn ask(&mut self, question: &str, options: &[&str]) {
        app::send(Action::Ask(question.into(), options.iter().map(|&it| it.into()).collect()));
    }

    fn answer(&mut self) -> Option<usize> {
        app::read(|studio| studio.connect.question.as_ref()?.answer)
    }

    fn show(&mut self, rig: &Rig, readings: &Readings) {
        let readings = readings.describe(rig).into_iter().zip(readings.levels(rig));
        app::send(Action::Readings(readings.collect()));
    }
}

#[derive(Default)]
pub struct Exam {
    question: Drawn<Option<(String, Vec<String>)>>,
    readings: Drawn<Vec<(String, u8)>>,
    diagnosis: Drawn<Option<Diagnosis>>,
}

impl Exam {
    pub fn start() -> Self {
        bind("#use-corrected", Action::Offer(Tool::Doctor));
        bind("#save-corrected", Action::SaveRig(Tool::Doctor));
        Self::default()
    }

    pub fn draw(&mut self, connect: &Connect) {
        let card = dom::find("#doctor-tool");
        show_if("#exam", connect.question.is_some());
        let question = connect.question.clone().map(|it| (it.text, it.options));
        if let Some(Some((text, options))) = self.question.changed(question) {
            let answers = emptied("#answers");
            for (place, option) in options.iter().enumerate() {
                send_on_click(answers.add("button").text(option), Action::Answer(place));
            }
            // The button that had the focus is gone, and a screen reader says what takes it.
            _ = dom::find("#question").text(text).focus();
            card.scroll_into_view_with_bool(false);
        }
        if let Some(readings) = self.readings.changed(connect.readings.clone()) {
            let is_new = dom::try_find("#readings li").is_none();
            let list = emptied("#readings");
            for (words, level) in readings {
                list.add("li").text(words).style().set_css_text(&format!("--level:{level}"));
            }
            if is_new && !readings.is_empty() {
                list.scroll_into_view_with_bool(false);
            }
        }
        if let Some(diagnosis) = self.diagnosis.changed(connect.diagnosis.clone()) {
            let list = emptied("#findings");
            show_if("#correction", diagnosis.as_ref().is_some_and(|it| it.corrected.is_some()));
            show_if("#mend-the-rest", diagnosis.as_ref().is_some_and(|it| it.needs_mending));
            if let Some(Diagnosis { findings, .. }) = diagnosis {
                for finding in findings {
                    list.add("li")
                        .set("class", "notice")
                        .text(&dotcade_flash::rig::labels::finding(finding));
                }
                card.scroll_into_view_with_bool(false);
            }
        }
    }
}
