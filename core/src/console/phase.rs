//! Where the console is in its life cycle.

/// What the console is doing, with all that only that needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Choosing among a cartridge's games.
    Menu,
    /// On a game's title screen.
    Title,
    /// Choosing a ship.
    ChoosingShip {
        /// Which of its two pictures is on show.
        second_frame: bool,
    },
    /// Choosing a difficulty.
    ChoosingDifficulty,
    /// In a run.
    Playing,
    /// In a run that stands still.
    Paused,
    /// Showing the crash or the win that ended a run.
    Ending {
        /// How many pictures of the show have passed.
        picture: u8,
    },
    /// Showing the score.
    Over,
    /// Taking the name for a record.
    Naming {
        /// The letter that is being chosen, from 0.
        letter: u8,
    },
    /// Sweeping the contrast until the control that was held at power-on is let go.
    Contrast {
        /// How long it has gone on.
        steps: u8,
    },
    /// Waiting to see that the control stays let go.
    Settling,
    /// Asking whether to clear the records.
    Settings {
        /// The answer on show.
        clears: bool,
    },
    /// Giving the prompts that must be followed before the settings are kept.
    Saving {
        /// How far they have come. Each takes two steps.
        step: u8,
    },
    /// Showing the test picture.
    TestPicture,
}
