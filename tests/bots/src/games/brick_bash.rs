//! Meets the ball with the part of the paddle that sends it to the lowest brick.

use dotcade_core::input::{Key, Keys};

use super::towards;
use crate::{
    Bot,
    picture::Picture,
    track::{Track, folded},
};

const PADDLE: f32 = 18.0;
/// The pixels a frame that the ball gains sideways, for each that it is off the paddle's middle.
const SPIN: f32 = 90.0 / PADDLE / 30.0;

pub fn bot(text: &str) -> Bot {
    let (ball, mut track) = (Picture::named(text, "BALL"), Track::default());
    let bricks = ["BRICK", "HARD_BRICK", "WIDE_BRICK", "WIDE_HARD_BRICK"];
    let bricks = bricks.map(|name| Picture::named(text, name));
    Box::new(move |screen| {
        let floor = screen.height as f32 - 5.0;
        let left = (0..screen.width).find(|&x| screen.is_ink(x, screen.height - 1)).unwrap_or(0);
        let Some(([x, y], [vx, vy])) = track.follow(screen.find_all(&ball).next()) else {
            return Keys::NONE;
        };
        let mut goal = x;
        if vy > 0.0 {
            goal = folded(x + vx * (floor - y) / vy, 0.0, screen.width as f32 - 4.0);
            let seen = bricks
                .iter()
                .flat_map(|it| screen.find_all(it).map(|(x, y)| (y, x + it.width / 2)));
            if let Some((brick_y, brick_x)) = seen.max() {
                let frames = (floor - brick_y as f32) / vy;
                goal -= ((brick_x as f32 - goal) / frames / SPIN).clamp(-6.0, 6.0);
            }
        }
        towards(goal + 2.0 - PADDLE / 2.0 - left as f32, 2.0, [Key::Left, Key::Right])
    })
}
