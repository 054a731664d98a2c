//! Whether the snake can get to every cell that fruit can land in, and out again.

use dotcade_core::{
    snake::{Area, Heading, Spot},
    variant::{Display, Variant},
};

use super::Impassable;

pub fn check(variant: &Variant, display: Display) -> Result<(), Impassable> {
    let mut maze = variant.maze();
    maze.adapt_to(display);
    let (area, wrap) = (Area::of(display), variant.rules().wrap());
    let is_open = |spot: &Spot| !maze.is_wall(spot.x.into(), spot.y.into());
    let ways_out = |spot| {
        Heading::ALL
            .into_iter()
            .filter_map(move |heading| area.beside(spot, heading, wrap))
            .filter(is_open)
    };

    let mut reached = vec![Spot::START];
    let mut next = 0;
    while let Some(&spot) = reached.get(next) {
        for beside in ways_out(spot) {
            if !reached.contains(&beside) {
                reached.push(beside);
            }
        }
        next += 1;
    }

    for spot in area.spots().filter(is_open) {
        let (column, row) = (spot.x - area.first.x + 1, spot.y - area.first.y + 1);
        if !reached.contains(&spot) {
            return Err(Impassable::ShutOff(column, row));
        }
        if ways_out(spot).count() < 2 {
            return Err(Impassable::DeadEnd(column, row));
        }
    }
    Ok(())
}
