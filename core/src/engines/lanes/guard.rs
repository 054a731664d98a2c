//! Keeps generated enemies fair.
//!
//! It allows a row of enemies only if a player in any lane that it closes can get to an open one,
//! with a set time for each move, after dodging the row before. So there is never a dead end either.

use super::Track;
use crate::{features::ALL_RULES, variant::Rules};

#[derive(Clone, Debug)]
pub struct Guard {
    /// For how many ticks each lane has been open at the entry; negative while an enemy enters.
    open_for: [i8; 4],
    /// Ticks since a row last forced a move.
    calm_for: i8,
    /// The ticks that one move takes.
    room: i8,
    lanes: u8,
    /// Whether the player can only go to the next lane, and round to the first.
    cycles: bool,
}

impl Guard {
    pub const NONE: Self = Self { open_for: [0; 4], calm_for: 0, room: 0, lanes: 0, cycles: false };

    pub fn start(&mut self, rules: &Rules, track: &Track, fastest_step_ms: u16, cycles: bool) {
        let wanted = ((2 * rules.room_ms() - 1) / fastest_step_ms) as u8 + 1;
        // Nobody can use more time than the enemy is in sight for.
        let in_sight = 2 * track.reach() / (rules.lanes() - 1);
        self.room = wanted.min(in_sight) as i8;
        self.lanes = rules.lanes();
        self.cycles = cycles;
        self.clear();
    }

    pub fn clear(&mut self) {
        self.open_for = [i8::MAX; 4];
        self.calm_for = i8::MAX;
    }

    pub fn cycles(&self) -> bool {
        self.cycles
    }

    fn lanes(&self) -> u8 {
        if ALL_RULES { self.lanes } else { 2 }
    }

    pub fn all_lanes(&self) -> u8 {
        (1 << self.lanes()) - 1
    }

    pub fn tick(&mut self) {
        #[inline(never)]
        fn count(ticks: &mut i8) {
            *ticks += i8::from(*ticks < i8::MAX);
        }
        self.open_for.iter_mut().for_each(count);
        count(&mut self.calm_for);
    }

    /// The lanes that have been open for at least `ticks`.
    #[inline(never)]
    pub fn open_lanes(&self, ticks: i8) -> u8 {
        let lanes = self.open_for.iter().rev();
        lanes.fold(0, |open, &open_for| open << 1 | u8::from(open_for >= ticks)) & self.all_lanes()
    }

    #[inline(never)]
    pub fn allows(&self, row: u8) -> bool {
        if row & !self.open_lanes(0) != 0 {
            return false;
        }
        // Works back from the row's arrival, one move at a time.
        let mut safe = self.all_lanes() & !row;
        let mut ticks = 0;
        for _ in 1..self.lanes() {
            ticks += self.room;
            if ticks > self.calm_for {
                break;
            }
            let open = self.open_lanes(ticks);
            safe |= self.lanes_leading_to(safe & open) & open;
        }
        self.open_lanes(1) & !safe == 0
    }

    fn lanes_leading_to(&self, lanes: u8) -> u8 {
        let from_after = if self.cycles { (lanes & 1) << (self.lanes() - 1) } else { lanes << 1 };
        lanes >> 1 | from_after
    }

    /// Notes a row that will touch the ship for `contact` steps.
    pub fn admit(&mut self, mut row: u8, contact: u8) {
        if row & self.open_lanes(1) != 0 {
            self.calm_for = 0;
        }
        for open_for in &mut self.open_for {
            if row & 1 != 0 {
                *open_for = -2 * contact as i8;
            }
            row >>= 1;
        }
    }
}
