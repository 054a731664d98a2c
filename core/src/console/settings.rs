//! What a control that is held at power-on leads to: the contrast, and clearing the records.

use super::{ANIMATION, Console, Phase};
use crate::{
    Cartridge,
    input::{Key, Keys},
    records::{Record, Records},
    variant::Display,
};

/// The values of Vop between which every module that we know of is readable. Over 90 harms the glass.
const SWEEP: core::ops::RangeInclusive<u8> = 30..=90;
/// A control that was touched by accident is let go before anything changes.
const SWEEP_AFTER_MS: u16 = 1000;
const SWEEP_STEP_MS: u16 = 200;

/// The key among the records under which a board remembers the contrast that was set on it.
///
/// It depends on the rig's contrast, so that uploading another one takes effect.
pub fn contrast_key(rig_contrast: u8) -> u32 {
    u32::from_le_bytes([rig_contrast, b'V', b'o', b'p'])
}

impl<C: Cartridge, R: Records> Console<C, R> {
    /// Takes the contrast that the rig gives, unless another has been set on the board since.
    #[inline(never)]
    pub fn load_contrast(&mut self, rig_contrast: u8) {
        self.rig_contrast = rig_contrast;
        let saved = self.records.load(contrast_key(rig_contrast));
        let wanted = if saved.score > 0 { saved.name[0] } else { rig_contrast };
        self.contrast = wanted.min(*SWEEP.end());
    }

    /// The Vop that a Nokia should have now.
    pub fn contrast(&self) -> u8 {
        self.contrast
    }

    /// Takes the place of the first [`Self::set_keys`], for keys that were down at power-on.
    pub fn open_settings(&mut self, held: Keys) {
        self.keys = held;
        self.enter(Phase::Contrast);
        self.held = held;
        if self.setup.display == Display::Nokia {
            self.timers.set(ANIMATION, SWEEP_AFTER_MS);
        }
    }

    /// Shows a fixed picture and ignores the rig's keys, for someone who is checking the wires.
    pub fn show_test_picture(&mut self, contrast: u8) {
        self.contrast = contrast.min(*SWEEP.end());
        self.enter(Phase::TestPicture);
    }

    /// Goes back from the test picture, if it is on show.
    pub fn hide_test_picture(&mut self) {
        if self.phase == Phase::TestPicture {
            self.load_contrast(self.rig_contrast);
            self.key_tapped(Key::Menu);
        }
    }

    pub(super) fn sweep_contrast(&mut self) {
        let next = self.contrast + 1;
        self.contrast = if SWEEP.contains(&next) { next } else { *SWEEP.start() };
        self.timers.set(ANIMATION, SWEEP_STEP_MS);
        self.needs_redraw = true;
    }

    #[inline(never)]
    pub(super) fn save_contrast(&mut self) {
        let key = contrast_key(self.rig_contrast);
        // Of two records under one key the higher counts, so the score says which is newer.
        let score = self.records.load(key).score.saturating_add(1);
        self.records.save(key, Record { score, name: [self.contrast, 0, 0] });
    }

    pub(super) fn leave_settings(&mut self) {
        if self.beat == 1 {
            self.records.clear();
            self.save_contrast();
        }
        self.go_home();
    }
}
