//! A snake to plan with, and the two searches that move it.

use dotcade_core::engines::snake::Snake;

use super::grid::{CELLS, Grid, POSES, Pose, cell_at};
use crate::budget::Budget;

/// It knows of no fruit, so it grows only when told to.
#[derive(Clone)]
pub struct Body {
    pub head: Pose,
    /// With what it has still to grow.
    pub length: u32,
    steps: u32,
    /// The first step on which the head may enter each cell.
    free_on: [u32; CELLS],
}

/// What came of looking for a way to stay alive.
pub enum Life {
    /// These moves do it.
    Lasts(Vec<Pose>),
    /// None do. The longest life takes this many steps, and ends in this pose.
    Ends(usize, Pose),
    Unknown,
}

impl Body {
    pub fn of(snake: &Snake) -> Self {
        let mut body =
            Self::unfolding(Pose::new(snake.head(), snake.heading()), snake.growth().into());
        for spot in snake.body() {
            body.length += 1;
            body.free_on[cell_at(spot)] = body.length;
        }
        body
    }

    /// A head with nothing behind it yet, which can do all that a whole snake of `length` could.
    pub fn unfolding(head: Pose, length: u32) -> Self {
        let mut free_on = [0; CELLS];
        free_on[head.cell()] = length;
        Self { head, length, steps: 0, free_on }
    }

    pub fn step(&mut self, to: Pose) {
        self.steps += 1;
        self.head = to;
        self.free_on[to.cell()] = self.steps + self.length;
    }

    /// As if its last step, or else its first, were onto a fruit.
    pub fn grow(&mut self, cells: u32) {
        self.length += cells;
        let last_step = self.steps.max(1);
        for free_on in self.free_on.iter_mut().filter(|free_on| **free_on >= last_step) {
            *free_on += cells;
        }
    }

    pub fn covers(&self, cell: usize) -> bool {
        self.free_on[cell] > self.steps
    }

    fn can_enter(&self, pose: Pose, after_steps: usize) -> bool {
        self.free_on[pose.cell()] <= self.steps + after_steps as u32
    }

    /// Tries every way to take `steps` more without a pose that `is_barred`, depth first.
    pub fn live(&self, grid: &Grid, steps: usize, is_barred: &[bool], budget: &mut Budget) -> Life {
        let mut body = self.clone();
        // For each move made: the pose before it, which of its moves it was, and what it overwrote.
        let mut trail: Vec<(Pose, usize, u32)> = Vec::with_capacity(steps);
        let (mut tried, mut longest) = (0, (0, self.head));
        while trail.len() < steps {
            if !budget.spend(1) {
                return Life::Unknown;
            }
            match grid.moves(body.head).get(tried) {
                Some(&next) if body.can_enter(next, 1) && !is_barred[next.number()] => {
                    trail.push((body.head, tried, body.free_on[next.cell()]));
                    body.step(next);
                    tried = 0;
                    if trail.len() > longest.0 {
                        longest = (trail.len(), next);
                    }
                }
                Some(_) => tried += 1,
                None => {
                    let Some((before, taken, free_on)) = trail.pop() else {
                        return Life::Ends(longest.0, longest.1);
                    };
                    body.free_on[body.head.cell()] = free_on;
                    (body.head, body.steps, tried) = (before, body.steps - 1, taken + 1);
                }
            }
        }
        Life::Lasts(trail.iter().map(|&(from, taken, _)| grid.moves(from)[taken]).collect())
    }

    /// A short way to a cell that `is_goal`, breadth first. It can miss one that has to wind.
    pub fn way_to(
        &self,
        grid: &Grid,
        is_goal: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Option<Vec<Pose>> {
        self.good_way_to(grid, is_goal, |_, _| true, budget)
    }

    /// As [`Self::way_to`], passing over the ways that are not `good`.
    pub fn good_way_to(
        &self,
        grid: &Grid,
        is_goal: impl Fn(usize) -> bool,
        is_good: impl Fn(&[Pose], &mut Budget) -> bool,
        budget: &mut Budget,
    ) -> Option<Vec<Pose>> {
        // Each pose that was reached, after how many steps, and from which one in this list.
        let mut reached = vec![(self.head, 0, 0)];
        let (mut has_pose, mut has_cell) = ([false; POSES], [false; CELLS]);
        let mut at = 0;
        while let Some(&(pose, steps, _)) = reached.get(at).filter(|_| budget.spend(3)) {
            for &next in grid.moves(pose) {
                if has_pose[next.number()] || !self.can_enter(next, steps + 1) {
                    continue;
                }
                // Only a snake that cannot turn left gains by coming to a cell from a second side.
                if has_cell[next.cell()] {
                    let mut behind = way_back(&reached, at).take(self.length as usize - 1);
                    if grid.turns_left
                        || behind.any(|pose| !budget.spend(1) || pose.cell() == next.cell())
                    {
                        continue;
                    }
                }
                has_pose[next.number()] = true;
                if !is_goal(next.cell()) {
                    has_cell[next.cell()] = true;
                    reached.push((next, steps + 1, at));
                    continue;
                }
                let mut way = Vec::from_iter(std::iter::once(next).chain(way_back(&reached, at)));
                way.reverse();
                if is_good(&way, budget) {
                    return Some(way);
                }
            }
            at += 1;
        }
        None
    }
}

fn way_back(reached: &[(Pose, usize, usize)], last: usize) -> impl Iterator<Item = Pose> {
    std::iter::successors(Some(last), |&at| Some(reached[at].2))
        .take_while(|&at| at > 0)
        .map(|at| reached[at].0)
}
