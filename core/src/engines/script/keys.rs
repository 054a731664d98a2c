//! Which of a script's keys each of a rig's is.

use crate::{
    input::{Controls, Key, Keys},
    run::Action,
};

const UP_AND_DOWN: u8 = Key::Up as u8 | Key::Down as u8;
const LEFT_AND_RIGHT: u8 = Key::Left as u8 | Key::Right as u8;

/// What a script that names the keys `named` hears for `key`.
///
/// A key that it has no use for stands in for one that the rig lacks, where only one reading is plain.
#[inline(never)]
pub fn key_for(named: Keys, key: Key, controls: Controls) -> Key {
    let is_sideways = named.0 & UP_AND_DOWN == 0 && named.0 & LEFT_AND_RIGHT != 0;
    let turned = match key {
        Key::Up if is_sideways && !controls.has(Key::Left) => Key::Left,
        Key::Down if is_sideways && !controls.has(Key::Left) => Key::Right,
        _ => key,
    };
    match named.first() {
        _ if named.has(turned) => turned,
        Some(only) if controls == Controls::OneButton && named == only.into() => only,
        _ if named.has(Key::Button) && !controls.has(Key::Button) => Key::Button,
        _ => turned,
    }
}

/// A spare button pauses a script that names other keys but not that one.
pub fn action(named: Keys, key: Key, controls: Controls) -> Option<Action> {
    let is_unused = named != Keys::NONE && !named.has(Key::Button);
    Some(match key {
        Key::Up => Action::Up,
        Key::Down => Action::Down,
        Key::Left => Action::Left,
        Key::Right => Action::Right,
        _ if is_unused && controls.has_spare_button() => return None,
        _ => Action::Fire,
    })
}

/// The key that went down or up.
pub fn key_of(action: Action) -> Key {
    match action {
        Action::Up | Action::Previous | Action::UpReleased => Key::Up,
        Action::Down | Action::Next | Action::DownReleased => Key::Down,
        Action::Left | Action::LeftReleased => Key::Left,
        Action::Right | Action::RightReleased => Key::Right,
        Action::Fire | Action::Cycle | Action::ButtonReleased => Key::Button,
    }
}
