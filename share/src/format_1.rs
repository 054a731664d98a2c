//! The one converter for games as the first release laid them out: 581 bytes, with the engine among
//! the rules and the title before the other words. Links still patch a classic game in this form.

use dotcade_core::variant::{ENGINE_ID, Head, RULES_SIZE, TITLE_SIZE, Variant};

/// The bytes in a game.
pub const SIZE: usize = 581;
const ENGINE_AT: usize = ENGINE_ID as usize;
const TITLE_AT: usize = RULES_SIZE;

/// The game in these bytes.
pub fn read(bytes: &[u8; SIZE]) -> Variant {
    let mut body = bytes.to_vec();
    let mut head = Head { engine: std::mem::take(&mut body[ENGINE_AT]), ..Head::default() };
    head.title.copy_from_slice(body.drain(TITLE_AT..TITLE_AT + TITLE_SIZE).as_slice());
    Variant::new(head, &body)
}

/// A valid classic game, without its author and its line on how to play.
pub fn write(variant: &Variant) -> [u8; SIZE] {
    let mut bytes = [0; SIZE];
    let (rules, rest) = variant.body().split_at(TITLE_AT.min(variant.body().len()));
    bytes[..rules.len()].copy_from_slice(rules);
    bytes[ENGINE_AT] = variant.head.engine;
    let after = variant.head.title.iter().chain(rest);
    bytes[TITLE_AT..].iter_mut().zip(after).for_each(|(place, &byte)| *place = byte);
    bytes
}
