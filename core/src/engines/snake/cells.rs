//! The snake on a display of cells, in half cells.

use super::{Area, Cell, Heading, Snake, Spot};
use crate::{
    classic::{Halves, Piece},
    draw::COLUMNS,
    rom::{Rom, rom},
    run::Drawn,
    screen::CellFrame,
    variant::Glyph,
};

const AREA: Area = Area::IN_CELLS;

const FRUIT: Piece = Piece::Pickup;
const BONUS: Piece = Piece::Bullet;
/// A block with a gap below it, which keeps coils apart.
const APART: Piece = Piece::Enemy;
/// A block that reaches the one below.
const JOINED: Piece = Piece::OtherEnemy;
/// Their columns in that order, and then the head's.
const LOOKS: Rom = rom!(
    b"\x00\x0c\x33\x0c\x00\x0c\x3f\x3f\x3f\x0c\x3f\x3f\x3f\x3f\x3f\xff\xff\xff\xff\xff\xff\xc3\xc3\xc3\xff"
);

#[inline(never)]
pub fn draw(frame: &mut CellFrame, snake: &Snake, shows_head: bool) -> Drawn {
    place_all(frame, &mut { Halves::EMPTY }, snake, shows_head);
    let player = (snake.head.y - AREA.first.y) / 2 * COLUMNS + snake.head.x - AREA.first.x;
    let is_wall =
        |x, y| snake.cell(Spot { x: AREA.first.x + x, y: AREA.first.y + y }) == Cell::Wall;
    let taken = (0..COLUMNS).rev().take_while(|&x| is_wall(x, 0) || is_wall(x, 1)).count() as u8;
    Drawn { player, spare: 0, taken }
}

#[inline(never)]
fn place_all(frame: &mut CellFrame, halves: &mut Halves, snake: &Snake, shows_head: bool) {
    let mut glyph = Glyph::default();
    let mut dress = |look, piece| {
        LOOKS.read_piece(look, &mut glyph.columns);
        halves.set_look(piece, &glyph);
    };
    dress(0, FRUIT);
    dress(1, BONUS);
    dress(2, APART);
    dress(3, JOINED);
    dress(4, Piece::Player);
    for spot in AREA.spots() {
        let row = spot.y - AREA.first.y;
        let piece = match snake.cell(spot) {
            Cell::Head if shows_head => Piece::Player,
            Cell::Empty | Cell::Head => continue,
            // The glass has a gap of its own below each lower half.
            Cell::Wall | Cell::Body if row.is_multiple_of(2) && joins_below(snake, spot) => JOINED,
            Cell::Wall | Cell::Body => APART,
            Cell::Fruit => FRUIT,
            Cell::Bonus => BONUS,
        };
        halves.place(piece, spot.x - AREA.first.x, row);
    }
    halves.draw(frame);
}

fn joins_below(snake: &Snake, spot: Spot) -> bool {
    let below = Spot { y: spot.y + 1, ..spot };
    let leads = |from, heading| {
        snake.field.get(from) == Cell::Body && snake.field.towards_head(from) == heading
    };
    leads(spot, Heading::Down)
        || leads(below, Heading::Up)
        || (snake.field.get(spot), snake.field.get(below)) == (Cell::Wall, Cell::Wall)
}
