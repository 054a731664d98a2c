//! Meets the ball with the end of the paddle that sends it away from the computer.

use dotcade_core::input::{Key, Keys};

use super::towards;
use crate::{
    Bot,
    picture::Picture,
    track::{Track, folded},
};

const TOP: i32 = 7;
const HALF_PADDLE: f32 = 6.0;

pub fn bot(text: &str) -> Bot {
    let (ball, mut track) = (Picture::named(text, "BALL"), Track::default());
    Box::new(move |screen| {
        let middle =
            |x| (TOP..screen.height).find(|&y| screen.is_ink(x, y)).map(|y| y as f32 + HALF_PADDLE);
        let (Some(own), Some(rival)) = (middle(1), middle(screen.width - 2)) else {
            return Keys::NONE;
        };
        let goal = match track.follow(screen.find_all(&ball).next()) {
            Some(([x, y], [vx, vy])) if vx < 0.0 => {
                let meets = y + vy * (2.0 - x) / vx;
                let meets = folded(meets, TOP as f32 - 1.0, screen.height as f32 - 3.0) + 2.0;
                meets + if rival > meets { 3.0 } else { -3.0 }
            }
            _ => (TOP + screen.height) as f32 / 2.0,
        };
        towards(goal - own, 1.0, [Key::Up, Key::Down])
    })
}
