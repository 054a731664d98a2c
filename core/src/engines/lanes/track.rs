//! The shape of the lanes on each display, in steps.
//!
//! A thing's *position* is the steps that it has taken since it entered.

use super::Direction;
use crate::{
    features::PIXELS,
    screen::{Display, Family},
    variant::Rules,
};

/// The columns of the 16x2 that the `panel` rule keeps for the score.
const PANEL_COLUMNS: u8 = 4;
/// How much of a sprite shows as it enters horizontal lanes.
const ENTRY_PIXELS: u8 = 8;

/// How far things travel, and where they can hit the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    /// The position that is level with the ship.
    pub ship: u8,
    slack: u8,
    /// How many positions are on screen.
    pub length: u8,
    /// Whether the lanes run down the screen.
    pub vertical: bool,
}

impl Track {
    pub(super) const NONE: Self = Self { ship: 0, slack: 0, length: 0, vertical: false };

    /// The track that `rules` give on `display`.
    pub fn new(rules: &Rules, display: Display) -> Self {
        let mut track = Self::NONE;
        track.measure(rules, display);
        track
    }

    pub(super) fn measure(&mut self, rules: &Rules, display: Display) {
        if display.family() == Family::Cells {
            self.length = if rules.panel() { 16 - PANEL_COLUMNS } else { 16 };
            self.ship = self.length - 1 - rules.ship_column();
            return;
        }
        self.vertical = rules.direction() == Direction::Vertical;
        // Sprites have empty corners, so two touch only once their centres are half a sprite apart.
        let touch = sprite_side(rules) / 2 + 1;
        let at = ship_pixel(rules);
        let (ahead, behind) = if self.vertical {
            (at, touch)
        } else {
            (right_edge(rules) - ENTRY_PIXELS - at, at + touch)
        };
        let stride = rules.stride();
        self.ship = ahead / stride;
        self.slack = touch / stride;
        self.length = self.ship + behind / stride + 1;
    }

    /// How many positions before and after the ship's also touch it.
    pub fn slack(&self) -> u8 {
        if PIXELS { self.slack } else { 0 }
    }

    /// The first position that touches the ship.
    pub fn reach(&self) -> u8 {
        self.ship - self.slack()
    }

    /// For how many steps a thing touches the ship.
    pub fn contact(&self) -> u8 {
        2 * self.slack() + 1
    }

    /// The first position that is safely past the ship.
    pub fn past(&self) -> u8 {
        self.ship + self.slack() + 1
    }
}

/// The width and height of a sprite on a pixel display.
pub fn sprite_side(rules: &Rules) -> u8 {
    if rules.lanes() == 4 { 11 } else { 15 }
}

/// On a pixel display, where horizontal lanes end. Three or four fill its height, so the score goes beside them.
pub fn right_edge(rules: &Rules) -> u8 {
    if rules.lanes() == 2 { 84 } else { 67 }
}

/// On a pixel display, the ship's top edge in vertical lanes, or its left edge in horizontal ones.
pub fn ship_pixel(rules: &Rules) -> u8 {
    match rules.direction() {
        Direction::Vertical => 47 - sprite_side(rules),
        Direction::Horizontal => 1 + 5 * rules.ship_column(),
    }
}
