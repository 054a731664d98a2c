//! Flaps just before it would sink below the next gap.

use dotcade_core::input::Key;

use super::tapping;
use crate::{Bot, picture::Picture};

const BAT_X: i32 = 12;
const BAT_HEIGHT: i32 = 5;

pub fn bot(text: &str) -> Bot {
    let [bat, rim] = ["BAT", "RIM"].map(|name| Picture::named(text, name));
    let mut last_y = 0;
    tapping(2, move |screen| {
        let y = (0..screen.height).find(|&y| screen.shows(&bat, (BAT_X, y)))?;
        let fall = (y - std::mem::replace(&mut last_y, y)).max(0);
        let ahead = screen.find_all(&rim).filter(|&(x, _)| x + rim.width > BAT_X);
        let lower_rim = ahead.min_by_key(|&(x, y)| (x, -y));
        let floor = lower_rim.map_or(screen.height * 2 / 3, |(_, y)| y);
        (y + BAT_HEIGHT + fall + 2 >= floor).then_some(Key::Button)
    })
}
