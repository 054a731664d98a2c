//! Hands out text a byte at a time, so that a slow line never holds up the game.
//!
//! A message is only put into words when its turn comes. Scores that come faster than the line
//! can carry them therefore merge into the latest, and nothing piles up.

use crate::{
    Game, Games,
    draw::Line,
    features::{CLASSICS, SERIAL},
    rom::{Rom, rom},
    run::Engine,
    screen::AsText,
};

/// How each message starts, in the order of their numbers, with a newline after each.
const OPENINGS: Rom = rom!(
    b"SCORE 
LEVEL 
GAME OVER 
WON 
READY 
\
      KEYS w a s d or 2 4 8 6 steer, f or 5 button, p pause, m or 0 menu

"
);

/// Something to say. The lowest number goes first.
#[derive(Clone, Copy)]
pub enum Message {
    Score = 1,
    Level = 2,
    GameOver = 4,
    Won = 8,
    Ready = 16,
    Help = 32,
    Screen = 64,
}

#[derive(Clone, Debug)]
pub struct Printer {
    waiting: u8,
    /// The number of the message in hand, or zero.
    message: u8,
    /// How far it has got in [`OPENINGS`], and then in the line or the screen.
    opening_at: u8,
    column: u8,
    row: u8,
    owes_line_feed: bool,
    /// Whether it is in the middle of one of the run's own lines.
    #[cfg(feature = "script")]
    is_relaying: bool,
    line: Line,
}

impl Printer {
    pub const IDLE: Self = Self {
        waiting: 0,
        message: 0,
        opening_at: 0,
        column: 0,
        row: 0,
        owes_line_feed: false,
        #[cfg(feature = "script")]
        is_relaying: false,
        line: Line::EMPTY,
    };

    pub fn say(&mut self, message: Message) {
        if SERIAL {
            self.waiting |= message as u8;
        }
    }

    #[inline(never)]
    pub fn next_byte(
        &mut self,
        game: &Game<impl Games>,
        run: &impl Engine,
        screen: &impl AsText,
    ) -> Option<u8> {
        if core::mem::take(&mut self.owes_line_feed) {
            return Some(b'\n');
        }
        if self.message == 0 {
            if self.waiting == 0 {
                return None;
            }
            self.begin(game, run);
        }
        if let byte @ Some(_) = self.opening() {
            self.opening_at += 1;
            return byte;
        }
        let is_screen = self.message == Message::Screen as u8;
        let byte = if is_screen {
            screen.character(self.column, self.row)
        } else {
            self.line.text().get(usize::from(self.column)).copied()
        };
        self.column += 1;
        if byte.is_some() {
            return byte;
        }
        self.column = 0;
        self.row += 1;
        if !is_screen || screen.character(0, self.row).is_none() {
            self.message = 0;
        }
        self.owes_line_feed = true;
        Some(b'\r')
    }

    fn opening(&self) -> Option<u8> {
        OPENINGS.get(self.opening_at.into()).filter(|&byte| byte != b'\n')
    }

    #[inline(never)]
    fn begin(&mut self, game: &Game<impl Games>, run: &impl Engine) {
        (self.message, self.opening_at, self.row) = (1, 0, 0);
        while self.waiting & self.message == 0 {
            if self.opening().is_none() {
                self.message <<= 1;
            }
            self.opening_at += 1;
        }
        self.waiting -= self.message;
        self.line.clear();
        if CLASSICS && self.message == Message::Level as u8 {
            self.line.number(u32::from(run.tally().speed) + 1);
        } else if self.message == Message::Ready as u8 {
            self.line.title(game);
        } else if self.message < Message::Ready as u8 {
            self.line.number(run.result());
        }
    }
}

/// A run's own lines go between the messages, and before all that tell of the run.
#[cfg(feature = "script")]
impl Printer {
    pub fn is_open_to_run(&self) -> bool {
        let is_free = self.message == 0 && !self.owes_line_feed;
        self.is_relaying || (is_free && self.waiting < Message::Ready as u8)
    }

    #[cfg(feature = "pixels")]
    pub fn next_row(&self) -> Option<u8> {
        let is_next = self.waiting & Message::Screen as u8 != 0;
        if self.message == Message::Screen as u8 { Some(self.row) } else { is_next.then_some(0) }
    }

    pub fn is_relaying(&self) -> bool {
        self.is_relaying
    }

    /// What to send for the run's next byte. A line that cannot go on is ended.
    pub fn relay(&mut self, byte: Option<u8>, may_go_on: bool) -> Option<u8> {
        let byte = byte.or((self.is_relaying && !may_go_on).then_some(b'\n'))?;
        self.owes_line_feed = byte == b'\n';
        self.is_relaying = byte != b'\n';
        Some(if self.is_relaying { byte } else { b'\r' })
    }
}
