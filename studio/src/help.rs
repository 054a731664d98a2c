//! Runs the help's examples, and remembers the way back to what the visitor was working on.

use dotcade_core::variant::Words;
use dotcade_share::script;

use crate::{Effect, Studio, code};

/// Something done with an example.
#[derive(Clone, Debug)]
pub enum Action {
    /// Puts this one on show.
    Run(String),
    /// Returns to the game that was on show before.
    Return,
}

/// A game that an example took the place of.
pub struct Left {
    /// What it is called.
    pub title: String,
    code: String,
    /// If it is a script.
    text: Option<String>,
}

/// The help's state.
#[derive(Default)]
pub struct Help {
    left: Option<Left>,
    /// The text of the latest example, with any edits.
    example: String,
    is_edited: bool,
}

impl Studio {
    /// The game to return to, while an example is on show.
    pub fn left_for_example(&self) -> Option<&Left> {
        let is_on_show = self.text().is_some_and(|text| script::clean(text) == self.help.example);
        self.help.left.as_ref().filter(|_| is_on_show)
    }

    /// Whether an example is on show, just as the help has it.
    pub fn shows_example(&self) -> bool {
        self.left_for_example().is_some() && !self.help.is_edited
    }

    pub(crate) fn act_in_help(&mut self, action: Action) {
        match action {
            Action::Run(example) => {
                // An example that was edited has become their work.
                if !self.shows_example() {
                    let title = self.game().words(Words::Title).into();
                    let (code, text) = (self.code_on_show(), self.text().map(String::from));
                    self.help.left = Some(Left { title, code, text });
                }
                (self.help.example, self.help.is_edited) = (script::clean(&example), false);
                self.act_on_code(code::Action::Open(example));
            }
            Action::Return => match self.help.left.take() {
                Some(Left { text: Some(text), .. }) => self.act_on_code(code::Action::Open(text)),
                Some(Left { code, .. }) => self.effects.push(Effect::Visit(code)),
                None => {}
            },
        }
    }

    /// After an event that may have edited an example.
    pub(crate) fn follow_example(&mut self) {
        if let Some(text) = self.text().map(script::clean).filter(|it| *it != self.help.example) {
            (self.help.example, self.help.is_edited) = (text, true);
        }
    }
}
