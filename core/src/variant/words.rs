//! The words that a variant puts on screen.

/// The most characters in a title.
pub const TITLE_SIZE: usize = 16;

/// A piece of text. Its number is its offset among the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Words {
    /// The game's name.
    Title = 0,
    /// Shown after the last life.
    GameOver = 16,
    /// Shown after a win.
    Win = 32,
    /// The first ship's name.
    Ship = 48,
    /// The second ship's name.
    OtherShip = 56,
}

impl Words {
    /// Every piece.
    pub const ALL: [Self; 5] =
        [Self::Title, Self::GameOver, Self::Win, Self::Ship, Self::OtherShip];

    /// Its name in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::GameOver => "game_over",
            Self::Win => "win",
            Self::Ship => "ship",
            Self::OtherShip => "other_ship",
        }
    }

    /// The most characters that it can have.
    pub fn limit(self) -> usize {
        if matches!(self, Self::Ship | Self::OtherShip) { 8 } else { 16 }
    }
}

/// Whether every 16x2 shows this character alike. Their two ROMs disagree on `\` and from `~` up.
pub fn is_showable(character: char) -> bool {
    (' '..='}').contains(&character) && character != '\\'
}
