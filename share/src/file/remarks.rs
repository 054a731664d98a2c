//! Finds the lines of a file that do not do what their author will have meant.

use dotcade_core::{
    engines::RULES,
    variant::{Art, Kind, Rule, Rules, Variant},
};

use super::{
    marks::{self, Marks},
    read::{Draft, Part},
};
use crate::{
    engines::{self, LEVELS},
    words::has_other_script,
};

/// A file that has been read.
pub struct Context<'a> {
    pub draft: &'a Draft,
    /// Whether it was written by `show`, and so also holds what its game has no use for.
    pub is_whole: bool,
    /// The game that it starts from, and then any others that it may have been shown from.
    pub known: Vec<&'a Variant>,
}

impl Context<'_> {
    /// The rest of a sentence about the line that sets `part`, if there is anything to say.
    pub fn remark(&self, part: Part, typed: &str) -> Option<String> {
        let Draft { variant, levels_as_shown, .. } = self.draft;
        let is_new_level = |half: usize| {
            let is_as_shown =
                levels_as_shown.is_some_and(|it| it[half] == marks::of_levels(variant)[half]);
            !is_as_shown && !self.is_known(half, &marks::of_levels)
        };
        match part {
            Part::Rule(rule)
                if !self.is_whole
                    && variant.rules().get(rule) != self.known[0].rules().get(rule) =>
            {
                unless_used(variant, &rule.applies)
            }
            Part::Level(at) if LEVELS[at].get(variant).size().0 > 0 && is_new_level(at) => {
                unless_used(variant, &|rules| LEVELS[at].is_played(rules))
            }
            Part::Words(words) if has_other_script(typed) => {
                Some(format!("is \"{}\" on the LCDs", variant.words(words)))
            }
            Part::Sprite(art) => self.on_picture(art, 0),
            // A bullet has no mark to tell whether it was redrawn.
            Part::Glyph(art) if art.has_sprite() || !self.is_whole => self.on_picture(art, 1),
            _ => None,
        }
    }

    fn on_picture(&self, art: Art, half: usize) -> Option<String> {
        let is_drawn = |art: Art, half: usize| self.draft.art[art as usize].are_new()[half];
        let is_own =
            |art, half| is_drawn(art, half) && !self.is_known(half, &|it| marks::of_art(it, art));
        if is_own(art, half) {
            let shows = |rules: &Rules| engines::described(rules.engine()).shows(art, rules);
            return unless_used(&self.draft.variant, &shows);
        }
        // The first release's files have no marks, so nothing in them follows by itself.
        let is_unmarked = self.is_whole && self.draft.levels_as_shown.is_none();
        let first = art.first().unwrap_or(art);
        (is_unmarked && is_drawn(art, half) && (is_own(first, 0) || is_own(first, 1))).then(|| {
            "is still the old picture; set it to \"\" to have it follow the new one".into()
        })
    }

    fn is_known(&self, half: usize, marks: &dyn Fn(&Variant) -> Marks) -> bool {
        let ours = marks(&self.draft.variant)[half];
        self.known.iter().any(|known| marks(known)[half] == ours)
    }
}

/// What it would take for the game to use a part, unless it does.
fn unless_used(variant: &Variant, is_used: &dyn Fn(&Rules) -> bool) -> Option<String> {
    if is_used(&variant.rules()) {
        return None;
    }
    let helps = |rule: &Rule, value: u16| {
        let mut other = variant.clone();
        other.set_rule(rule, value);
        is_used(&other.rules())
    };
    let cure = RULES.iter().find_map(|rule| match rule.kind {
        Kind::Choice(names) => {
            let names =
                (0..).zip(names).filter(|&(value, _)| helps(rule, value)).map(|(_, &name)| name);
            let names: Vec<&str> = names.collect();
            (!names.is_empty())
                .then(|| format!("{} is {}", rule.key, crate::validate::one_of(&names)))
        }
        Kind::Switch => helps(rule, 1).then(|| format!("{} is true", rule.key)),
        Kind::Number { min, .. } => {
            helps(rule, min + 1).then(|| format!("{} is above {min}", rule.key))
        }
    });
    Some(match cure {
        Some(cure) => format!("has no effect unless {cure}"),
        None => {
            format!("has no effect in a {} game with these rules", variant.rules().engine().name())
        }
    })
}
