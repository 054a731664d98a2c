//! Hands out text a byte at a time, so that a slow line never holds up the game.
//!
//! A message is only put into words when its turn comes. Scores that come faster than the line
//! can carry them therefore merge into the latest, and nothing piles up.

use crate::{
    Cartridge, FULL, Game,
    rom::{Rom, rom},
    run::Run,
    screen::{AsText, line::Line},
    variant::Words,
};

const HELP: Rom = rom!(b"KEYS w a s d or 2 4 8 6 steer, f or 5 button, p pause, m or 0 menu");

/// Something to say. The lowest number goes first.
#[derive(Clone, Copy)]
pub enum Message {
    Score = 1,
    Level = 2,
    Outcome = 4,
    Ready = 8,
    Help = 16,
    Screen = 32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Job {
    Nothing,
    Line,
    Help,
    Screen,
}

#[derive(Clone, Debug)]
pub struct Printer {
    waiting: u8,
    job: Job,
    column: u8,
    row: u8,
    owes_line_feed: bool,
    line: Line,
}

impl Printer {
    pub const IDLE: Self = Self {
        waiting: 0,
        job: Job::Nothing,
        column: 0,
        row: 0,
        owes_line_feed: false,
        line: Line::EMPTY,
    };

    pub fn say(&mut self, message: Message) {
        if FULL {
            self.waiting |= message as u8;
        }
    }

    #[inline(never)]
    pub fn next_byte(
        &mut self,
        game: &Game<impl Cartridge>,
        run: &Run,
        screen: &impl AsText,
    ) -> Option<u8> {
        if core::mem::take(&mut self.owes_line_feed) {
            return Some(b'\n');
        }
        if self.job == Job::Nothing && self.waiting != 0 {
            self.begin(game, run);
        }
        let at = usize::from(self.column);
        let byte = match self.job {
            Job::Nothing => return None,
            Job::Line => self.line.text().get(at).copied(),
            Job::Help => HELP.get(at),
            Job::Screen => screen.character(self.column, self.row),
        };
        self.column += 1;
        if byte.is_some() {
            return byte;
        }
        self.column = 0;
        self.row += 1;
        if self.job != Job::Screen || screen.character(0, self.row).is_none() {
            self.job = Job::Nothing;
        }
        self.owes_line_feed = true;
        Some(b'\r')
    }

    #[inline(never)]
    fn begin(&mut self, game: &Game<impl Cartridge>, run: &Run) {
        let first = self.waiting & self.waiting.wrapping_neg();
        self.waiting -= first;
        self.row = 0;
        self.job = Job::Line;
        let line = &mut self.line;
        line.clear();
        if first == Message::Score as u8 {
            line.label(rom!(b"SCORE ")).number(run.score());
        } else if first == Message::Level as u8 {
            line.label(rom!(b"LEVEL ")).number(u32::from(run.speed()) + 1);
        } else if first == Message::Outcome as u8 {
            line.label(if run.is_won() { rom!(b"WON ") } else { rom!(b"GAME OVER ") });
            line.number(run.score());
        } else if first == Message::Ready as u8 {
            line.label(rom!(b"READY ")).words(game, Words::Title);
        } else {
            self.job = if first == Message::Help as u8 { Job::Help } else { Job::Screen };
        }
    }
}
