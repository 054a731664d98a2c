//! A console on the host, for a bot to play at.

use dotcade_core::{
    Console, Phase,
    input::Controls,
    run::{Engine, Setup},
    screen::Display,
    variant::{Difficulty, Variant},
};
use dotcade_share::{records::Book, screens, script};

use crate::{Bot, Screen};

/// One run of a script.
pub struct Table {
    /// What it runs on.
    pub console: Console<&'static [Variant], Book>,
    /// How many frames have been played.
    pub frames: u32,
    /// Whether the buzzer has sounded in any of them.
    pub has_sounded: bool,
    played_as: Display,
}

impl Table {
    /// At the start of a run on a display that can show it.
    pub fn new(text: &str, display: Display, controls: Controls, seed: u32) -> Self {
        let games = &*vec![script::open(text).unwrap()].leak();
        let mut console = Console::new(games, Book::empty(games));
        console.power_on(display, controls, seed);
        let difficulty = Difficulty::Normal;
        console.begin(Setup { display, controls, difficulty, other_ship: false, seed });
        let played_as = screens::played_as(&games[0], display).unwrap();
        Self { console, frames: 0, has_sounded: false, played_as }
    }

    /// Plays one frame, and tells whether the run goes on. Panics if the script stops at a mistake.
    pub fn play(&mut self, bot: &mut Bot) -> bool {
        self.console.set_keys(bot(&Screen::of(&self.console.frame(), self.played_as)));
        self.console.advance(33 + u16::from(self.frames % 3 == 1));
        self.frames += 1;
        assert_eq!(self.console.run().script().unwrap().mistake(), None);
        let goes_on = !self.console.run().tally().is_over();
        self.has_sounded |= self.console.phase() == Phase::Playing && self.console.tone().is_some();
        goes_on
    }
}
