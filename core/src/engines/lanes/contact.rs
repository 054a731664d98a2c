//! What happens when the ship meets something, and the time after that in which nothing hurts.

use super::{BLINK, Lanes, Pickup, Thing};
use crate::{features::ALL_RULES, run::Event, variant::Rules};

/// While nothing can hurt it, the ship is on and off screen for this long by turns.
const BLINK_MS: u16 = 100;
const SHIELD_MS: u16 = 5000;

impl Lanes {
    /// Deals with whatever shares the ship's place.
    #[inline(never)]
    pub(super) fn touch(&mut self, rules: &Rules) {
        for tick in 2 * self.track.reach()..2 * self.track.past() {
            match self.road.slice(tick).thing(self.lane) {
                None => continue,
                Some(Thing::Pickup) => self.collect(rules),
                Some(_) if ALL_RULES && self.safe_ms > 0 => {}
                Some(_) => {
                    self.progress.lose_life();
                    if !ALL_RULES || self.progress.is_over() {
                        return;
                    }
                    self.keep_safe(rules.grace_ms());
                }
            }
            self.road.slice(tick).remove(self.lane);
        }
    }

    fn collect(&mut self, rules: &Rules) {
        self.progress.note(Event::Feat);
        match rules.pickup() {
            Pickup::Points => self.add_points(rules, rules.pickup_points()),
            Pickup::Life => self.progress.gain_life(),
            Pickup::Shield => self.keep_safe(SHIELD_MS),
            Pickup::None => {}
        }
    }

    pub(super) fn blink(&mut self) {
        self.blinked_off = !self.blinked_off;
        self.keep_safe(self.safe_ms.saturating_sub(BLINK_MS));
    }

    #[inline(never)]
    fn keep_safe(&mut self, ms: u16) {
        self.safe_ms = ms;
        self.blinked_off &= ms > 0;
        self.timers.set(BLINK, ms.min(BLINK_MS));
        self.progress.note(Event::Moved);
    }
}
