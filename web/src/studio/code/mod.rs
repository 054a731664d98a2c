//! What Remix has for a script: its code, and the ways to change it without code.

mod advice;
mod knobs;
pub mod new_game;
mod parts;
mod run;
mod shell;

use dotcade_studio::{
    Studio,
    code::{Action, Code, Sheet},
};
use dotcade_web::dom::{self, Markup};

use crate::{
    app,
    course::MissionBox,
    share,
    widgets::{Drawn, Radios, on_click, show_if},
};

pub struct Script {
    tabs: Radios<Sheet>,
    sheet: Drawn<Sheet>,
    advice: advice::Advice,
    knobs: knobs::Knobs,
    parts: parts::Parts,
    run: run::Run,
    mission: MissionBox,
    shell: Option<shell::Shell>,
}

impl Script {
    pub fn start() -> Self {
        dom::find("#script")
            .set_inner_html(concat!(include_str!("run.html"), include_str!("panel.html")));
        on_click("#save-script", share::save_text);
        Self {
            tabs: Radios::new("sheets", Sheet::ALL, |sheet| app::send(Action::Sheet(sheet))),
            sheet: Drawn::default(),
            advice: advice::Advice::start(),
            knobs: knobs::Knobs::default(),
            parts: parts::Parts::start(),
            run: run::Run::start(),
            mission: MissionBox::start(),
            shell: None,
        }
    }

    pub fn draw(&mut self, studio: &Studio, code: &Code) {
        self.mission.draw(studio);
        self.run.draw(studio, code);
        let (sheet, mistakes) = (code.sheet(), code.marked());
        self.tabs.show(sheet);
        self.tabs.labels().for_each(|(each, tab)| _ = tab.flag("hidden", !code.has(each)));
        if self.sheet.changed(sheet).is_some() {
            let name = Sheet::ALL[sheet as usize].1;
            dom::find("#script").set("data-sheet", name);
            dom::find_all("#script [data-for]")
                .for_each(|it| _ = it.flag("hidden", !it.get("data-for").contains(name)));
            show_if("#script-sheet", !matches!(sheet, Sheet::Code | Sheet::Run));
            dom::find("#script-sheet").set_scroll_top(0);
        }
        // Nobody can tell where its parts are in a text that does not parse.
        dom::find("#script-sheet").flag("inert", !code.has_parsed());
        self.advice.draw(code, &mistakes);
        match sheet {
            Sheet::Knobs => self.knobs.draw(code),
            Sheet::Pictures | Sheet::Levels | Sheet::Tunes => self.parts.draw(code),
            Sheet::Code => {
                let shell = self.shell.get_or_insert_with(shell::Shell::load);
                shell.draw(code, &mistakes);
                shell.follow_step(code, studio.course.step_on_show());
            }
            Sheet::Run => {}
        }
    }
}
