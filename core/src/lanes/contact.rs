//! What happens when the ship meets something, and the time after that in which nothing hurts.

use super::{Lanes, Thing};
use crate::{
    FULL,
    run::{BLINK, Event, Progress},
    variant::{Pickup, Rules},
};

/// While nothing can hurt it, the ship is on and off screen for this long by turns.
const BLINK_MS: u16 = 100;
const SHIELD_MS: u16 = 5000;

impl Lanes {
    /// Deals with whatever shares the ship's place.
    #[inline(never)]
    pub(super) fn touch(&mut self, rules: &Rules, progress: &mut Progress) {
        for tick in 2 * self.track.reach()..2 * self.track.past() {
            match self.road.slice(tick).thing(self.lane) {
                None => continue,
                Some(Thing::Pickup) => self.collect(rules, progress),
                Some(_) if FULL && self.safe_ms > 0 => {}
                Some(_) => {
                    progress.lose_life();
                    if !FULL || progress.is_over() {
                        return;
                    }
                    self.keep_safe(progress, rules.grace_ms());
                }
            }
            self.road.slice(tick).remove(self.lane);
        }
    }

    fn collect(&mut self, rules: &Rules, progress: &mut Progress) {
        progress.events.add(Event::Feat);
        match rules.pickup() {
            Pickup::Points => progress.add_points(rules, rules.pickup_points()),
            Pickup::Life => progress.gain_life(),
            Pickup::Shield => self.keep_safe(progress, SHIELD_MS),
            Pickup::None => {}
        }
    }

    pub(super) fn blink(&mut self, progress: &mut Progress) {
        self.blinked_off = !self.blinked_off;
        self.keep_safe(progress, self.safe_ms.saturating_sub(BLINK_MS));
    }

    #[inline(never)]
    fn keep_safe(&mut self, progress: &mut Progress, ms: u16) {
        self.safe_ms = ms;
        self.blinked_off &= ms > 0;
        progress.timers.set(BLINK, ms.min(BLINK_MS));
        progress.events.add(Event::Moved);
    }
}
