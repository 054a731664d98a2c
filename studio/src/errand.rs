//! Work that takes too long for the page's own thread.

use dotcade_core::{
    input::Controls,
    run::Engine,
    screen::Display,
    variant::{Head, Variant},
};
use dotcade_judge::Verdict;
use dotcade_share::{
    link, picture,
    replay::{Replay, TooLong},
};
use serde::{Deserialize, Serialize};

/// A piece of such work, in a form that can go to another thread.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Errand(Work);

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Work {
    Judge { engine: u8, body: Vec<u8>, display: u8, controls: u8 },
    Gif(Packed),
    Score(Packed),
}

/// A replay, which may be too long for a link.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Packed {
    game: String,
    run: Vec<u8>,
}

impl Packed {
    fn of(replay: &Replay) -> Result<Self, TooLong> {
        Ok(Self { game: link::code(&replay.variant), run: replay.run_bytes()? })
    }

    fn replay(self) -> Replay {
        let game = link::open(&self.game).ok();
        game.and_then(|it| Replay::from_run_bytes(it, &self.run)).expect("this release wrote both")
    }
}

/// What comes back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    /// The fairness check's.
    Verdict(Verdict),
    /// So many percent of a GIF are made.
    Progress(u8),
    /// What a run came to, as its player saw it.
    Score(u32),
}

impl Errand {
    /// To check whether a classic is fair.
    pub fn judge(game: &Variant, display: Display, controls: Controls) -> Self {
        let (engine, body) = (game.head.engine, game.body().into());
        Self(Work::Judge { engine, body, display: display as u8, controls: controls as u8 })
    }

    /// To make a GIF of a run.
    pub fn gif(replay: &Replay) -> Result<Self, TooLong> {
        Ok(Self(Work::Gif(Packed::of(replay)?)))
    }

    /// To play a run again for its score.
    pub fn score(replay: &Replay) -> Result<Self, TooLong> {
        Ok(Self(Work::Score(Packed::of(replay)?)))
    }

    /// Does it, and tells `answer` of its progress or its result. A GIF is given apart, as it may be huge.
    pub fn run(self, mut answer: impl FnMut(Answer)) -> Option<Vec<u8>> {
        match self.0 {
            Work::Judge { engine, body, display, controls } => {
                let game = Variant::new(Head { engine, ..Head::default() }, &body);
                let (display, controls) =
                    (Display::from_byte(display), Controls::from_byte(controls));
                answer(Answer::Verdict(Verdict::of(&game, display, controls)));
            }
            Work::Gif(run) => {
                return Some(picture::gif(&run.replay(), |percent| {
                    answer(Answer::Progress(percent))
                }));
            }
            Work::Score(run) => answer(Answer::Score(run.replay().rerun().run().result())),
        }
        None
    }
}
