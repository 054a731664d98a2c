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
        let mut printed = String::new();
        let mistake =
            self.play(1000 * u64::from(seconds), |letter| printed.push(letter.into())).err();
        Outcome { printed, mistake }
    }

    /// As [`Self::run`], in milliseconds, handing over each character as it is printed.
    pub fn play(&self, mut ms: u64, mut print: impl FnMut(u8)) -> Result<(), Mistake> {
        let (code, mut session) = (self.program.as_slice(), Session::IDLE);
        session.start(code, self.heading.screens[0].geometry(), SEED);
        loop {
            while session.is_busy() {
                match session.work(code) {
                    Some(Request::Print(letter)) => print(letter),
                    Some(Request::End { .. }) => return Ok(()),
                    Some(Request::Fail(cause)) => {
                        return Err(stopped(&self.text, cause, session.line(code)));
                    }
                    Some(Request::Play(_) | Request::Music(_) | Request::Hurt) | None => {}
                }
            }
            let Some(left) = ms.checked_sub(session.next_work().into()) else { return Ok(()) };
            session.elapse(session.next_work());
            ms = left;
        }
    }
}
