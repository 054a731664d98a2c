//! The snake on a display of pixels.
//!
//! A cell is 3 x 3 pixels. The body takes 2 x 2 of them and joins up across the rest, so coils that
//! lie side by side stay apart. Walls fill their cells.

use super::{Cell, Heading, Maze, Snake, Spot};
use crate::{
    draw::{Bank, Ink, WIDTH},
    screen::{Stage, font::Font},
};

const HEIGHT: u8 = Stage::HEIGHT as u8;

/// Gives the centre of the head.
#[inline(never)]
pub fn draw(bank: &mut Bank, snake: &Snake) -> (u8, u8) {
    for y in 0..Maze::HEIGHT as u8 {
        if bank.meets(corner(y), 4) {
            row(bank, snake, y);
        }
    }
    if bank.top == 0 {
        score(bank, snake.progress.tally.points);
    }
    bank.rectangle(0, 0, WIDTH, 1, Ink::Dark);
    bank.rectangle(0, HEIGHT - 1, WIDTH, 1, Ink::Dark);
    bank.columns[0] = 0xff;
    bank.columns[Stage::WIDTH - 1] = 0xff;
    (corner(snake.head.x) + 1, corner(snake.head.y) + 1)
}

#[inline(never)]
fn row(bank: &mut Bank, snake: &Snake, y: u8) {
    // A cell's three rows and the one below, each as its bit in this bank, or none if outside it.
    let [top, upper, lower, below] = [0, 1, 2, 3].map(|row| bank.row_bit(corner(y) + row));
    let body = upper | lower;
    for x in 0..Maze::WIDTH as u8 {
        let spot = Spot { x, y };
        let look = match snake.cell(spot) {
            Cell::Empty => continue,
            Cell::Body => match snake.field.towards_head(spot) {
                Heading::Right => [0, body, body, body],
                Heading::Down => [0, body | below, body | below, 0],
                Heading::Left => [body, body, body, 0],
                Heading::Up => [0, body | top, body | top, 0],
            },
            Cell::Head => [body, top | body | below, top | body | below, body],
            Cell::Wall => [top | body, top | body, top | body, 0],
            Cell::Fruit => [upper, top | lower, upper, 0],
            Cell::Bonus => [upper, top | body, upper, 0],
        };
        let columns = &mut bank.columns[usize::from(corner(x))..][..4];
        columns[0] |= look[0];
        columns[1] |= look[1];
        columns[2] |= look[2];
        columns[3] |= look[3];
    }
}

/// Along the top, as far to the right as it can be without hiding anything.
#[inline(never)]
fn score(bank: &mut Bank, points: u32) {
    let width = Font::Small.width(bank.digits.spell(points)) + 1;
    let mut free = 0;
    for x in (1..WIDTH - 1).rev() {
        free = if bank.columns[usize::from(x)] == 0 { free + 1 } else { 0 };
        if free == width {
            bank.number(x + width, 2, Font::Small);
            return;
        }
    }
}

fn corner(cell: u8) -> u8 {
    3 * cell + 1
}
