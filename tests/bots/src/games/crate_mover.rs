//! Reads each room off the screen, and searches it for the shortest solution.

use std::collections::{BTreeSet, HashSet, VecDeque};

use dotcade_core::input::Key;

use super::{WAYS, plus, tapping};
use crate::{Bot, picture::Picture, screen::Point};

type Tiles = BTreeSet<Point>;

pub fn bot(text: &str) -> Bot {
    let [small, big] = ["", "BIG_"].map(|size| {
        ["WORKER", "WALL", "CRATE", "SPOT"].map(|it| Picture::named(text, &format!("{size}{it}")))
    });
    let mut plan = VecDeque::new();
    tapping(3, move |screen| {
        if plan.is_empty() {
            let [worker, others @ ..] = if screen.height > 48 { &big } else { &small };
            let (size, (left, top)) = (worker.width, screen.find_all(worker).next()?);
            // Counted from the worker.
            let [walls, crates, spots] = others.each_ref().map(|picture| {
                let tiles = (-8..8).flat_map(|x| (-8..8).map(move |y| (x, y)));
                tiles
                    .filter(|(x, y)| screen.shows(picture, (left + size * x, top + size * y)))
                    .collect()
            });
            plan = solve(&walls, crates, &spots).expect("the room has no solution");
        }
        plan.pop_front()
    })
}

fn solve(walls: &Tiles, crates: Tiles, spots: &Tiles) -> Option<VecDeque<Key>> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([((0, 0), crates, VecDeque::new())]);
    while let Some((worker, crates, keys)) = queue.pop_front() {
        if crates.is_subset(spots) {
            return Some(keys);
        }
        for (key, way) in WAYS {
            let (next, mut crates) = (plus(worker, way), crates.clone());
            let beyond = plus(next, way);
            let is_stuck =
                crates.remove(&next) && (walls.contains(&beyond) || !crates.insert(beyond));
            if !is_stuck && !walls.contains(&next) && seen.insert((next, crates.clone())) {
                queue.push_back((next, crates, keys.iter().copied().chain([key]).collect()));
            }
        }
    }
    None
}
