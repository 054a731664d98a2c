//! What a controller needs: keys out, and the game's news in.

use dotcade_core::input::Key;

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

impl<P: Port> Talk<'_, P> {
    /// Taps a key. None is sent as `d`, which a board that has just been reset takes as "write a page".
    pub async fn press(&mut self, key: Key) -> Result<(), PortError> {
        self.send(match key {
            Key::Up => b"2",
            Key::Down => b"8",
            Key::Left => b"4",
            Key::Right => b"6",
            Key::Button => b"5",
            Key::Pause => b"p",
            Key::Menu => b"0",
        })
        .await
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
