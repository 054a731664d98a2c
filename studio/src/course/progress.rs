//! How far a pupil is in one mission, as the browser keeps it.

use super::Mission;
use crate::Browser;

/// What the key of each mission starts with.
pub const KEPT: &str = "course.";

/// Stored as the step, a space and the bits of `passed`, and from the next line on the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The place of the step that is open.
    pub step: usize,
    /// A bit for each step that a check has passed.
    pub(super) passed: u32,
    /// The pupil's script, made clean. It is nothing until they have opened the mission.
    pub(super) text: Option<String>,
}

impl Progress {
    pub(super) fn load(browser: &dyn Browser, mission: &Mission) -> Self {
        Self::read(&browser.get(&format!("{KEPT}{}", mission.name)).unwrap_or_default(), mission)
    }

    pub(super) fn read(stored: &str, mission: &Mission) -> Self {
        let Some((numbers, text)) = stored.split_once('\n') else { return Self::default() };
        let (step, passed) = numbers.split_once(' ').unwrap_or_default();
        Self {
            step: step.parse().unwrap_or(0).min(mission.steps.len() - 1),
            passed: passed.parse().unwrap_or(0),
            text: Some(text.into()),
        }
    }

    pub(super) fn save(&self, browser: &dyn Browser, mission: &Mission) {
        browser.set(&format!("{KEPT}{}", mission.name), &self.written(mission));
    }

    pub(super) fn written(&self, mission: &Mission) -> String {
        format!("{} {}\n{}", self.step, self.passed, self.text_in(mission))
    }

    pub(super) fn text_in<'a>(&'a self, mission: &'a Mission) -> &'a str {
        self.text.as_ref().unwrap_or(&mission.starter)
    }

    /// Whether the pupil has opened the mission.
    pub fn is_begun(&self) -> bool {
        self.text.is_some()
    }

    /// Whether a check has passed the step at this place.
    pub fn has_passed(&self, step: usize) -> bool {
        self.passed >> step & 1 == 1
    }

    /// The places of the steps of `mission` that none has passed.
    pub fn steps_left(&self, mission: &Mission) -> Vec<usize> {
        (0..mission.steps.len()).filter(|&step| !self.has_passed(step)).collect()
    }
}
