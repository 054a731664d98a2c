//! Numbers, switches and choices, in the ways that people write them.

use dotcade_core::variant::Kind;

use super::{Entry, FileError, squashed};
use crate::displays::SOLD_AS;
use crate::validate::{allowed, one_of};

const YES: [&str; 4] = ["true", "yes", "on", "y"];
const NO: [&str; 6] = ["false", "no", "off", "n", "none", "never"];

impl Entry {
    /// Whether the value says no, or none.
    pub fn is_no(&self) -> bool {
        NO.contains(&squashed(&self.value).as_str())
    }

    /// The value's place among `names`, whatever its case and its marks.
    pub fn choice(&self, names: &[&str]) -> Result<usize, FileError> {
        self.choice_or_synonym(&squashed(&self.value), names, &SOLD_AS)
    }

    /// The place among `names` of `typed`, which is [`squashed`]. `synonyms` lists others for a name.
    pub fn choice_or_synonym(
        &self,
        typed: &str,
        names: &[&str],
        synonyms: &[(&str, &[&str])],
    ) -> Result<usize, FileError> {
        let is_meant = |name: &&str| {
            squashed(name).trim_end_matches('s') == typed.trim_end_matches('s')
                || (NO.contains(name) && self.is_no())
                || synonyms.iter().any(|(meant, others)| meant == name && others.contains(&typed))
        };
        names.iter().position(is_meant).ok_or_else(|| self.must_be(one_of(names)))
    }

    /// The value as the number that stands for it, if it is of this `kind`.
    pub fn stored(&self, kind: Kind) -> Result<u16, FileError> {
        let stored = match kind {
            Kind::Choice(names) => Some(self.choice(names)? as u16),
            Kind::Switch if YES.contains(&squashed(&self.value).as_str()) => Some(1),
            Kind::Switch => self.number("").filter(|&number| number <= 1),
            Kind::Number { min, max, unit } => {
                self.number(unit).filter(|it| (min..=max).contains(it))
            }
        };
        stored.ok_or_else(|| self.must_be(allowed(kind)))
    }

    /// A whole number of `unit`, which may follow it. So may a word of the key, as in `3 lives`.
    fn number(&self, unit: &str) -> Option<u16> {
        if self.is_no() {
            return Some(0);
        }
        let typed = self.value.trim().to_ascii_lowercase();
        let (digits, word) = typed.split_at(typed.find(char::is_alphabetic).unwrap_or(typed.len()));
        let (whole, fraction) = digits.trim().split_once('.').unwrap_or((digits.trim(), ""));
        let whole = match whole.split_once([',', ' ']) {
            Some((thousands, rest)) if rest.len() == 3 => [thousands, rest].concat(),
            _ => whole.into(),
        };
        let is = |name: &str| name.trim_end_matches('s') == word.trim_end_matches('s');
        if unit == "ms" && !word.is_empty() && ["s", "secs", "seconds"].into_iter().any(is) {
            return format!("{whole}{fraction:0<3}").parse().ok().filter(|_| fraction.len() <= 3);
        }
        let is_unit = word.is_empty()
            || (word != "s" && (is(unit) || self.key.split('_').any(is)))
            || [("ms", "milliseconds"), ("ms", "msecs"), ("pixels", "px"), ("points", "pts")]
                .iter()
                .any(|&(short, other)| short == unit && is(other));
        // 1.000 is a thousand to half of the world.
        whole.parse().ok().filter(|_| is_unit && ["", "0", "00"].contains(&fraction))
    }
}
