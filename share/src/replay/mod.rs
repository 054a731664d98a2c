//! Runs to keep and pass on. A replay holds what the player did, and never what came of it.

mod bits;
mod code;
mod playback;
#[cfg(feature = "script")]
mod timeline;

use dotcade_core::{
    Console,
    run::{Action, Moment, Observer, Setup},
    variant::Variant,
};
pub use playback::Playback;
#[cfg(feature = "script")]
pub use timeline::{Timeline, frame_at, ms_of_frame};

/// The longest run that a replay holds.
pub const LENGTH_LIMIT_MS: u32 = 60 * 60 * 1000;
/// The most moves that a replay holds.
pub const MOVE_LIMIT: usize = 10_000;
/// A host whose clock moves in whole ticks of this length gets the shortest codes.
pub const TICK_MS: u16 = 10;

/// A run is past the limits of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the run is too long for a link, which holds an hour, 10,000 moves and 16,000 characters")]
pub struct TooLong;

/// An action, and how far into the run it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Move {
    at_ms: u32,
    action: Action,
}

/// All that decides a run, apart from its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tape {
    setup: Setup,
    moves: Vec<Move>,
    length_ms: u32,
}

impl Tape {
    /// A run in which nothing has happened yet.
    pub fn new(setup: Setup) -> Self {
        Self { setup, moves: Vec::new(), length_ms: 0 }
    }

    /// Takes what an [`Observer`] hears. A new run wipes the tape.
    pub fn note(&mut self, moment: Moment) {
        match moment {
            Moment::Began(setup) => *self = Self::new(setup),
            _ if self.is_too_long() => {}
            Moment::Passed(ms) => self.length_ms += u32::from(ms),
            Moment::Acted(action) => self.moves.push(Move { at_ms: self.length_ms, action }),
        }
    }

    /// What the run began with.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// How long the run lasted, without its pauses.
    pub fn length_ms(&self) -> u32 {
        self.length_ms
    }

    fn is_too_long(&self) -> bool {
        self.length_ms > LENGTH_LIMIT_MS || self.moves.len() > MOVE_LIMIT
    }
}

/// Tapes the latest run.
#[derive(Clone, Debug, Default)]
pub struct Recorder(pub Option<Tape>);

impl Observer for Recorder {
    fn note(&mut self, _slot: u8, moment: Moment) {
        match (&mut self.0, moment) {
            (Some(tape), _) => tape.note(moment),
            (None, Moment::Began(setup)) => self.0 = Some(Tape::new(setup)),
            (None, _) => {}
        }
    }
}

/// One run of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The game.
    pub variant: Variant,
    /// The run.
    pub tape: Tape,
    /// Whether the player had the game slowed down.
    pub slow_motion: bool,
}

impl Replay {
    /// The run that began with `setup`, and of which these `moments` followed.
    pub fn of(variant: &Variant, setup: Setup, moments: &[Moment]) -> Self {
        let mut tape = Tape::new(setup);
        moments.iter().for_each(|&moment| tape.note(moment));
        Self { variant: variant.clone(), tape, slow_motion: false }
    }

    /// A console at the first instant of the run, and what plays the rest on it.
    pub fn start(&self) -> (Console<&Variant, ()>, Playback) {
        let mut console = Console::new(&self.variant, ());
        let playback = Playback::begin(self.tape.clone(), &mut console);
        (console, playback)
    }

    /// Plays the run again, and gives the console as its last instant leaves it.
    pub fn rerun(&self) -> Console<&Variant, ()> {
        let (mut console, mut playback) = self.start();
        playback.advance(&mut console, self.tape.length_ms);
        console
    }
}
