//! Finds the score of a friend's run of a script, a little at a time. An hour of it takes seconds.

use dotcade_share::replay::Replay;

use super::{live::STRETCH_MS, session::Session, state::Player};
use crate::timer::now;

/// So much play is quick to work out, even in a script that keeps the machine busy.
const MOMENT_MS: u32 = 50;

/// The run, as it is played again unseen.
pub struct Reckoning {
    session: Session,
    length_ms: u32,
    played_ms: u32,
}

impl Reckoning {
    pub fn percent(&self) -> u32 {
        self.played_ms * 100 / self.length_ms.max(1)
    }
}

impl Player {
    pub fn begin_reckoning(&self, replay: &Replay) -> Reckoning {
        let mut session = Session::new(&replay.variant, self.conditions(), &self.storage);
        session.watch(replay.tape.clone());
        Reckoning { session, length_ms: replay.tape.length_ms(), played_ms: 0 }
    }

    /// Tells whether there is more to do.
    pub fn reckon(&mut self) -> bool {
        let Some(challenge) = &mut self.challenge else { return false };
        let Some(it) = &mut challenge.reckoning else { return false };
        let end = now() + STRETCH_MS;
        while it.played_ms < it.length_ms && now() < end {
            let ms = MOMENT_MS.min(it.length_ms - it.played_ms);
            it.session.advance(ms);
            it.played_ms += ms;
        }
        if it.played_ms == it.length_ms {
            challenge.score = it.session.console.run().score();
            challenge.reckoning = None;
        }
        challenge.reckoning.is_some()
    }
}
