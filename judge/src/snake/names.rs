//! Names a cell as the maze's maker would count to it.

use dotcade_core::{
    engines::snake::{Area, Maze, Spot},
    screen::Display,
};

/// A maze that fits the 16x2 may have been drawn at either size, so it is counted in both.
pub fn name(spot: Spot, maze: &Maze, display: Display) -> String {
    let is_small = maze.fits_lcd() && *maze != Maze::default();
    let others = Display::ALL
        .iter()
        .filter(|&&other| is_small && other == other.model() && other != display.model());
    let own = counted_on(display, spot).unwrap_or_default();
    others.filter_map(|&other| counted_on(other, spot)).fold(own, |own, it| format!("{own} ({it})"))
}

fn counted_on(display: Display, Spot { x, y }: Spot) -> Option<String> {
    let Area { first, last } = Area::of(display);
    ((first.x..=last.x).contains(&x) && (first.y..=last.y).contains(&y)).then(|| {
        let (column, row) = (x - first.x + 1, y - first.y + 1);
        let (width, height) = (last.x - first.x + 1, last.y - first.y + 1);
        format!("column {column}, row {row} of {width} x {height}")
    })
}
