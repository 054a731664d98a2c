//! How one phase leads to the next.

use super::{ANIMATION, Console, Phase};
use crate::{
    Cartridge, FULL,
    records::{self, Record, Records},
    run::{Moment, Setup},
    serial::Message,
    sound::Effect,
    variant::{Difficulty, Engine, Tune},
};

impl<C: Cartridge, R: Records> Console<C, R> {
    #[inline(never)]
    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.beat = 0;
        self.forget_hold();
        self.time_beat();
    }

    /// Goes on to the next frame of whatever moves outside a run.
    pub(super) fn animate(&mut self) {
        if FULL && self.phase == Phase::Contrast {
            return self.sweep_contrast();
        }
        self.beat = self.beat.wrapping_add(1);
        self.time_beat();
        if self.phase == Phase::Ending && !self.timers.is_running(ANIMATION) {
            self.enter(Phase::Over);
        }
    }

    #[inline(never)]
    fn time_beat(&mut self) {
        let ms = match self.phase {
            Phase::ChoosingShip => self.game.rules().bob_ms(),
            Phase::Ending => self.show_beat().ms(),
            _ => 0,
        };
        self.timers.set(ANIMATION, ms);
        self.needs_redraw = true;
    }

    #[inline(never)]
    pub(super) fn go_home(&mut self) {
        if self.game.games() > 1 { self.enter(Phase::Menu) } else { self.show_title() }
    }

    #[inline(never)]
    fn show_title(&mut self) {
        self.setup.difficulty = self.game.rules().difficulty();
        self.setup.other_ship = false;
        self.load_record();
        self.enter(Phase::Title);
    }

    /// Asks the variant's next question from `first` on, or starts the run if there is none.
    #[inline(never)]
    pub(super) fn ask_from(&mut self, first: Phase) {
        let rules = self.game.rules();
        if first == Phase::ChoosingShip && rules.choose_ship() && rules.engine() == Engine::Lanes {
            self.enter(Phase::ChoosingShip);
        } else if first != Phase::Playing && rules.choose_difficulty() {
            self.enter(Phase::ChoosingDifficulty);
        } else {
            self.setup.seed = self.seeds.bits() ^ u32::from(self.uptime_ms);
            self.start_run();
        }
    }

    /// Goes straight into a run that was set up elsewhere, as for a replay or a challenge.
    pub fn begin(&mut self, setup: Setup) {
        self.setup = setup;
        self.start_run();
    }

    fn start_run(&mut self) {
        self.records.note(Moment::Began(self.setup));
        self.run.start(&self.game, &self.setup);
        self.enter(Phase::Playing);
        self.play_tune(Tune::Start);
    }

    /// Steps through whatever is being chosen.
    #[inline(never)]
    pub(super) fn move_on(&mut self, back: bool) {
        let step = |value, count| next_of(value, count, back);
        match self.phase {
            Phase::Menu => self.game.select(step(self.game.slot(), self.game.games())),
            Phase::Settings => self.beat ^= 1,
            Phase::ChoosingShip => self.setup.other_ship = !self.setup.other_ship,
            Phase::ChoosingDifficulty => {
                self.setup.difficulty = Difficulty::from_byte(step(self.setup.difficulty as u8, 3));
            }
            _ => {
                let letter = &mut self.record.name[usize::from(self.beat)];
                *letter = b'A' + step(*letter - b'A', 26);
            }
        }
        self.needs_redraw = true;
        self.play_effect(Effect::CLICK);
    }

    #[inline(never)]
    pub(super) fn confirm(&mut self) {
        self.play_effect(Effect::CLICK);
        match self.phase {
            Phase::Menu => {
                self.printer.say(Message::Ready);
                self.show_title();
            }
            Phase::Settings => self.leave_settings(),
            Phase::ChoosingShip => self.ask_from(Phase::ChoosingDifficulty),
            Phase::ChoosingDifficulty => self.ask_from(Phase::Playing),
            _ if self.beat < 2 => self.animate(),
            _ => {
                self.records.save(self.record_key, self.record);
                self.enter(Phase::Title);
            }
        }
    }

    #[inline(never)]
    pub(super) fn end_run(&mut self) {
        self.load_record();
        self.is_new_record = self.run.score() > self.record.score;
        if self.is_new_record {
            // Saved now, since the power may go before a name is entered.
            self.record = Record { score: self.run.score(), name: Record::NAMELESS };
            self.records.save(self.record_key, self.record);
        }
        let won = self.run.is_won();
        self.printer.say(if won { Message::Won } else { Message::GameOver });
        self.play_tune(if won { Tune::Win } else { Tune::GameOver });
        self.enter(Phase::Ending);
    }

    /// A press in the first instant was meant for the game, and must not skip anything.
    pub(super) fn skip_show(&mut self) {
        if self.beat > 0 {
            self.enter(Phase::Over);
        }
    }

    #[inline(never)]
    pub(super) fn leave_score(&mut self) {
        if FULL && self.is_new_record && self.game.rules().name_entry() {
            self.record.name = *b"AAA";
            self.enter(Phase::Naming);
        } else {
            self.ask_from(Phase::ChoosingShip);
        }
    }

    #[inline(never)]
    fn load_record(&mut self) {
        if FULL {
            self.record_key = records::key(&self.game, &self.setup);
        }
        self.record = self.records.load(self.record_key);
    }
}

/// The value after or before `value` in a ring of `count`.
#[inline(never)]
fn next_of(value: u8, count: u8, back: bool) -> u8 {
    (value + if back { count - 1 } else { 1 }) % count
}
