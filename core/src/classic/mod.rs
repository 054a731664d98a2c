//! What engines share whose games are rules, words, tunes and pictures: pace, keys and cover.

mod cover;
mod halves;
mod pictures;
mod piece;
mod progress;

pub use cover::ClassicCover;
pub use halves::Halves;
pub use pictures::{Stamp, draw_sprite};
pub use piece::Piece;
pub use progress::Progress;

use crate::{
    features::ALL_CONTROLS,
    input::{Controls, Key},
    run::{Action, Options},
    variant::Rules,
};

/// The options that every classic game has.
#[inline(always)]
pub fn options(rules: &Rules) -> Options {
    Options {
        asks_side: false,
        side_frame_ms: 0,
        asks_difficulty: rules.choose_difficulty(),
        difficulty: rules.difficulty(),
        explodes: true,
        wipes: rules.wipe(),
        asks_name: rules.name_entry(),
    }
}

/// What a key means. `spare` is the meaning of a button that steering does not need.
#[inline(never)]
pub fn action(key: Key, controls: Controls, spare: Option<Action>) -> Option<Action> {
    let has_two_axes = ALL_CONTROLS && controls.has(Key::Left);
    Some(match key {
        Key::Up if has_two_axes => Action::Up,
        Key::Down if has_two_axes => Action::Down,
        Key::Up => Action::Previous,
        Key::Down => Action::Next,
        _ if !ALL_CONTROLS => Action::Cycle,
        Key::Left => Action::Left,
        Key::Right => Action::Right,
        Key::Button if controls == Controls::OneButton => Action::Cycle,
        Key::Button | Key::Pause | Key::Menu => return spare,
    })
}
