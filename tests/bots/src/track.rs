//! Where a ball is going.

use crate::screen::Point;

/// The places that a ball was seen in since it last turned, with their frames.
#[derive(Default)]
pub struct Track {
    frame: i32,
    seen: Vec<(i32, Point)>,
}

impl Track {
    /// Takes each frame's sighting, and gives the latest place and the pixels a frame.
    pub fn follow(&mut self, sighting: Option<Point>) -> Option<([f32; 2], [f32; 2])> {
        self.frame += 1;
        if let Some((x, y)) = sighting {
            if let [(_, first), .., (_, last)] = self.seen[..] {
                let step = (x - last.0, y - last.1);
                let has_turned = step.0 * (last.0 - first.0) < 0 || step.1 * (last.1 - first.1) < 0;
                if has_turned || step == (0, 0) {
                    self.seen.clear();
                }
            }
            self.seen.push((self.frame, (x, y)));
        }
        let [(start, first), .., (end, last)] = self.seen[..] else { return None };
        let speed = [last.0 - first.0, last.1 - first.1].map(|it| it as f32 / (end - start) as f32);
        Some(([last.0 as f32, last.1 as f32], speed))
    }
}

/// Where a ball that heads for `place` will be, after bouncing between `low` and `high`.
pub fn folded(place: f32, low: f32, high: f32) -> f32 {
    high - ((place - low).rem_euclid(2.0 * (high - low)) - (high - low)).abs()
}
