//! Presses as soon after the word as a quick person does.

use dotcade_core::input::Key;

use super::tapping;
use crate::Bot;

const REACTION_FRAMES: u32 = 7;

pub fn bot() -> Bot {
    let mut frames = 0;
    tapping(1, move |screen| {
        frames = if screen.says(0, "DRAW!") { frames + 1 } else { 0 };
        (frames == REACTION_FRAMES).then_some(Key::Button)
    })
}
