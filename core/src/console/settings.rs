//! What a control that is held at power-on leads to: the contrast, and clearing the records.
//!
//! A miswired control looks held too, and can make any press that a hand can. So nothing is kept until
//! five prompts have been followed, each in time: hands off, hold, and so on. Each lasts longer than the
//! last, so that no steady rhythm fits. One slip ends it until the next power-on, and whoever obeys
//! with a button that is the wrong way round slips at once.

use core::ops::RangeInclusive;

use super::{Console, Phase};
use crate::{
    Games,
    features::CONTRAST,
    input::Keys,
    records::Records,
    run::{Engine, Observer},
};

/// The values of Vop between which every module that we know of is readable. Over 90 harms the glass.
const SWEEP: RangeInclusive<u8> = 30..=90;
/// A control that was touched by accident is let go before anything changes.
const SWEEP_AFTER_MS: u16 = 1000;
const SWEEP_STEP_MS: u16 = 200;
/// After twice round the sweep, the control is taken to be stuck.
const MOST_STEPS: u8 = 2 * (*SWEEP.end() - *SWEEP.start() + 1);
const SETTLING_MS: u16 = 1000;

/// Each prompt is two steps: the time to obey it, and then the time to keep to it.
const PROMPTS: u8 = 5;
const LAST_STEP: u8 = 2 * PROMPTS - 1;
const OBEY_MS: u16 = 1200;
/// A power of two, which spares an AVR the multiplication.
const KEEP_MS_PER_STEP: u16 = 512;
// What a step is, modulo four.
const AWAITS_REST: u8 = 0;
const AWAITS_HOLD: u8 = 2;

pub(super) fn asks_to_hold(step: u8) -> bool {
    step % 4 >= AWAITS_HOLD
}

#[derive(Clone, Debug)]
pub(super) struct Contrast {
    now: u8,
    /// What it goes back to after a trial.
    kept: u8,
    is_unsaved: bool,
}

impl Contrast {
    pub const UNSET: Self = Self { now: 0, kept: 0, is_unsaved: false };

    pub fn restore(&mut self) {
        self.try_out(self.kept);
    }

    fn try_out(&mut self, contrast: u8) {
        if CONTRAST {
            self.now = contrast;
        }
    }

    fn is_on_trial(&self) -> bool {
        CONTRAST && self.now != self.kept
    }

    #[cfg_attr(feature = "contrast", inline(never))]
    fn keep(&mut self) {
        if self.is_on_trial() {
            (self.kept, self.is_unsaved) = (self.now, true);
        }
    }
}

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    /// Takes the contrast that the rig gives, or the one that was saved on the board.
    pub fn set_contrast(&mut self, contrast: u8) {
        self.contrast.kept = contrast.min(*SWEEP.end());
        self.contrast.restore();
    }

    /// The Vop that a Nokia should have now.
    pub fn contrast(&self) -> u8 {
        self.contrast.now
    }

    /// A contrast that has been chosen since the last call, for the host to save.
    pub fn take_chosen_contrast(&mut self) -> Option<u8> {
        core::mem::take(&mut self.contrast.is_unsaved).then_some(self.contrast.kept)
    }

    /// Takes the place of the first [`Self::set_keys`], for keys that were down at power-on.
    pub fn open_settings(&mut self, held: Keys) {
        self.keys = held;
        self.enter(Phase::Contrast { steps: 0 });
    }

    /// Shows a fixed picture and ignores the rig's keys, for someone who is checking the wires.
    pub fn show_test_picture(&mut self, contrast: u8) {
        self.contrast.try_out(contrast.min(*SWEEP.end()));
        self.enter(Phase::TestPicture);
    }

    /// Goes back from the test picture, if it is on show, and perhaps chooses its contrast.
    pub fn hide_test_picture(&mut self, keeps_contrast: bool) {
        if self.phase == Phase::TestPicture {
            if keeps_contrast {
                self.contrast.keep();
            }
            self.go_home();
        }
    }

    /// The last of the rig's keys has gone up.
    pub(super) fn hands_off(&mut self) {
        match self.phase {
            Phase::Contrast { .. } => self.enter(Phase::Settling),
            Phase::Saving { step } => {
                self.next_step_if(step % 4 == AWAITS_REST);
            }
            _ => {}
        }
    }

    /// A key has been pressed outside the menu. One from the serial line gets past a stuck control.
    pub(super) fn hands_on(&mut self) {
        match self.phase {
            _ if self.keys == Keys::NONE => self.go_home(),
            Phase::Settling => self.enter(Phase::Contrast { steps: 0 }),
            Phase::Saving { step } => {
                self.next_step_if(step % 4 == AWAITS_HOLD);
            }
            _ => self.go_home(),
        }
    }

    /// Starts the prompts, if the menu's answer leaves anything to keep.
    pub(super) fn answer_settings(&mut self, clears: bool) {
        // An answer from the serial line has no release to wait for.
        let step = u8::from(self.keys == Keys::NONE);
        self.will_clear_records = clears;
        if clears || self.contrast.is_on_trial() {
            self.enter(Phase::Saving { step });
        } else {
            self.go_home();
        }
    }

    #[inline(never)]
    fn next_step_if(&mut self, has_obeyed: bool) {
        match self.phase {
            Phase::Saving { step } if has_obeyed => self.enter(Phase::Saving { step: step + 1 }),
            _ => self.go_home(),
        }
    }

    pub(super) fn settings_ms(&self) -> u16 {
        match self.phase {
            Phase::Contrast { steps: 0 } => SWEEP_AFTER_MS,
            Phase::Contrast { .. } => SWEEP_STEP_MS,
            Phase::Settling => SETTLING_MS,
            Phase::Saving { step } => {
                if step % 2 == 0 {
                    OBEY_MS
                } else {
                    KEEP_MS_PER_STEP * u16::from(step)
                }
            }
            _ => 0,
        }
    }

    pub(super) fn settings_time_is_up(&mut self) {
        match self.phase {
            Phase::Contrast { steps: MOST_STEPS } => self.go_home(),
            Phase::Contrast { steps } => {
                if self.setup.display.has_soft_contrast() {
                    let next = self.contrast.now + 1;
                    self.contrast.now = if SWEEP.contains(&next) { next } else { *SWEEP.start() };
                }
                self.enter(Phase::Contrast { steps: steps + 1 });
            }
            Phase::Settling => self.enter(Phase::Settings { clears: false }),
            Phase::Saving { step } => {
                if step == LAST_STEP {
                    self.contrast.keep();
                    if self.will_clear_records {
                        self.records.clear();
                    }
                }
                self.next_step_if(step % 2 == 1 && step != LAST_STEP);
            }
            _ => {}
        }
    }
}
