//! Game time. It follows the wall clock, whatever the monitor's rate, and sleeps between steps.

use crate::timer::{Timer, now};
use dotcade_share::replay::TICK_MS;

/// Time that the browser kept us waiting beyond this is dropped, so that a stall is not a crash.
const STALL_MS: u16 = 250;

pub struct Clock {
    /// The moment that game time has been brought up to.
    reached: f64,
    alarm: Timer,
}

/// Wall-clock milliseconds to one of the game's.
fn stretch(slow_motion: bool) -> f64 {
    if slow_motion { 2.0 } else { 1.0 }
}

impl Clock {
    pub fn new() -> Self {
        Self { reached: now(), alarm: Timer::new(|| super::update(&mut |_| {})) }
    }

    pub fn restart(&mut self) {
        self.reached = now();
    }

    /// Game time since the last call, in whole ticks. What is left over counts next time.
    pub fn elapsed(&mut self, next_work: Option<u16>, slow_motion: bool) -> u16 {
        let tick = f64::from(TICK_MS) * stretch(slow_motion);
        let ticks = ((now() - self.reached) / tick).floor();
        self.reached += ticks * tick;
        let most = next_work.unwrap_or(u16::MAX).saturating_add(STALL_MS) / TICK_MS;
        (ticks as u16).min(most) * TICK_MS
    }

    pub fn sleep(&self, next_work: Option<u16>, slow_motion: bool) {
        let Some(ms) = next_work else { return self.alarm.clear() };
        let ms = u32::from(ms).next_multiple_of(TICK_MS.into());
        self.alarm.set(self.reached + f64::from(ms) * stretch(slow_motion) - now());
    }
}
