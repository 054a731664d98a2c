//! Hops so as to be at the top when the fence is under it.

use dotcade_core::input::Key;

use super::tapping;
use crate::{Bot, picture::Picture, track::Track};

const HARE_X: i32 = 5;
const FRAMES_TO_THE_TOP: f32 = 14.0;

pub fn bot(text: &str) -> Bot {
    let fences = ["FENCE", "GATE"].map(|name| Picture::named(text, name));
    let mut track = Track::default();
    tapping(20, move |screen| {
        let nearest = (HARE_X + 5..screen.width).find(|&x| {
            let stands = |it: &Picture| screen.shows(it, (x, 16 - it.drawings[0].len() as i32));
            fences.iter().any(stands)
        });
        let ([x, _], [speed, _]) = track.follow(Some((nearest?, 0)))?;
        let is_time = x + speed * FRAMES_TO_THE_TOP <= HARE_X as f32 + 1.0;
        is_time.then(|| {
            track = Track::default();
            Key::Button
        })
    })
}
