//! The line under the code: the first mistake and its mend, or else help on what is being typed.

use dotcade_script::{Mistake, assist::Help};
use dotcade_studio::code::{Action, Code, Sheet};
use dotcade_web::{
    dom::{self, Markup},
    mistake::add_words,
    timer::Timer,
};

use super::shell;
use crate::{
    app,
    widgets::{Drawn, emptied, on_click, show_if},
};

/// A screen reader hears of a mistake only once the typing has rested this long.
const QUIET_MS: f64 = 1200.0;

#[derive(PartialEq)]
enum Words {
    Refusal(&'static str),
    /// With its line, and how many others there are.
    Mistake(usize, String, usize),
    Help(Option<Help>),
}

pub struct Advice {
    words: Drawn<Words>,
    speak: Timer,
}

pub fn go_to_mistake() {
    let first = app::read(|studio| Some(studio.code.as_ref()?.marked().first()?.span.start));
    first.inspect(|&at| shell::go_to(at));
}

fn speak() {
    let is_wrong = dom::find("#advice").has_attribute("data-wrong");
    let words = is_wrong.then(|| dom::find("#advice-words").text_content()).flatten();
    let spoken = dom::find("#advice-spoken");
    if is_wrong || spoken.text_content().is_some_and(|it| !it.is_empty()) {
        spoken.text(words.as_deref().unwrap_or("No mistakes."));
    }
}

impl Advice {
    pub fn start() -> Self {
        on_click("#mend", || {
            let mend = app::read(|it| {
                it.code.as_ref().and_then(|code| code.mend(code.mistakes().first()?))
            });
            app::send(Action::Mend(0));
            mend.inspect(|mend| shell::go_to(mend.span.start + mend.text.len()));
        });
        on_click("#find-mistake", go_to_mistake);
        Self { words: Drawn::default(), speak: Timer::new(speak) }
    }

    pub fn draw(&mut self, code: &Code, mistakes: &[Mistake]) {
        let words = match mistakes {
            _ if !code.refusal.is_empty() => Words::Refusal(code.refusal),
            [first, others @ ..] => {
                Words::Mistake(code.line_of(first), first.message.clone(), others.len())
            }
            [] => Words::Help(code.help().filter(|_| code.sheet() == Sheet::Code)),
        };
        let mend = code.mistakes().first().and_then(|first| code.mend(first));
        dom::find("#mend")
            .flag("hidden", mend.is_none())
            .text(&mend.map(|it| it.label).unwrap_or_default());
        show_if("#find-mistake", !mistakes.is_empty());
        let Some(words) = self.words.changed(words) else { return };
        dom::find("#advice").flag("data-wrong", !matches!(words, Words::Help(_)));
        let line = emptied("#advice-words");
        match words {
            Words::Refusal(refusal) => _ = line.text(refusal),
            Words::Mistake(number, message, others) => {
                line.add("strong").text(&format!("Line {number}: "));
                add_words(&line, message);
                if *others > 0 {
                    line.add("small").text(&format!(" And {others} more."));
                }
            }
            Words::Help(Some(help)) => {
                line.add("b").text(&help.usage);
                add_words(&line, &format!(" {}", help.words));
            }
            Words::Help(None) => _ = line.text("No mistakes."),
        }
        self.speak.set(QUIET_MS);
    }
}
