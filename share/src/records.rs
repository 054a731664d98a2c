//! The keys that records are kept under, in a browser and on a board.

use std::collections::BTreeMap;

use dotcade_core::{
    engines::RULES,
    records::{Record, Records, checksum},
    run::Setup,
    variant::{FIRST_RULE_OF_PLAY, LEVELS_AT, RULES_SIZE, TITLE_SIZE, Variant},
};

use crate::{built_in, engines, format_1};

/// Records by their keys, as a browser or a test keeps them.
pub trait Store {
    /// The record under `key`, or [`Record::NONE`].
    fn get(&mut self, key: u32) -> Record;

    /// Keeps `record` under `key`.
    fn set(&mut self, key: u32, record: Record);

    /// Forgets them all.
    fn clear(&mut self) {}
}

impl Store for BTreeMap<u32, Record> {
    fn get(&mut self, key: u32) -> Record {
        Self::get(self, &key).copied().unwrap_or(Record::NONE)
    }

    fn set(&mut self, key: u32, record: Record) {
        self.insert(key, record);
    }

    fn clear(&mut self) {
        Self::clear(self);
    }
}

/// The record that a browser has stored as its name and then its score.
pub fn from_stored(text: &str) -> Option<Record> {
    let name: [u8; 3] = *text.as_bytes().first_chunk()?;
    let is_name = name.iter().all(|&letter| letter == b'-' || letter.is_ascii_uppercase());
    Some(Record { score: text.get(3..).filter(|_| is_name)?.parse().ok()?, name })
}

/// A console's records on a host.
#[derive(Clone, Debug)]
pub struct Book<S = BTreeMap<u32, Record>> {
    /// The console's games.
    pub games: Vec<Variant>,
    /// Where the records are.
    pub store: S,
}

impl Book {
    /// With no records, and only in memory.
    pub fn empty(games: &[Variant]) -> Self {
        Self { games: games.into(), store: BTreeMap::new() }
    }
}

impl<S: Store> Records for Book<S> {
    /// One that is under an older key is saved under today's too, which more remixes share.
    fn load(&mut self, slot: u8, setup: &Setup) -> Record {
        let record = best(&self.games[usize::from(slot)], setup, |key| self.store.get(key));
        if record != Record::NONE {
            self.save(slot, setup, record);
        }
        record
    }

    /// Another tab may have done better in the meantime, and then its record stays.
    fn save(&mut self, slot: u8, setup: &Setup, record: Record) {
        let key = key(&self.games[usize::from(slot)], setup);
        if record > self.store.get(key) {
            self.store.set(key, record);
        }
    }

    fn clear(&mut self) {
        self.store.clear();
    }
}

/// The keys that the record of a valid game may be under. A new record goes under the first.
///
/// The others are the first release's, which counted rules that change nothing: for this game, for it
/// without those rules, and for each built-in game that plays the same.
pub fn keys(variant: &Variant, setup: &Setup) -> Vec<u32> {
    let mut keys = vec![key(variant, setup)];
    if engines::is_script(variant) {
        return keys;
    }
    let (mut tidied, rules) = (variant.clone(), variant.rules());
    for idle in RULES.iter().filter(|rule| !(rule.applies)(&rules)) {
        tidied.set_rule(idle, idle.default);
    }
    let built_in = built_in::ALL.iter().map(|game| &game.variant);
    for twin in [variant, &tidied].into_iter().chain(built_in) {
        let old = first_release_key(twin, setup);
        if key(twin, setup) == keys[0] && !keys.contains(&old) {
            keys.push(old);
        }
    }
    keys
}

/// The best record under any of [`keys`].
pub fn best(variant: &Variant, setup: &Setup, load: impl FnMut(u32) -> Record) -> Record {
    keys(variant, setup).into_iter().map(load).max().unwrap_or(Record::NONE)
}

/// Names all that makes a score easier or harder to get, and nothing else.
///
/// Rules at their defaults are left out, so that adding a rule to Dotcade changes no key.
fn key(variant: &Variant, setup: &Setup) -> u32 {
    #[cfg(feature = "script")]
    if engines::is_script(variant) {
        return script_key(variant, setup);
    }
    let (engine, rules) = (engines::of(variant), variant.rules());
    let mut bytes = conditions(variant, setup).to_vec();
    for rule in RULES.iter().filter(|rule| rule.id >= FIRST_RULE_OF_PLAY) {
        let counts =
            (rule.applies)(&rules) && engine.affects_play(rule, &rules, setup.display.family());
        if counts && rules.get(rule) != rule.default {
            bytes.push(rule.id);
            bytes.extend(rules.get(rule).to_le_bytes());
        }
    }
    bytes.push(0);
    bytes.extend(engine.level_in_play(variant));
    checksum(&bytes)
}

/// Each of its screens is another field to play on, and so has its own record.
#[cfg(feature = "script")]
fn script_key(script: &Variant, setup: &Setup) -> u32 {
    let screen = crate::screens::played_as(script, setup.display).unwrap_or(setup.display);
    checksum(
        &[vec![script.head.engine, screen as u8], crate::script::essence(&script.text)].concat(),
    )
}

fn first_release_key(variant: &Variant, setup: &Setup) -> u32 {
    let bytes = format_1::write(variant);
    let rules = &bytes[FIRST_RULE_OF_PLAY.into()..RULES_SIZE];
    let levels = &bytes[usize::from(LEVELS_AT) + TITLE_SIZE..];
    checksum(&[&conditions(variant, setup), rules, levels].concat())
}

fn conditions(variant: &Variant, setup: &Setup) -> [u8; 3] {
    let is_helped = engines::of(variant).lends_a_hand(&variant.rules(), setup.controls);
    [setup.display.family() as u8, setup.difficulty as u8, is_helped.into()]
}
