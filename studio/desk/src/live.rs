//! What the code editor and the player of scripts say to each other about a run.
//!
//! These are apart from the other messages, so that the player of classics carries none of them.

use dotcade_core::variant::{Head, TITLE_SIZE, Variant};
use serde::{Deserialize, Serialize};

/// From the studio: a script that has been edited. It comes compiled, so that a keystroke compiles it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edited {
    engine: u8,
    title: [u8; TITLE_SIZE],
    author: String,
    how_to_play: String,
    text: String,
    program: Vec<u8>,
}

impl From<&Variant> for Edited {
    fn from(game: &Variant) -> Self {
        let Head { engine, title, author, how_to_play } = game.head.clone();
        let (text, program) = (game.text.clone(), game.body().into());
        Self { engine, title, author, how_to_play, text, program }
    }
}

impl From<Edited> for Variant {
    fn from(Edited { engine, title, author, how_to_play, text, program }: Edited) -> Self {
        let mut game = Self::new(Head { engine, title, author, how_to_play }, &program);
        game.text = text;
        game
    }
}

/// From the studio.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToRun {
    /// Pauses a run that is moving, and sets any other going.
    PlayOrPause,
    /// Starts a new one.
    Restart,
    /// Pauses at this frame.
    GoTo(u32),
    /// Pauses this many frames on from the present one.
    Step(i8),
}

/// What a run is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    /// There has been none yet.
    #[default]
    Waiting,
    /// It is moving.
    Running,
    /// It stands at a frame.
    Paused,
    /// It was won, lost or stopped.
    Over,
}

/// From the player, while Remix is open: the run at its present moment.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// What it is doing.
    pub pace: Pace,
    /// The present frame, from 0.
    pub frame: u32,
    /// The last one that is known.
    pub last_frame: u32,
    /// The latest of what it has printed.
    pub printed: String,
    /// Each name, and its value.
    pub variables: Vec<(String, String)>,
    /// A row of the fields' names, and one for each actor.
    pub actors: Vec<Vec<String>>,
    /// The mistake that stopped it: its line, and words that give the values there.
    pub stop: Option<(usize, String)>,
    /// The most bytes of its own that it has had in use.
    pub memory: u16,
    /// Its share of an Uno's busiest second.
    pub percent_busy: u32,
    /// Whether the picture needs more than a 16x2's eight glyphs.
    pub lacks_glyphs: bool,
    /// What to say of a text that cannot be read where it stands, or that hides the score.
    pub misplaced_text: Option<String>,
}
