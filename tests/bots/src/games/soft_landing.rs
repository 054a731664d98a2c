//! Keeps its height until it is over the pad, and then sinks slowly.

use dotcade_core::input::{Key, Keys};

use super::towards;
use crate::{Bot, picture::Picture};

const GRAVITY: f32 = 8.0;
const ENGINE: f32 = 24.0;
const SIDEWAYS: f32 = 18.0;

/// Whole pixels hide a slow speed, so it is reckoned from the pushes and mended by what is seen.
#[derive(Default)]
struct Reckoning {
    place: f32,
    speed: f32,
}

impl Reckoning {
    fn follow(&mut self, push: f32, seen: i32) {
        self.speed += push / 30.0;
        self.place += self.speed / 30.0;
        let error = seen as f32 + 0.5 - self.place;
        self.place += 0.3 * error;
        self.speed += error;
    }
}

pub fn bot(text: &str) -> Bot {
    let lander = Picture::named(text, "LANDER");
    let (mut across, mut down) = <(Reckoning, Reckoning)>::default();
    let mut keys = Keys::NONE;
    Box::new(move |screen| {
        let is_pad = |&x: &i32| (x..x + 10).all(|x| screen.is_ink(x, screen.height - 1));
        let pad = Vec::from_iter((0..screen.width).filter(is_pad));
        let (Some((x, y)), Some(left)) = (screen.find(&lander), pad.first()) else { return keys };
        if (y as f32 - down.place).abs() > 3.0 {
            [across, down] = [x, y].map(|it| Reckoning { place: it as f32, speed: 0.0 });
        }
        let share = |key| f32::from(keys.has(key));
        across.follow(SIDEWAYS * (share(Key::Right) - share(Key::Left)), x);
        down.follow(GRAVITY - ENGINE * share(Key::Button), y);

        let off = *left as f32 + (pad.len() as f32 + 3.0) / 2.0 - across.place;
        let speed = (1.2 * off).clamp(-18.0, 18.0);
        keys = towards(speed - across.speed, 0.6, [Key::Left, Key::Right]);
        let height = (screen.height - 8 - y) as f32;
        let sink = if off.abs() < 2.5 { 5.5 + height / 2.0 } else { height - 22.0 };
        if down.speed > sink.min(14.0) {
            keys = keys.with(Key::Button);
        }
        keys
    })
}
