//! The shared rules' values that are picked from a list.

use super::rule::choices;

choices! {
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
}
