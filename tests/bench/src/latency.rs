//! From a push of a control to the ship in its new place on the glass.

use dotcade_core::{
    Random,
    input::{Key, Keys},
};
use dotcade_emulator::{Board, MS};

use crate::board::{in_ms, playing};

/// The worst is a move in the middle of a step, which takes hundreds to meet. The test has less time.
const SAMPLES: usize = if cfg!(test) { 61 } else { 601 };
/// The glass is looked at this often.
const GLANCE: u64 = MS / 200;

/// A game on its rig, and a move to make in it.
pub struct Trial {
    pub game: &'static str,
    pub rig: &'static str,
    pub key: Key,
    /// When in the run to move: while enemies are on screen, but before any is near.
    pub between_ms: (u16, u16),
    /// The top left pixel of the ship before and after, and its width and height.
    pub from: (usize, usize),
    pub to: (usize, usize),
    pub size: (usize, usize),
}

impl Trial {
    /// The median and the worst, in ms, over moves at random instants.
    pub fn latency(&self) -> (f64, f64) {
        let mut random = Random::new(1);
        let mut times: Vec<u64> = (0..SAMPLES)
            .map(|_| self.time_move(&mut random, u64::MAX).expect("the ship moves"))
            .collect();
        times.sort_unstable();
        (in_ms(times[SAMPLES / 2]), in_ms(times[SAMPLES - 1]))
    }

    /// The shortest push, in quarters of a millisecond, that moves the ship at every instant tried.
    pub fn shortest_tap(&self) -> f64 {
        let mut random = Random::new(2);
        let is_enough = |&tap: &u64| (0..20).all(|_| self.time_move(&mut random, tap).is_some());
        in_ms(
            (1..100)
                .map(|quarters| quarters * MS / 4)
                .find(is_enough)
                .expect("some tap is long enough"),
        )
    }

    fn time_move(&self, random: &mut Random, tap: u64) -> Option<u64> {
        let mut board = playing(self.game, self.rig);
        let (earliest, latest) = self.between_ms;
        let wait = u64::from(earliest + random.below(latest - earliest)) * MS
            + u64::from(random.below(1000)) * MS / 1000;
        // A sleeping board skips to its next tick, which is also the first to see the push.
        let ship = self.dots(&board, self.from);
        let pushed = board.now() + wait;
        board.run_until(pushed);
        let released = pushed.saturating_add(tap);
        while board.now() < pushed + 50 * MS {
            board.set_keys(if board.now() < released { self.key.into() } else { Keys::NONE });
            board.run_until(board.now() + GLANCE);
            if self.dots(&board, self.from) == 0 && self.dots(&board, self.to) == ship {
                return Some(board.now() - pushed);
            }
        }
        None
    }

    fn dots(&self, board: &Board, (left, top): (usize, usize)) -> usize {
        let (frame, (width, height)) = (board.frame().expect("the display is on"), self.size);
        (0..width * height).filter(|at| frame.pixel(left + at % width, top + at / width)).count()
    }
}
