//! The rules' values that are picked from a list.

use super::rule::{Kind, Rules, Value, choices};

choices! {
    /// The kind of game.
    pub enum Engine {
        /// Dodge what comes down the lanes.
        Lanes = "lanes",
        /// Eat and grow.
        Snake = "snake",
    }

    /// A screen.
    pub enum Display {
        /// 84 x 48 pixels behind a PCD8544.
        Nokia = "nokia",
        /// Two rows of 16 characters behind an HD44780.
        Lcd = "16x2",
    }

    /// How long steps last, next to the times in the rules.
    pub enum Difficulty {
        /// As written.
        Normal = "normal",
        /// A quarter shorter.
        Hard = "hard",
        /// A quarter longer.
        Easy = "easy",
    }

    /// What makes the game faster.
    pub enum SpeedUp {
        /// Nothing does.
        Never = "never",
        /// Points do.
        Score = "score",
        /// Steps do.
        Step = "step",
        /// Points do, with a banner and a short break.
        Level = "level",
    }

    /// Which way the lanes run on the Nokia.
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
