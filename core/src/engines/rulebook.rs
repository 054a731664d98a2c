//! All the rules of the classic engines in one list, for editors, files and validation.

use constcat::concat_slices;

use super::{ENGINE_HELP, ENGINE_RULE, lanes, snake};
use crate::variant::{ENDING_HELP, ENDING_RULES, PACE_HELP, PACE_RULES, Rule, Variant};

/// Every rule, the commonest first.
pub static RULES: &[Rule] =
    concat_slices!([Rule]: ENGINE_RULE, PACE_RULES, lanes::RULES, snake::RULES, ENDING_RULES);
const HELP: &[&str] =
    concat_slices!([&str]: ENGINE_HELP, PACE_HELP, lanes::HELP, snake::HELP, ENDING_HELP);

impl Rule {
    /// One line for the person who changes it.
    pub fn help(&self) -> &'static str {
        let mut helped = RULES.iter().zip(HELP);
        helped.find(|(rule, _)| rule.id == self.id).map_or("", |(_, help)| help)
    }
}

impl Variant {
    /// Every rule at its default, and nothing written, composed or drawn.
    pub fn blank() -> Self {
        let mut variant = Self::default();
        for rule in RULES {
            variant.set_rule(rule, rule.default);
        }
        variant
    }
}
