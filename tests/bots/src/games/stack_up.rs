//! Tries the piece each way up in each column, and takes the lowest, smoothest stack.

use std::collections::BTreeSet;

use dotcade_core::input::Key;

use super::{plus, tapping};
use crate::{Bot, screen::Point};

const COLUMNS: i32 = 10;
const ROWS: i32 = 16;

type Cells = BTreeSet<Point>;

pub fn bot() -> Bot {
    tapping(1, |screen| {
        let size = screen.height / ROWS;
        let left = (screen.width - size * COLUMNS) / 2;
        let is_ink =
            |(x, y): Point, inset| screen.is_ink(left + size * x + inset, size * y + inset);
        let cells = (0..COLUMNS).flat_map(|x| (0..ROWS).map(move |y| (x, y)));
        // Only the falling piece is dark all through.
        let (piece, stack): (Cells, Cells) =
            cells.filter(|&it| is_ink(it, 0)).partition(|&it| is_ink(it, 1));
        let (column, shape) = (piece.first()?.0, in_corner(&piece));
        let turn = |shape: &Cells| Some(in_corner(&shape.iter().map(|&(x, y)| (-y, x)).collect()));
        let (_, best, best_column) = std::iter::successors(Some(shape.clone()), turn)
            .take(4)
            .flat_map(|shape| (0..COLUMNS).map(move |x| (shape.clone(), x)))
            .filter_map(|(shape, x)| Some((cost(&stack, &shape, x)?, shape, x)))
            .min()?;
        Some(match best_column - column {
            _ if shape != best => Key::Up,
            ..0 => Key::Left,
            0 => Key::Down,
            1.. => Key::Right,
        })
    })
}

fn in_corner(cells: &Cells) -> Cells {
    let (left, top) = cells.iter().fold((ROWS, ROWS), |(x, y), it| (x.min(it.0), y.min(it.1)));
    cells.iter().map(|&(x, y)| (x - left, y - top)).collect()
}

/// How bad the stack is once `shape` has dropped in that column, if it can.
fn cost(stack: &Cells, shape: &Cells, column: i32) -> Option<i32> {
    let at = |row| shape.iter().map(move |&it| plus(it, (column, row)));
    let has_room =
        |&row: &i32| at(row).all(|it| it.0 < COLUMNS && it.1 < ROWS && !stack.contains(&it));
    let landed = Vec::from_iter(at((0..).take_while(has_room).last()?));
    let is_filled = |cell| stack.contains(&cell) || landed.contains(&cell);
    let rows = Vec::from_iter((0..ROWS).filter(|&y| !(0..COLUMNS).all(|x| is_filled((x, y)))));
    let (mut holes, mut heights) = (0, Vec::new());
    for x in 0..COLUMNS {
        let pile = rows.iter().map(|&y| is_filled((x, y))).skip_while(|is_filled| !is_filled);
        holes += pile.clone().filter(|is_filled| !is_filled).count() as i32;
        heights.push(pile.count() as i32);
    }
    let steps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    Some(8 * holes + 2 * steps + 3 * heights.iter().sum::<i32>() - landed[0].1)
}
