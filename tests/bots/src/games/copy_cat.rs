//! Notes each arrow that the cat shows, and presses them when it is asked to.

use std::collections::BTreeMap;

use super::{WAYS, tapping};
use crate::{Bot, picture::Picture};

pub fn bot(text: &str) -> Bot {
    let arrows =
        ["UP", "DOWN", "LEFT", "RIGHT"].map(|way| Picture::named(text, &format!("ARROW_{way}")));
    let mut song = BTreeMap::new();
    tapping(8, move |screen| {
        if screen.says(3, "Now you") {
            return song.pop_first().map(|(_, key)| key);
        }
        if screen.says(3, "Watch") {
            for (arrow, (key, _)) in arrows.iter().zip(WAYS) {
                song.extend(screen.find_all(arrow).filter(|it| it.1 > 8).map(|(x, _)| (x, key)));
            }
        }
        None
    })
}
