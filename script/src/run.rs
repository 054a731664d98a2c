//! Runs a script with no keys and no display, for what it prints.

use dotcade_core::engines::script::{Request, Session};

use crate::{Mistake, Script, stopped};

/// Whatever a script prints is the same each time.
const SEED: u32 = 0;

/// How a run went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// All that it printed.
    pub printed: String,
    /// What stopped it, if anything did.
    pub mistake: Option<Mistake>,
}

impl Script {
    /// Plays it until it ends, or for `seconds` of game time.
    pub fn run(&self, seconds: u32) -> Outcome {
        let (code, mut session) = (self.program.as_slice(), Session::IDLE);
        let (mut printed, mut ms) = (String::new(), 1000 * u64::from(seconds));
        session.start(code, self.heading.screens[0].geometry(), SEED);
        let mistake = loop {
            if session.is_busy() {
                match session.work(code) {
                    Some(Request::Print(letter)) => printed.push(letter.into()),
                    Some(Request::End { .. }) => break None,
                    Some(Request::Fail(cause)) => {
                        break Some(stopped(&self.text, cause, session.line(code)));
                    }
                    Some(Request::Play(_) | Request::Music(_) | Request::Hurt) | None => {}
                }
            } else if let Some(left) = ms.checked_sub(session.next_work().into()) {
                session.elapse(session.next_work());
                ms = left;
            } else {
                break None;
            }
        };
        Outcome { printed, mistake }
    }
}
