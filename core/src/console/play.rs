//! A run, from its start to its end.

use super::{Console, HASTE, PHASE, Phase};
use crate::{
    Games,
    features::{CLASSICS, MENUS, SCRIPT},
    input::{Controls, Key, Keys},
    records::{Record, Records},
    run::{Action, Engine, Event, Holding, Moment, Observer, Setup},
    serial::Message,
    sound::Effect,
    variant::{Note, Tune},
};

/// A run stands still this long, unless the player moves first.
const GET_READY_MS: u16 = 1000;
/// A held direction moves again this often, in a game that wants that.
const REPEAT_MS: u16 = 200;
/// After a run, a press counts only once the controls have been left alone this long.
pub(super) const HASTE_MS: u16 = 600;

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    /// Goes straight into a run that was set up elsewhere, as for a replay.
    pub fn begin(&mut self, setup: Setup) {
        self.challenge(setup);
        self.timers.set(PHASE, 0);
    }

    /// As [`Self::begin`], but for a person, who has the usual moment to get ready.
    pub fn challenge(&mut self, setup: Setup) {
        self.setup = setup;
        self.start_run();
    }

    /// Does what a key would have done, as when a replay is shown. Only a run in play takes it.
    #[inline(never)]
    pub fn act(&mut self, action: Action) {
        if self.phase == Phase::Playing && !self.run.is_busy() {
            self.timers.set(PHASE, 0);
            self.observer.note(self.game.slot(), Moment::Acted(action));
            self.run.act(&self.game, action);
            self.follow_run();
        }
    }

    /// Pauses a run, as when the player looks away. Any key goes on with it.
    pub fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.key_tapped(Key::Pause);
        }
    }

    /// Whether game time passes: a run is in play, and the moment to get ready is over.
    #[cfg_attr(feature = "script", inline(never))]
    pub fn is_running(&self) -> bool {
        self.phase == Phase::Playing && !self.timers.is_running(PHASE) && !self.run.is_busy()
    }

    pub(super) fn start_run(&mut self) {
        self.observer.note(self.game.slot(), Moment::Began(self.setup));
        self.run = E::IDLE;
        self.run.start(&self.game, &self.setup);
        self.unreleased = Keys::NONE;
        self.enter(Phase::Playing);
        self.timers.set(PHASE, GET_READY_MS);
        self.play_tune(Tune::Start);
        #[cfg(feature = "script")]
        self.follow_start();
    }

    pub(super) fn play_for(&mut self, ms: u16) {
        self.observer.note(self.game.slot(), Moment::Passed(ms));
        self.run.elapse(&self.game, ms);
        self.follow_run();
    }

    #[inline(never)]
    pub(super) fn play_key(&mut self, key: Key, controls: Controls) {
        let action = match key {
            Key::Menu if MENUS => return,
            Key::Pause if MENUS => None,
            _ => self.run.action(&self.game, key, controls),
        };
        let Some(action) = action else { return self.enter(Phase::Paused) };
        #[cfg(feature = "script")]
        if self.run.is_busy() {
            return self.untold = self.untold.with(key);
        }
        match self.run.holding(&self.game) {
            Holding::Repeats if key != Key::Button => self.time_hold(key, REPEAT_MS),
            Holding::UntilReleased => self.unreleased = self.unreleased.with(key),
            Holding::Repeats | Holding::Nothing => {}
        }
        self.act(action);
    }

    /// Tells the run of keys that are up again. Those let go in a pause are told after it.
    pub(super) fn tell_releases(&mut self) {
        let kept = if SCRIPT { self.kept } else { Keys::NONE };
        while self.tells_releases()
            && !self.run.is_busy()
            && let Some(key) =
                Keys(self.unreleased.0 & !(self.keys.0 | self.held.0 | kept.0)).first()
        {
            self.unreleased = self.unreleased.without(key);
            if let Some(release) = Action::release_of(key) {
                self.act(release);
            }
        }
    }

    /// Sounds, reports and shows what the run has just done.
    #[inline(never)]
    pub(super) fn follow_run(&mut self) {
        if self.run.is_busy() {
            return;
        }
        let events = self.run.tally_mut().events.take();
        self.needs_redraw |= events.has(Event::Moved) || events.has(Event::Scored);
        if events.has(Event::Scored) {
            self.printer.say(Message::Score);
        }
        if events.has(Event::Over) {
            self.end_run();
        } else if CLASSICS && events.has(Event::NewLevel) {
            self.printer.say(Message::Level);
            self.play_tune(Tune::Start);
        } else if events.has(Event::Hurt) {
            self.play_effect(Effect::HURT);
        } else if CLASSICS && events.has(Event::Feat) {
            self.play_tune(Tune::Point);
        } else if CLASSICS && events.has(Event::Fired) {
            self.play_effect(Effect::SHOT);
        }
        if SCRIPT && events.has(Event::Played) {
            self.sound.load_note(Note(0));
            self.play_on();
        }
    }

    #[inline(never)]
    fn end_run(&mut self) {
        self.load_record();
        let score = self.run.tally().score;
        self.is_new_record = score > self.record.score && self.records.are_kept();
        if self.is_new_record {
            // Saved now, since the power may go before a name is entered.
            self.record = Record { score, name: Record::NAMELESS };
            self.save_record();
        }
        let won = self.run.tally().is_won();
        self.printer.say(if won { Message::Won } else { Message::GameOver });
        self.play_tune(if won { Tune::Win } else { Tune::GameOver });
        self.timers.set(HASTE, HASTE_MS);
        self.enter(if self.run.has_failed() { Phase::Over } else { Phase::Ending { picture: 0 } });
    }
}
