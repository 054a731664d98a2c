//! A run that does work of its own, which a board cannot always finish at once.

use super::{Console, Phase};
use crate::{
    Games,
    input::Keys,
    records::Records,
    run::{Engine, Observer},
};

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    /// Whether the run has work left, which on a host it never has. Until [`Self::work`] has done
    /// that, game time stands still and the run's keys wait. All else goes on.
    #[inline(never)]
    pub fn is_busy(&self) -> bool {
        self.run.is_busy() && matches!(self.phase, Phase::Playing | Phase::Paused)
    }

    /// Does about 3 ms of that work.
    pub fn work(&mut self) {
        (0..2_u8).for_each(|_| self.run.work(&self.game));
        self.follow_run();
        self.tell_releases();
        while self.phase == Phase::Playing
            && !self.run.is_busy()
            && let Some(key) = self.untold.first()
        {
            self.untold = self.untold.without(key);
            self.play_key(key, self.setup.controls);
            self.tell_releases();
        }
    }

    /// A run can sound, score and even end in its first instant.
    pub(super) fn follow_start(&mut self) {
        self.untold = Keys::NONE;
        if self.tells_releases() {
            self.follow_run();
        }
    }
}

#[cfg(feature = "host")]
impl<G: Games, R: Records, O: Observer> Console<G, R, O> {
    /// Plays on from a copy of a run that was in play.
    pub fn take_up(&mut self, setup: crate::run::Setup, run: crate::engines::Run) {
        (self.setup, self.run, self.unreleased) = (setup, run, Keys::NONE);
        (self.timers, self.sound) = (crate::timers::Timers::STOPPED, crate::sound::Sound::SILENT);
        self.enter(Phase::Playing);
        self.play_on();
    }

    /// Exactly what the latest run has printed since the last call.
    pub fn take_printed(&mut self) -> alloc::vec::Vec<u8> {
        self.run.take_printed()
    }
}
