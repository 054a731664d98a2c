//! Changing the hardware, and the runs and challenges that need their own.

use dotcade_core::{Phase, run::Setup};
use dotcade_desk::message::Hardware;
use dotcade_share::replay::Replay;

use super::{session::Session, state::Player};

/// A friend's run to watch or to beat.
pub struct Challenge {
    pub replay: Replay,
    /// From playing the run again.
    pub score: u32,
    /// While this is there, the score is not known.
    #[cfg(feature = "script")]
    pub reckoning: Option<super::reckoning::Reckoning>,
}

impl Player {
    #[cfg(feature = "script")]
    pub fn take_challenge(&self, replay: &Replay) -> Challenge {
        Challenge {
            replay: replay.clone(),
            score: 0,
            reckoning: Some(self.begin_reckoning(replay)),
        }
    }

    /// It is played on the session's own kind of console, so that the download holds one engine.
    #[cfg(not(feature = "script"))]
    pub fn take_challenge(&mut self, replay: &Replay) -> Challenge {
        self.session.watch(replay.tape.clone());
        self.session.advance(replay.tape.length_ms());
        let score = self.session.console.run().score();
        Challenge { replay: replay.clone(), score }
    }

    /// A run cannot go on with other hardware or at another pace, so it waits for its own.
    pub fn use_hardware(&mut self, hardware: Hardware) {
        #[cfg(feature = "script")]
        let hardware = Hardware { display: self.fitting(hardware.display), ..hardware };
        self.desk.hardware = hardware;
        let conditions = self.conditions();
        if conditions != self.session.conditions {
            let next = match self.parked.iter().position(|run| run.conditions == conditions) {
                Some(place) => self.parked.swap_remove(place),
                None => Session::new(&self.session.variant, conditions, &self.storage),
            };
            let mut old = self.take_up(next);
            if old.is_under_way() {
                old.console.pause();
                self.parked.push(old);
            }
        }
        self.show_desk();
    }

    /// The friend's run, while the desk has the hardware for it.
    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref().filter(|it| self.hardware_for(it.replay.tape.setup()).is_none())
    }

    /// The hardware that a run or the challenge waits for.
    pub fn awaited(&self) -> Option<Hardware> {
        let at_this_pace =
            |run: &&Session| run.conditions.slow_motion == self.preferences.slow_motion;
        let run = self.parked.iter().find(at_this_pace).map(|run| *run.console.setup());
        self.hardware_for(run.or(self.challenge.as_ref().map(|it| it.replay.tape.setup()))?)
    }

    /// Nothing, if the desk has it already.
    fn hardware_for(&self, setup: Setup) -> Option<Hardware> {
        let gear = self.desk.hardware.gear.giving(setup.controls);
        Some(Hardware { display: setup.display, gear }).filter(|&it| it != self.desk.hardware)
    }

    pub fn go_back(&mut self) {
        self.awaited().inspect(|&hardware| self.use_hardware(hardware));
    }

    pub fn watch(&mut self) {
        self.reset();
        if let Some(challenge) = &self.challenge {
            self.session.watch(challenge.replay.tape.clone());
        }
    }

    /// Each run of a challenge starts as the friend's did, with no questions asked.
    pub fn keep_to_challenge(&mut self) {
        let Some(setup) = self.challenge().map(|it| it.replay.tape.setup()) else { return };
        let console = &mut self.session.console;
        match console.phase() {
            Phase::ChoosingShip { .. } | Phase::ChoosingDifficulty => console.challenge(setup),
            Phase::Playing if *console.setup() != setup => console.challenge(setup),
            _ => {}
        }
    }
}
