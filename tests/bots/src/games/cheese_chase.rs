//! Runs to the nearest food that it can reach before any cat, or else as far from them as it can.

use std::collections::{BTreeMap, VecDeque};

use dotcade_core::input::Key;

use super::{WAYS, plus, tapping};
use crate::{Bot, picture::Picture, screen::Point};

pub fn bot(text: &str) -> Bot {
    let [small, big] = ["SMALL", "BIG"].map(|size| {
        let named = |name| Picture::named(text, &format!("{size}_{name}")).either_way();
        ["WALL", "CRUMB", "CHEESE", "CAT", "MOUSE"].map(named)
    });
    let (mut now, mut last, mut wish) = ((0, 0), (0, 0), None);
    tapping(1, move |screen| {
        let [wall, crumb, cheese, cat, mouse] = if screen.height > 48 { &big } else { &small };
        let (size, (x, y)) = (wall.width, screen.find(mouse)?);
        if (x, y) != now {
            last = std::mem::replace(&mut now, (x, y));
        }
        let ahead = |now: i32, before| (now + if now > before { size - 1 } else { 0 }) / size;
        let start = (ahead(x, last.0), ahead(y, last.1));
        let back = ((x - size * start.0).signum(), (y - size * start.1).signum());
        let shows = |picture, (x, y): Point| screen.shows(picture, (size * x, size * y));
        let is_open = |(x, y): Point| {
            let (columns, rows) = (0..screen.width / size, 1..screen.height / size);
            columns.contains(&x) && rows.contains(&y) && !shows(wall, (x, y))
        };
        let cats = screen
            .find_every(cat)
            .flat_map(|(x, y)| [0, size - 1].map(|over| ((x + over) / size, (y + over) / size)));
        let from_cats = spread(cats, |tile, _| is_open(tile));
        let lead = |tile| from_cats.get(&tile).map_or(99, |it| it.0);
        let safe = spread([start], |tile, steps| is_open(tile) && 3 * lead(tile) > 2 * steps + 3);
        let choices = safe.iter().filter(|(tile, _)| **tile != start);
        let (_, &(_, key)) = choices.min_by_key(|&(&tile, &(steps, _))| {
            let is_food = shows(crumb, tile) || shows(cheese, tile);
            if is_food && lead(tile) > steps + 1 { steps } else { 200 - lead(tile) }
        })?;
        // It would turn back at once, before it has eaten.
        let key = key.filter(|&key| !WAYS.contains(&(key, back)) || lead(start) < 3)?;
        // The mouse remembers a key, so one press for each tile is enough.
        (wish.replace((start, key)) != Some((start, key))).then_some(key)
    })
}

/// How many steps each tile is from the nearest start, and the first key on the way.
fn spread(
    starts: impl IntoIterator<Item = Point>,
    can_enter: impl Fn(Point, i32) -> bool,
) -> BTreeMap<Point, (i32, Option<Key>)> {
    let mut reached = BTreeMap::from_iter(starts.into_iter().map(|tile| (tile, (0, None))));
    let mut queue = VecDeque::from_iter(reached.keys().copied());
    while let Some(tile) = queue.pop_front() {
        let (steps, first) = reached[&tile];
        for (key, way) in WAYS {
            let next = plus(tile, way);
            if !reached.contains_key(&next) && can_enter(next, steps + 1) {
                reached.insert(next, (steps + 1, first.or(Some(key))));
                queue.push_back(next);
            }
        }
    }
    reached
}
