//! Learn Python: the step that stands above a mission's code.

pub mod list;

use dotcade_studio::{
    News, Studio, Tone,
    course::{Action, MISSIONS},
    live::ToRun,
    message::Panel,
};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    mistake::add_words,
};

use crate::{
    app,
    widgets::{Drawn, bind, emptied, on_single_click, send_on_click, show_if, show_tone},
};

pub struct MissionBox {
    mission: Drawn<usize>,
    /// The text of the game that is playing.
    game: Drawn<String>,
    step: Drawn<(usize, usize)>,
    hint: Drawn<&'static str>,
    result: Drawn<News>,
}

impl MissionBox {
    pub fn start() -> Self {
        _ = dom::find("#script").insert_adjacent_html("afterbegin", include_str!("box.html"));
        // One button both checks and goes on, so that the focus can stay on it.
        on_single_click(&dom::find("#mission-go"), || {
            match app::read(|studio| (studio.course.result.tone, studio.course.next())) {
                (Tone::Good, Some(next)) => app::send(next),
                (Tone::Good, None) => list::open(),
                _ => app::send(Action::Check),
            }
        });
        bind("#mission-ask", Action::Hint);
        let (mission, game, step, hint, result) = Default::default();
        Self { mission, game, step, hint, result }
    }

    pub fn draw(&mut self, studio: &Studio) {
        let course = &studio.course;
        show_if("#mission", course.on_show.is_some());
        let Some(place) = course.on_show else { return };
        let (mission, progress) = (&MISSIONS[place], &course.progress[place]);
        let step = &mission.steps[progress.step];
        // An edit would else go on from the same moment, when the pupil's stars have long fallen.
        if self.game.changed(studio.game().text.clone()).is_some() {
            bridge::send(&ToRun::Restart);
        }
        if self.mission.changed(place).is_some() {
            dom::find("#mission").flag("open", true);
            dom::find("#mission summary").text(&format!(
                "Mission {}: {}",
                place + 1,
                mission.title
            ));
            let steps = emptied("#mission-steps");
            for step in 0..mission.steps.len() {
                send_on_click(&steps.add("button"), Action::Step(step));
            }
        }
        for (each, button) in dom::find_all("#mission-steps button").enumerate() {
            let (number, is_done) = ((each + 1).to_string(), progress.has_passed(each));
            button
                .text(if is_done { "✓" } else { &number })
                .set("aria-label", &format!("Step {number}{}", if is_done { ", done" } else { "" }))
                .set("aria-current", &(each == progress.step).to_string());
        }
        if self.step.changed((place, progress.step)).is_some() {
            add_words(&emptied("#mission-say"), &step.say);
            dom::find("#mission-show").text(&step.show).flag("hidden", step.show.is_empty());
            dom::find("#mission-words").set_scroll_top(0);
        }
        dom::find("#mission-ask").set("aria-expanded", &course.has_hint.to_string());
        if let Some(hint) = self.hint.changed(if course.has_hint { &step.hint } else { "" }) {
            tell("#mission-hint", hint);
        }
        if let Some(result) = self.result.changed(course.result.clone()) {
            show_tone(&dom::find("#mission-result"), result.tone);
            tell("#mission-result", &result.text);
        }
        dom::find("#mission-go").text(match (course.result.tone, course.next()) {
            (Tone::Good, Some(Action::Step(_))) => "Next step",
            (Tone::Good, Some(_)) => "Next mission",
            (Tone::Good, None) => "Finish",
            _ => "Check",
        });
    }
}

/// A mission skips its title screen.
pub fn play_mission() {
    if app::read(|studio| studio.course.on_show.is_some() && studio.desk.panel == Panel::Remix) {
        bridge::send(&ToRun::Restart);
    }
}

fn tell(selector: &str, words: &str) {
    let line = emptied(selector);
    if !words.is_empty() {
        add_words(&line, words);
        dom::scroll_into_sight(&line);
    }
}
