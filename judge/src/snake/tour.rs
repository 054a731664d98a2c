//! Shows that a snake can go everywhere, by taking one there.

use super::{
    body::Body,
    grid::{CELLS, Grid},
    plan,
};
use crate::budget::Budget;

/// The second round shows that the first did not use a way that leads only one way.
const ROUNDS: usize = 2;

/// Visits all of `cells`, and then all of them again. The error is one that it did not get to.
pub fn visit(
    mut body: Body,
    grid: &Grid,
    cells: &[usize],
    budget: &mut Budget,
) -> Result<(), usize> {
    let mut random = dotcade_core::Random::new(0);
    for _ in 0..ROUNDS {
        let mut is_wanted = [false; CELLS];
        cells.iter().for_each(|&cell| is_wanted[cell] = true);
        while let Some(&missing) = cells.iter().find(|&&cell| is_wanted[cell]) {
            let way = plan::safe_way(&body, grid, |cell| is_wanted[cell], 0, budget)
                .or_else(|| {
                    // It comes at the cell another way after a detour, which must not repeat itself.
                    let aside = cells[usize::from(random.below(cells.len() as u16))];
                    plan::safe_way(&body, grid, |cell| cell == aside, 0, budget)
                })
                .or_else(|| plan::way_out(&body, grid, budget).map(|way| way[..1].to_vec()))
                .ok_or(missing)?;
            for pose in way {
                body.step(pose);
                is_wanted[pose.cell()] = false;
            }
        }
    }
    Ok(())
}
