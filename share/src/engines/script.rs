//! A script, as a host sees it. It has no rules, pictures or level but those in its text.

use dotcade_core::{
    engines::script::{key_for, program::Header},
    input::{Controls, Key, Keys},
    screen::{Display, Family},
    variant::{Art, Rule, Rules, Variant},
};

use super::Description;
use crate::validate::Flaw;

const KEYS: [(Key, &str); 5] = [
    (Key::Left, "left"),
    (Key::Right, "right"),
    (Key::Up, "up"),
    (Key::Down, "down"),
    (Key::Button, "the button"),
];

pub(super) struct Script;

impl Description for Script {
    fn flaw(&self, _: &Variant) -> Option<Flaw> {
        None
    }

    fn copy_level(&self, _: &Variant, _: &mut Variant) {}

    fn level_in_play(&self, _: &Variant) -> Vec<u8> {
        Vec::new()
    }

    fn affects_play(&self, _: &Rule, _: &Rules, _: Family) -> bool {
        false
    }

    fn lends_a_hand(&self, _: &Rules, _: Controls) -> bool {
        false
    }

    fn shows(&self, _: Art, _: &Rules) -> bool {
        false
    }

    fn how_to_play(&self, variant: &Variant, _: Display, _: Controls) -> String {
        match named_keys(variant) {
            Keys::NONE => "Press any key to start.".into(),
            keys => format!("Play with {}.", in_words(keys)),
        }
    }
}

/// The start of its program.
pub fn header(script: &Variant) -> Header {
    let mut header = Header::default();
    dotcade_core::Games::read(script, 0, 0, bytemuck::bytes_of_mut(&mut header));
    header
}

/// The keys that it names.
pub fn named_keys(script: &Variant) -> Keys {
    Keys(header(script).keys)
}

/// Those of them for which these controls have neither the key nor a stand-in.
pub fn missing_keys(script: &Variant, controls: Controls) -> Keys {
    let named = named_keys(script);
    let on_rig = KEYS.into_iter().filter(|&(key, _)| controls.has(key));
    on_rig.fold(named, |missing, (key, _)| missing.without(key_for(named, key, controls)))
}

/// Such as `left, right and the button`.
pub fn in_words(keys: Keys) -> String {
    let names: Vec<_> = KEYS.iter().filter(|(key, _)| keys.has(*key)).map(|key| key.1).collect();
    match &names[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}
