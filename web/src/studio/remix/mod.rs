//! The Remix panel: a bar that stays, the section that is open, and the verdict.

mod fields;
mod level;
mod pad;
mod picture_file;
mod pictures;
mod plot;
mod rules;
mod tunes;
mod words;

use dotcade_studio::{
    Studio,
    code::Sheet,
    editor::{Action, Section},
    message::Panel,
};
use dotcade_web::dom::{self, Markup};
use web_sys::{Event, KeyboardEvent};

use crate::{
    app::{self, View},
    code::Script,
    widgets::{Radios, bind, show_if, show_news},
};

const NAMES: [&str; Section::ALL.len()] = ["Pictures", "Rules", "Level", "Words", "Tunes"];

pub struct Remix {
    sections: Radios<Section>,
    pad: pad::Pad,
    pictures: pictures::Pictures,
    rules: rules::Rules,
    level: level::Level,
    words: words::Words,
    tunes: tunes::Tunes,
    /// It is built when the first script is shown.
    script: Option<Script>,
}

impl Remix {
    pub fn start() -> Self {
        let panel = dom::find("#remix");
        panel.set_inner_html(include_str!("panel.html"));
        bind("#undo", Action::Undo);
        bind("#redo", Action::Redo);
        dom::on(&dom::document(), "keydown", shortcut);
        dom::on(&panel, "change focusout", |_: Event| app::send(Action::Leave));
        // Enter hands the arrows back to the game.
        dom::on(&panel, "keyup", |event: KeyboardEvent| {
            if event.key() == "Enter"
                && dom::target(&event, "input:not([type]), [type=number]").is_some()
            {
                _ = dom::find("#module").focus();
            }
        });
        let sections = Radios::new("sections", Section::ALL.into_iter().zip(NAMES), |section| {
            app::send(Action::Section(section));
            dom::find("#remix-sheet").set_scroll_top(0);
        });
        Self {
            sections,
            pad: pad::Pad::start(),
            pictures: pictures::Pictures::start(),
            rules: rules::Rules::start(),
            level: level::Level::start(),
            words: words::Words::start(),
            tunes: tunes::Tunes::start(),
            script: None,
        }
    }
}

fn shortcut(event: KeyboardEvent) {
    let is_open = app::read(|studio| studio.desk.panel == Panel::Remix);
    let is_ours = is_open && dom::target(&event, "#array").is_none();
    if is_ours && (event.ctrl_key() || event.meta_key()) && !event.alt_key() {
        match (event.key().as_str(), event.shift_key()) {
            ("z" | "Z", false) => app::send(Action::Undo),
            ("z" | "Z" | "y", _) => app::send(Action::Redo),
            _ => return,
        }
        event.prevent_default();
    }
}

impl View for Remix {
    fn draw(&mut self, studio: &Studio) {
        let (editor, code) = (&studio.editor, studio.code.as_ref());
        dom::find("#remix").flag("data-script", code.is_some());
        dom::find("#undo").flag("disabled", !code.map_or(editor.can_undo(), |it| it.can_undo()));
        dom::find("#redo").flag("disabled", !code.map_or(editor.can_redo(), |it| it.can_redo()));
        dom::find("#words-title").flag("disabled", code.is_some_and(|it| !it.has_parsed()));
        show_if("#unsaved", studio.library.is_forgetful);
        if let Some(code) = code {
            self.script.get_or_insert_with(Script::start).draw(studio, code);
            self.words.draw_script(code);
            return match code.sheet() {
                Sheet::Pictures | Sheet::Levels => self.pad.draw(studio, "#script-easel"),
                Sheet::Tunes => self.tunes.draw_script(code),
                Sheet::Knobs | Sheet::Code | Sheet::Run => {}
            };
        }
        show_news("#verdict", &studio.verdict());
        self.sections.show(editor.section);
        for ((section, tab), part) in self.sections.labels().zip(dom::find_all("[data-section]")) {
            tab.flag("data-changed", editor.has_changes_in(section));
            part.flag("hidden", section != editor.section);
        }
        self.words.draw(editor);
        match editor.section {
            Section::Pictures => {
                self.pictures.draw(editor);
                self.pad.draw(studio, "#picture-easel");
            }
            Section::Rules => self.rules.draw(editor),
            Section::Level => {
                self.level.draw(studio);
                self.pad.draw(studio, "#level-easel");
            }
            Section::Words => {}
            Section::Tunes => self.tunes.draw(editor),
        }
    }
}
