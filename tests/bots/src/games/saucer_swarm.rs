//! Fires all the time from under the lowest alien, unless a bomb is in the way.

use dotcade_core::input::{Key, Keys};

use super::towards;
use crate::{Bot, picture::Picture};

pub fn bot(text: &str) -> Bot {
    let [ship, bomb] = ["SHIP", "BOMB"].map(|name| Picture::named(text, name));
    let kinds = ["SAUCER", "JELLY", "MOTH"].map(|name| Picture::named(text, name));
    let (mut last_left, mut lead) = (0, 0);
    Box::new(move |screen| {
        let Some((x, y)) = screen.find(&ship).filter(|it| it.1 == screen.height - 4) else {
            return Keys::NONE;
        };
        let aliens = Vec::from_iter(kinds.iter().flat_map(|kind| screen.find_all(kind)));
        let left = aliens.iter().map(|it| it.0).min().unwrap_or(0);
        if (left - last_left).abs() == 2 {
            lead = (left - last_left) * if aliens.len() < 5 { 3 } else { 1 };
        }
        last_left = left;
        let target = aliens.iter().min_by_key(|it| (it.0 - x).abs() - 4 * it.1);
        let target = target.map_or(x, |it| it.0 + lead);
        let bombs = Vec::from_iter(screen.find_all(&bomb).filter(|it| it.1 > y - 18));
        let is_safe = |x: &i32| bombs.iter().all(|it| !(-5..9).contains(&(it.0 - x)));
        // It never crosses under a bomb.
        let places = (0..=screen.width - ship.width).filter(is_safe);
        let goal = places.min_by_key(|&it| ((it - x).abs().max(3), (it - target).abs()));
        towards((goal.unwrap_or(x) - x) as f32, 0.0, [Key::Left, Key::Right]).with(Key::Button)
    })
}
