//! The lanes' own rules, each declared once.

use crate::{
    engines::EngineKind,
    variant::{Rules, SMALL, choices, rules},
};

rules! {
    /// The rules that only the lanes read.
    pub const RULES, HELP;

    /// How many lanes there are.
    25 lanes: u8 = 2, 2..=4 "", if in_lanes;
    /// Where enemies come from: aimed waves, a scatter, a trickle, a canyon or your own course.
    26 spawner: Spawner = Spawner::Scatter, if in_lanes;
    /// Each lane has one chance in this many of a new enemy. Less is busier.
    27 enemy_odds: u8 = 10, 2..=50 "", if |r| spawns(r, Spawner::Scatter) || trickles(r), SMALL;
    /// The pause after each enemy of a trickle.
    28 enemy_gap: u8 = 3, 1..=20 "steps", if trickles;
    /// A trickle stops while this many enemies are on screen.
    29 most_enemies: u8 = 5, 1..=30 "", if trickles;
    /// The least time that enemies leave you for each change of lane.
    30 room_ms: u16 = 150, 50..=1000 "ms", if in_lanes, SMALL;
    /// One lane a flick, sliding on while held, or any control for the next lane.
    32 steering: Steering = Steering::Flick, if in_lanes, SMALL;
    /// What earns points. With time, a point is a second and the final score is in ms.
    33 scoring: Scoring = Scoring::Steps, if in_lanes;
    /// Give the ship a gun. It fires by itself on a rig with no button to spare.
    34 gun: bool = false, if in_lanes;
    /// How long a bullet takes to cross a cell.
    35 bullet_ms: u8 = 100, 20..=250 "ms", if |r| in_lanes(r) && r.gun();
    /// How long nothing hurts after a life is lost.
    36 grace_ms: u16 = 1500, 100..=5000 "ms", if |r| in_lanes(r) && has_spare_lives(r);
    /// What a pickup gives: points, a life, or a shield for five seconds.
    38 pickup: Pickup = Pickup::None, if in_lanes;
    /// A pickup comes on one step in this many.
    39 pickup_odds: u8 = 20, 2..=250 "", if |r| in_lanes(r) && r.pickup() != Pickup::None;
    /// What a pickup is worth.
    40 pickup_points: u8 = 3, 1..=50 "points", if |r| in_lanes(r) && r.pickup() == Pickup::Points;
    /// A boss comes after this many points, again and again. 0 for no boss.
    41 boss_every: u16 = 0, 0..=9999 "points", if in_lanes;
    /// The hits that beat a boss, and the points that it gives. With no gun, each attack tires it.
    43 boss_hits: u8 = 5, 1..=30 "", if |r| in_lanes(r) && r.boss_every() > 0;
    /// Which way the lanes run on the Nokia and the OLED.
    44 direction: Direction = Direction::Horizontal, if in_lanes, SMALL;
    /// How far enemies move in a step on the Nokia and the OLED. From 9 up they stand side by side.
    45 stride: u8 = 10, 2..=12 "pixels", if in_lanes, SMALL;
    /// How far from the left edge the ship flies, when the lanes are horizontal.
    46 ship_column: u8 = 0, 0..=6 "cells", if in_lanes, SMALL;
    /// Keep four columns of the 16x2 for the score and lives.
    47 panel: bool = false, if in_lanes, SMALL;
    /// Let the player choose between two ships.
    3 choose_ship: bool = false, if in_lanes;
    /// How long the ship shows each of its two pictures, or 0 to keep it still.
    4 bob_ms: u16 = 0, 0..=2000 "ms", if in_lanes;
    /// When enemies use their second picture: never, every other step, or in the lower lanes.
    6 enemy_look: EnemyLook = EnemyLook::Still, if in_lanes;
}

choices! {
    /// Which way the lanes run on the Nokia and the OLED.
    pub enum Direction {
        /// Enemies come from the right.
        Horizontal = "horizontal",
        /// Enemies come from the top.
        Vertical = "vertical",
    }

    /// How a control moves the ship.
    pub enum Steering {
        /// One lane for each push.
        Flick = "flick",
        /// On towards the outer row for as long as it is held.
        Row = "row",
        /// Any control takes the next lane, and the first after the last.
        Toggle = "toggle",
    }

    /// Where enemies come from.
    pub enum Spawner {
        /// One wave at a time, aimed at the ship.
        Waves = "waves",
        /// Each step, each lane may get one.
        Scatter = "scatter",
        /// One at a time, with a pause after each.
        Trickle = "trickle",
        /// Walls with one winding passage.
        Canyon = "canyon",
        /// The drawn course, over and over.
        Course = "course",
    }

    /// What earns points in the lanes.
    pub enum Scoring {
        /// Each row of enemies passed or shot away.
        Waves = "waves",
        /// Each second; the final score is in milliseconds.
        Time = "time",
        /// Each step after the first enemy arrived.
        Distance = "distance",
        /// Each enemy shot.
        Kills = "kills",
        /// Each step survived.
        Steps = "steps",
    }

    /// What a pickup gives.
    pub enum Pickup {
        /// There are no pickups.
        None = "none",
        /// Points.
        Points = "points",
        /// A life.
        Life = "life",
        /// Five seconds in which nothing hurts.
        Shield = "shield",
    }

    /// When enemies use their second picture.
    pub enum EnemyLook {
        /// Never.
        Still = "still",
        /// On every other step.
        Animated = "animated",
        /// In the second half of the lanes.
        ByLane = "by-lane",
    }
}

impl Rules {
    /// The lane that the ship starts in: the middle one, or the upper of two.
    pub fn first_lane(&self) -> u8 {
        (self.lanes() - 1) / 2
    }

    /// Whether the score counts milliseconds, a thousand to the point.
    pub fn scores_time(&self) -> bool {
        in_lanes(self) && self.scoring() == Scoring::Time
    }
}

/// Whether a player can ever have more than one life.
pub fn has_spare_lives(rules: &Rules) -> bool {
    rules.lives() > 1 || rules.pickup() == Pickup::Life
}

fn in_lanes(rules: &Rules) -> bool {
    rules.engine() == EngineKind::Lanes
}

fn spawns(rules: &Rules, spawner: Spawner) -> bool {
    in_lanes(rules) && rules.spawner() == spawner
}

fn trickles(rules: &Rules) -> bool {
    spawns(rules, Spawner::Trickle)
}
