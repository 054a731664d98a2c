//! A game as data: a head that every game has, and a body that its engine reads.

mod art;
mod choices;
mod layout;
mod rule;
mod rules;
mod tune;
#[cfg(feature = "host")]
mod whole;
mod words;

pub(crate) use art::column;
pub use art::{Art, Glyph, Sprite};
pub use choices::*;
pub use layout::{LEVELS_AT, SMALL_BODY_SIZE};
pub use rule::{Kind, RULES_SIZE, Rule, Rules};
pub(crate) use rule::{SMALL, Value, choices, rules};
pub use rules::{ENDING_HELP, ENDING_RULES, ENGINE_ID, FIRST_RULE_OF_PLAY, PACE_HELP, PACE_RULES};
pub use tune::{Note, TUNE_NOTES, Tune};
#[cfg(feature = "host")]
pub use whole::{Head, Variant};
pub use words::{TITLE_SIZE, Words, is_showable};
