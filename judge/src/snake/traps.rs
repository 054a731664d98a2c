//! Finds cells that a snake of some length cannot keep coming back to.
//!
//! Every doubt is settled in the snake's favour, so what is found is sure, but not all is found.

use petgraph::{
    algo::kosaraju_scc,
    graph::{DiGraph, NodeIndex},
};

use super::{
    body::{Body, Life},
    grid::{Grid, POSES, Pose},
};
use crate::budget::Budget;

/// Work for one pose: enough for every way round a room of 4 x 4 cells.
const POSE_WORK: u32 = 12_000;

/// The cells left out of the widest round that the snake can make for ever. None if it has them all.
pub fn find(grid: &Grid, start: Pose, length: u32, budget: &mut Budget) -> Vec<usize> {
    let mut is_barred: Vec<bool> = grid.reached_from(start).iter().map(|is| !is).collect();
    while bar_doomed(grid, length, &mut is_barred, budget) {}

    let is_free = |pose: &Pose| !is_barred[pose.number()];
    let moves = grid.poses().filter(is_free).flat_map(|from| {
        let onward = grid.moves(from).iter().copied().filter(is_free);
        onward.map(move |to| (from.number() as u16, to.number() as u16))
    });
    let rounds = kosaraju_scc(&DiGraph::<(), (), u16>::from_edges(moves));
    let left_out = |round: &Vec<NodeIndex<u16>>| {
        let mut is_in = [false; POSES];
        round.iter().for_each(|pose| is_in[pose.index()] = true);
        grid.cells_without(&is_in)
    };
    let wide_enough = rounds.iter().filter(|round| round.len() >= length.max(2) as usize);
    wide_enough.map(left_out).min_by_key(Vec::len).unwrap_or_else(|| grid.open.clone())
}

/// Bars the poses from which every way ends in a crash, and tells whether it found any.
fn bar_doomed(grid: &Grid, length: u32, is_barred: &mut [bool], budget: &mut Budget) -> bool {
    let (mut is_cleared, mut has_barred) = ([false; POSES], false);
    // Doors come first, as the work may not last for the open field.
    for ways_on in 0..=3 {
        for pose in grid.poses().filter(|&pose| grid.moves(pose).len() == ways_on) {
            if is_barred[pose.number()] || is_cleared[pose.number()] || budget.is_spent() {
                continue;
            }
            let (body, steps) = (Body::unfolding(pose, length), 2 * length as usize + 2);
            match budget.lend(POSE_WORK, |budget| body.live(grid, steps, is_barred, budget)) {
                Life::Lasts(way) => {
                    way[..steps / 2].iter().for_each(|pose| is_cleared[pose.number()] = true);
                }
                Life::Ends(..) => (is_barred[pose.number()], has_barred) = (true, true),
                Life::Unknown => {}
            }
        }
    }
    has_barred
}
