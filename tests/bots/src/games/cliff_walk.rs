//! Walks right while that is safe, and otherwise makes the jump that it reckons gets furthest.

use dotcade_core::input::{Key, Keys};

use crate::{Bot, picture::Picture, screen::Point};

const TILE: i32 = 6;
const HERO: Point = (5, 6);
// In pixels and frames.
const WALK: f32 = 40.0 / 30.0;
const JUMP: f32 = 100.0 / 30.0;
const GRAVITY: f32 = 280.0 / 900.0;

pub fn bot(text: &str) -> Bot {
    let [rock, bug, flag] = ["ROCK", "BUG", "FLAG"].map(|name| Picture::named(text, name));
    let [hero, walking] = ["HERO", "WALKING"].map(|name| Picture::named(text, name));
    let (mut frames_right, mut last_y) = (0, 0);
    Box::new(move |screen| {
        let Some((x, y)) = screen.find(&walking).or_else(|| screen.find(&hero)) else {
            return Keys::NONE;
        };
        let rocks = Rocks(screen.find_all(&rock).collect());
        let is_level = std::mem::replace(&mut last_y, y) == y;
        if !is_level || !rocks.stop((x, y + 1)) {
            frames_right -= 1;
            return if frames_right > 0 { Key::Right.into() } else { Keys::NONE };
        }
        let bugs = Vec::from_iter(screen.find_all(&bug));
        let is_near_bug = |(x, y): Point, reach| {
            bugs.iter().any(|it| it.1 == y + 3 && (-HERO.0..reach).contains(&(it.0 - x)))
        };
        if rocks.stop((x + 4, y + 1)) && !rocks.stop((x + 3, y)) && !is_near_bug((x, y), 11) {
            frames_right = 0;
            return Key::Right.into();
        }
        let end = screen.find(&flag).map_or(screen.width, |it| it.0);
        let safe_jumps = (1..30).filter_map(|frames| {
            // It must also land if it goes a little further, or less far.
            let is_sure = [-2, 2].iter().all(|slip| rocks.landing((x, y), frames + slip).is_some());
            let landing = rocks.landing((x, y), frames)?;
            (is_sure && landing.0 <= end && !is_near_bug(landing, 9)).then_some((landing.0, frames))
        });
        let Some((_, frames)) = safe_jumps.max() else { return Keys::NONE };
        frames_right = frames;
        Keys::from(Key::Right).with(Key::Button)
    })
}

struct Rocks(Vec<Point>);

impl Rocks {
    /// Whether the hero cannot be there.
    fn stop(&self, (x, y): Point) -> bool {
        let is_over = |it: &Point| x + HERO.0 > it.0 && x < it.0 + TILE;
        self.0.iter().any(|it| is_over(it) && y + HERO.1 > it.1 && y < it.1 + TILE)
    }

    /// Where a jump ends in which right is held for so many frames.
    fn landing(&self, start: Point, frames_right: i32) -> Option<Point> {
        let (mut x, mut y, mut fall) = (start.0 as f32 + 0.5, start.1 as f32, -JUMP);
        for frame in 0..40 {
            if frame < frames_right && !self.stop(((x + WALK) as i32, y as i32)) {
                x += WALK;
            }
            fall += GRAVITY;
            if !self.stop((x as i32, (y + fall) as i32)) {
                y += fall;
            } else if fall > 0.0 {
                let y = (y as i32..).find(|y| self.stop((x as i32, y + 1)))?;
                return Some((x as i32, y));
            } else {
                fall = 0.0;
            }
        }
        None
    }
}
