//! Fills in the gaps of a pattern, which is about one kind of value, its subject.
//!
//! | Gap | Stands for |
//! |---|---|
//! | `$n`, `$b`, `$t` | a number, a truth, a text |
//! | `$x`, `$l` | a value of the subject, and a list of them |
//! | `$a`, `$c` | a value of any kind, and a condition |
//! | `$d`, `$i` | a digit from 1 to 4, and an index from -2 to 1 |
//! | `$o`, `$r` | an operator that cannot fail, and a comparison |
//! | `$s` | the bounds of a slice |
//! | `$V`, `$W` | two names of the subject that may be set |
//! | `$L`, `$M` | the name of a list of the subject, and of one that may be `None` |
//! | `$N` | the name of a number that may be set |
//!
//! A capital stands for the same name throughout its pattern.

use std::collections::BTreeMap;

use super::{Generator, Kind};

impl Generator {
    /// One of `patterns`, unless it needs a name that is not in sight.
    pub fn fill(&mut self, patterns: &[&str], subject: &Kind, depth: u8) -> Option<String> {
        let mut parts = self.pick(patterns).split('$');
        let mut text = parts.next()?.to_owned();
        let mut names = BTreeMap::new();
        for part in parts {
            let (gap, rest) = part.split_at(1);
            text += &match names.get(gap) {
                Some(name) => String::clone(name),
                None if gap < "a" => {
                    let name = self.name_for(gap, subject, &names)?;
                    names.entry(gap).or_insert(name).clone()
                }
                None => self.value_for(gap, subject, depth),
            };
            text += rest;
        }
        Some(text)
    }

    fn name_for(
        &mut self,
        gap: &str,
        subject: &Kind,
        taken: &BTreeMap<&str, String>,
    ) -> Option<String> {
        let (kind, is_set) = match gap {
            "V" | "W" => (subject.clone(), true),
            "L" => (subject.list(), false),
            "M" => (subject.or_none(), false),
            "N" => (Kind::Number, true),
            _ => panic!("there is no gap ${gap}"),
        };
        // CPython 3.11.2, which Debian 12 has, gets `a, a = 1, 2` wrong inside a function.
        let is_free = |name: &String| taken.values().all(|other| other != name);
        let variable = self
            .variable(|it| it.kind == kind && (!is_set || it.is_writable && is_free(&it.name)))?;
        Some(variable.name)
    }

    fn value_for(&mut self, gap: &str, subject: &Kind, depth: u8) -> String {
        let kind = match gap {
            "d" => return self.pick(&["1", "2", "3", "4"]).into(),
            "i" => return self.pick(&["-2", "-1", "0", "1"]).into(),
            "o" => return self.pick(&["+", "+", "-", "-", "&", "|", "^"]).into(),
            "s" => {
                let bounds = ["", "", "0", "1", "2", "9", "-1", "-2", "-9"];
                let step = self.pick(&["", "", ":2", ":-1", ":-2"]);
                return format!("{}:{}{step}", self.pick(&bounds), self.pick(&bounds));
            }
            "r" => return self.pick(&["<", "<=", ">", ">=", "==", "!="]).into(),
            "c" => return self.condition(depth),
            "n" => Kind::Number,
            "b" => Kind::Truth,
            "t" => Kind::Text,
            "x" => subject.clone(),
            "l" => subject.list(),
            "a" => self.any_kind(),
            _ => panic!("there is no gap ${gap}"),
        };
        self.expression(&kind, depth)
    }
}
