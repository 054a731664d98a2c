//! The snake on the Nokia: cells of 3 x 3 pixels inside a border.

use super::{Bank, Ink};
use crate::{
    snake::{Cell, Snake, Spot},
    variant::Maze,
};

const RIGHT: u8 = 3 * Maze::WIDTH as u8 + 1;
const BOTTOM: u8 = 3 * Maze::HEIGHT as u8 + 1;

/// Gives the centre of the head.
#[inline(never)]
pub fn draw(bank: &mut Bank, snake: &Snake) -> (u8, u8) {
    bank.rectangle(0, 0, RIGHT + 1, BOTTOM + 1, Ink::Dark);
    bank.rectangle(1, 1, RIGHT - 1, BOTTOM - 1, Ink::Light);
    for y in 0..Maze::HEIGHT as u8 {
        if bank.meets(corner(y), 3) {
            row(bank, snake, y);
        }
    }
    (corner(snake.head().x) + 1, corner(snake.head().y) + 1)
}

#[inline(never)]
fn row(bank: &mut Bank, snake: &Snake, y: u8) {
    // A cell's three rows, each as its bit in this bank, or none if it lies outside.
    let bit =
        |row: u8| 1u8.checked_shl((corner(y) + row).wrapping_sub(bank.top).into()).unwrap_or(0);
    let (middle, ends) = (bit(1), bit(0) | bit(2));
    let all = middle | ends;
    for (x, columns) in (0..).zip(bank.columns[1..].as_chunks_mut::<3>().0) {
        let (sides, centre) = match snake.cell(Spot { x, y }) {
            Cell::Empty => continue,
            Cell::Body => (all, all),
            Cell::Head => (all, ends),
            Cell::Wall => (ends, ends),
            Cell::Fruit => (middle, ends),
            Cell::Bonus => (middle, all),
        };
        columns[0] |= sides;
        columns[1] |= centre;
        columns[2] |= sides;
    }
}

fn corner(cell: u8) -> u8 {
    3 * cell + 1
}
