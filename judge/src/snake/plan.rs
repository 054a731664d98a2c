//! Gets a snake somewhere, and leaves it a way to go on from there.

use super::{
    body::{Body, Life},
    grid::{Grid, POSES, Pose},
};
use crate::budget::Budget;

/// Work for one search for a way out. By then it has found one, or is most likely shut in.
const WORK: u32 = 2000;
/// Steps that a way out must last, beyond twice the snake's length, which no spiral does.
const SPARE_STEPS: usize = 12;

/// A way to a cell that `is_goal`, after which the snake can grow by `growth` and still get out.
pub fn safe_way(
    body: &Body,
    grid: &Grid,
    is_goal: impl Fn(usize) -> bool,
    growth: u32,
    budget: &mut Budget,
) -> Option<Vec<Pose>> {
    let has_way_out = |way: &[Pose], budget: &mut Budget| {
        let mut there = body.clone();
        way.iter().for_each(|&pose| there.step(pose));
        if growth > 0 {
            there.grow(growth);
        }
        way_out(&there, grid, budget).is_some()
    };
    body.good_way_to(grid, is_goal, has_way_out, budget)
}

/// Moves that take the snake clear of where it is now, or onto its own trail.
pub fn way_out(body: &Body, grid: &Grid, budget: &mut Budget) -> Option<Vec<Pose>> {
    let steps = 2 * body.length as usize + SPARE_STEPS;
    match budget.lend(WORK, |budget| body.live(grid, steps, &[false; POSES], budget)) {
        Life::Lasts(way) => Some(way),
        Life::Ends(..) => None,
        // With one button, it may meet its trail where it cannot turn onto it.
        Life::Unknown if !grid.turns_left => None,
        Life::Unknown => body.way_to(grid, |cell| body.covers(cell), budget),
    }
}

/// The first step of as long a life as is easily found. Room may open up meanwhile.
pub fn last_resort(body: &Body, grid: &Grid, budget: &mut Budget) -> Option<Vec<Pose>> {
    let halves = std::iter::successors(Some(body.length as usize), |&steps| Some(steps / 2));
    halves.take_while(|&steps| steps > 0).find_map(|steps| {
        match budget.lend(WORK / 4, |budget| body.live(grid, steps, &[false; POSES], budget)) {
            Life::Lasts(way) => Some(way[..1].to_vec()),
            Life::Ends(..) | Life::Unknown => None,
        }
    })
}
