//! What a controller needs: keys out, and the game's news in.

use std::time::Duration;

use dotcade_core::{
    input::{Key, Keys},
    serial::{KEEP_DOWN, KEEP_DOWN_MS},
};

use super::Talk;
use crate::port::{Port, PortError};

/// A line that tells how the game goes, with what follows its opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News<'a> {
    /// The title of the game that waits to be played.
    Ready(&'a str),
    /// The score so far.
    Score(&'a str),
    /// The level that has begun.
    Level(&'a str),
    /// The score of a run that was lost.
    GameOver(&'a str),
    /// The score of a run that was won.
    Won(&'a str),
}

impl<'a> News<'a> {
    /// The news in `line`, unless it is help, a row of the screen or noise.
    pub fn of(line: &'a str) -> Option<Self> {
        let after = |opening| line.strip_prefix(opening);
        (after("SCORE ").map(Self::Score))
            .or_else(|| after("LEVEL ").map(Self::Level))
            .or_else(|| after("GAME OVER ").map(Self::GameOver))
            .or_else(|| after("WON ").map(Self::Won))
            // A row of the 16x2 can start the same way, but it is padded with spaces.
            .filter(|_| line.ends_with(|last: char| last.is_ascii_digit()))
            // A reset can leave a stray byte before the greeting.
            .or_else(|| line.split_once("READY ").map(|(_, title)| Self::Ready(title)))
    }
}

/// None is sent as `d`, which a board that has just been reset takes as "write a page".
const LETTERS: [(Key, u8); 7] = [
    (Key::Up, b'2'),
    (Key::Down, b'8'),
    (Key::Left, b'4'),
    (Key::Right, b'6'),
    (Key::Button, b'5'),
    (Key::Pause, b'p'),
    (Key::Menu, b'0'),
];
/// One reminder can be lost, and the next one late, before the board lets go.
const REMINDER: Duration = Duration::from_millis(KEEP_DOWN_MS as u64 / 3);

impl<P: Port> Talk<'_, P> {
    /// Says which keys are down now. To firmware that knows no releases, each press is a tap.
    pub async fn hold(&mut self, keys: Keys) -> Result<(), PortError> {
        let before = std::mem::replace(&mut self.down, keys);
        let pressed = LETTERS.into_iter().filter(|&(key, _)| keys.has(key) && !before.has(key));
        let mut bytes = vec![KEEP_DOWN + keys.without(Key::Pause).without(Key::Menu).0];
        bytes.extend(pressed.map(|(_, letter)| letter));
        self.remind_at = self.port.now() + REMINDER;
        self.send(&bytes).await
    }

    /// The keys that are down, if any are, and how soon [`Self::hold`] has to say so again.
    pub fn reminder(&self) -> Option<(Keys, Duration)> {
        let wait = self.remind_at.saturating_sub(self.port.now());
        (self.down != Keys::NONE).then_some((self.down, wait))
    }
}

#[cfg(test)]
mod tests {
    use super::News;

    #[test]
    fn only_the_games_own_lines_are_news() {
        for (line, news) in [
            ("xREADY Snake", Some(News::Ready("Snake"))),
            ("SCORE 12", Some(News::Score("12"))),
            ("LEVEL 2", Some(News::Level("2"))),
            ("GAME OVER 0", Some(News::GameOver("0"))),
            ("WON 398", Some(News::Won("398"))),
            ("GAME OVER       ", None),
            ("KEYS w a s d or 2 4 8 6", None),
        ] {
            assert_eq!(News::of(line), news, "{line}");
        }
    }
}
