//! Everything that comes down the lanes.
//!
//! It all moves at one speed, so the road is a row of slices that shifts along. It shifts twice a
//! step, on each *tick*, so that an enemy can enter between steps and then keep its own time.

use core::ops::Range;

use crate::features::ALL_RULES;

/// Two for each position on the longest track, and one past it.
const SLICES: usize = 88;

/// What can be in a lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// Kills, and can be shot.
    Enemy = 0x01,
    /// Helps.
    Pickup = 0x10,
    /// A boss's shot: kills, and cannot be shot.
    Shot = 0x11,
}

/// What entered on one tick. Each lane has a bit in each half, as in [`Thing`]'s numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slice(u8);

impl Slice {
    pub(super) fn of(thing: Thing, lanes: u8) -> Self {
        Self(thing as u8 * lanes)
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether there is nothing in any lane.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lanes with something that kills, lane 0 in bit 0.
    pub fn deadly(self) -> u8 {
        self.0 & 15
    }

    /// What is in a lane.
    pub fn thing(self, lane: u8) -> Option<Thing> {
        // An ATmega8 has nothing but enemies.
        match self.0 >> lane & if ALL_RULES { 0x11 } else { 0x01 } {
            0x01 => Some(Thing::Enemy),
            0x10 => Some(Thing::Pickup),
            0x11 => Some(Thing::Shot),
            _ => None,
        }
    }

    pub(super) fn remove(&mut self, lane: u8) {
        self.0 &= !(0x11 << lane);
    }
}

#[derive(Clone, Debug)]
pub struct Road([Slice; SLICES]);

impl Road {
    pub const EMPTY: Self = Self([Slice(0); SLICES]);

    pub fn shift(&mut self) {
        // The same as `copy_within`, whose range checks do not fit an ATmega8.
        for age in (1..SLICES).rev() {
            self.0[age] = self.0[age - 1];
        }
        self.0[0] = Slice(0);
    }

    pub fn enter(&mut self, slice: Slice) {
        self.0[0] = slice;
    }

    /// The slice that has just come to `position`.
    pub fn newest_at(&self, position: u8) -> Slice {
        self.0[usize::from(2 * position)]
    }

    /// The slices at the first `positions`, newest first.
    pub fn first(&self, positions: u8) -> &[Slice] {
        &self.0[..usize::from(2 * positions)]
    }

    pub fn slice(&mut self, age: u8) -> &mut Slice {
        &mut self.0[usize::from(age)]
    }

    pub fn at(&mut self, positions: Range<u8>) -> &mut [Slice] {
        &mut self.0[usize::from(2 * positions.start)..usize::from(2 * positions.end)]
    }
}
