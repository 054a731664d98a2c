//! A game on one display with one set of controls, and how its verdict is put together.

use dotcade_core::{
    engines::{RULES, Run},
    input::Controls,
    run::{Engine, Setup},
    screen::Display,
    variant::{Difficulty, Rules, Variant},
};

use crate::{Verdict, engine};

/// What is judged.
#[derive(Clone)]
pub struct Case {
    pub variant: Variant,
    pub rules: Rules,
    pub setup: Setup,
}

impl Case {
    /// The same with one rule changed, to try a part of the game by itself.
    pub fn with(&self, key: &str, value: u16) -> Self {
        let mut variant = self.variant.clone();
        let rule = RULES.iter().find(|rule| rule.key == key).expect("the key is a rule's");
        variant.set_rule(rule, value);
        Self { rules: variant.rules(), variant, setup: self.setup }
    }

    pub fn seeded(&self, seed: u32) -> Setup {
        Setup { seed, ..self.setup }
    }
}

impl Verdict {
    /// The verdict on a valid variant, at the hardest difficulty that it offers. Of a script it says nothing.
    pub fn of(variant: &Variant, display: Display, controls: Controls) -> Self {
        let rules = variant.rules();
        let asks_difficulty = Run::options(&variant.game()).asks_difficulty;
        let on = |difficulty| {
            let setup = Setup { display, controls, difficulty, other_ship: false, seed: 0 };
            let case = Case { variant: variant.clone(), rules, setup };
            Self::from_remarks(engine::expert(&rules).judge(&case))
        };
        if !asks_difficulty {
            return on(rules.difficulty());
        }
        let hard = on(Difficulty::Hard);
        let has_way = |difficulty| !on(difficulty).is_impassable();
        if hard.is_impassable() && (has_way(Difficulty::Easy) || has_way(Difficulty::Normal)) {
            return hard.on_hard_alone();
        }
        hard
    }
}
