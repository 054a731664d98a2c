//! How one phase leads to the next.

use super::{Console, PHASE, Phase};
use crate::{
    Games,
    features::{CLASSICS, MENUS},
    records::Records,
    run::{Engine, Observer},
    serial::Message,
    sound::Effect,
    variant::Difficulty,
};

/// A title comes to rest after this many, so that an OLED can dim and a page can sleep.
#[cfg(feature = "script")]
const MOST_BEATS: u8 = 240;

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    #[inline(never)]
    pub(super) fn enter(&mut self, phase: Phase) {
        self.forget_hold();
        #[cfg(feature = "script")]
        (self.beat = 0);
        self.change_to(phase);
    }

    /// Another picture of the same phase, which a key that is held goes on through.
    #[inline(never)]
    pub(super) fn change_to(&mut self, phase: Phase) {
        self.phase = phase;
        self.needs_redraw = true;
        let ms = match phase {
            Phase::ChoosingShip { .. } => E::options(&self.game).side_frame_ms,
            #[cfg(feature = "script")]
            Phase::Title if self.beat < MOST_BEATS => {
                <E::Cover as crate::run::Cover>::beat_ms(&self.game)
            }
            Phase::Ending { picture } => self.show_picture(picture).ms(),
            _ if MENUS => self.settings_ms(),
            _ => 0,
        };
        self.timers.set(PHASE, ms);
    }

    /// Goes on from whatever the phase was waiting for.
    pub(super) fn time_is_up(&mut self) {
        match self.phase {
            Phase::ChoosingShip { second_frame } if MENUS && CLASSICS => {
                self.change_to(Phase::ChoosingShip { second_frame: !second_frame });
            }
            #[cfg(feature = "script")]
            Phase::Title => {
                self.beat += 1;
                self.change_to(Phase::Title);
            }
            Phase::Ending { picture } => {
                self.change_to(Phase::Ending { picture: picture + 1 });
                if !self.timers.is_running(PHASE) {
                    self.enter(Phase::Over);
                }
            }
            _ if MENUS => self.settings_time_is_up(),
            _ => {}
        }
    }

    #[inline(never)]
    pub(super) fn go_home(&mut self) {
        self.contrast.restore();
        if self.game.count() > 1 { self.enter(Phase::Menu) } else { self.show_title() }
    }

    #[inline(never)]
    fn show_title(&mut self) {
        self.setup.difficulty = E::options(&self.game).difficulty;
        self.setup.other_ship = false;
        self.load_record();
        self.enter(Phase::Title);
    }

    #[inline(never)]
    pub(super) fn ask_side(&mut self) {
        if MENUS && E::options(&self.game).asks_side {
            self.enter(Phase::ChoosingShip { second_frame: false });
        } else {
            self.ask_difficulty();
        }
    }

    #[inline(never)]
    fn ask_difficulty(&mut self) {
        if MENUS && E::options(&self.game).asks_difficulty {
            self.enter(Phase::ChoosingDifficulty);
        } else {
            self.start_fresh_run();
        }
    }

    #[inline(never)]
    fn start_fresh_run(&mut self) {
        self.setup.seed = self.seeds.bits() ^ u32::from(self.uptime_ms);
        self.start_run();
    }

    /// Steps through whatever is being chosen.
    #[inline(never)]
    pub(super) fn move_on(&mut self, back: bool) {
        match &mut self.phase {
            Phase::Menu => self.game.select(next_of(self.game.slot(), self.game.count(), back)),
            Phase::Settings { clears } => *clears = !*clears,
            Phase::ChoosingShip { .. } if CLASSICS => self.setup.other_ship ^= true,
            Phase::ChoosingDifficulty if CLASSICS => {
                let next = next_of(self.setup.difficulty as u8, 3, back);
                self.setup.difficulty = Difficulty::from_byte(next);
            }
            Phase::Naming { letter } => {
                let letter = &mut self.record.name[usize::from(*letter)];
                *letter = b'A' + next_of(*letter - b'A', 26, back);
            }
            _ => {}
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
            Phase::Settings { clears } => self.answer_settings(clears),
            Phase::ChoosingShip { .. } if CLASSICS => self.ask_difficulty(),
            Phase::ChoosingDifficulty if CLASSICS => self.start_fresh_run(),
            Phase::Naming { letter } => self.take_letter(letter),
            _ => {}
        }
    }

    #[inline(never)]
    pub(super) fn leave_score(&mut self) {
        if MENUS && self.is_new_record && E::options(&self.game).asks_name {
            self.record.name = *b"AAA";
            self.enter(Phase::Naming { letter: 0 });
        } else {
            self.ask_side();
        }
    }

    #[inline(never)]
    pub(super) fn load_record(&mut self) {
        self.record = self.records.load(self.game.slot(), &self.setup);
    }

    #[inline(never)]
    pub(super) fn save_record(&mut self) {
        self.records.save(self.game.slot(), &self.setup, self.record);
    }
}

/// The value after or before `value` in a ring of `count`.
#[inline(never)]
fn next_of(value: u8, count: u8, back: bool) -> u8 {
    (value + if back { count - 1 } else { 1 }) % count
}
