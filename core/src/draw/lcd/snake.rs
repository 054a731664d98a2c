//! The snake on the 16x2, in half cells.

use super::{COLUMNS, halves::Halves, piece::Piece};
use crate::{
    rom::{Rom, rom},
    screen::LcdFrame,
    snake::{Area, Cell, Snake},
    variant::{Display, Glyph},
};

/// The columns of a diamond, a full diamond, a block and a hollow block.
const LOOKS: Rom =
    rom!(b"\x00\x0c\x33\x0c\x00\x0c\x3f\x3f\x3f\x0c\xff\xff\xff\xff\xff\xff\xc3\xc3\xc3\xff");
const AREA: Area = Area::of(Display::Lcd);

/// Gives the head's cell.
#[inline(never)]
pub fn draw(frame: &mut LcdFrame, snake: &Snake, shows_head: bool) -> u8 {
    place_all(frame, &mut { Halves::EMPTY }, snake, shows_head);
    (snake.head().y - AREA.first.y) / 2 * COLUMNS + snake.head().x - AREA.first.x
}

#[inline(never)]
fn place_all(frame: &mut LcdFrame, halves: &mut Halves, snake: &Snake, shows_head: bool) {
    let mut glyph = Glyph::default();
    let mut dress = |look, piece| {
        LOOKS.read_piece(look, &mut glyph.columns);
        halves.set_look(piece, &glyph);
    };
    dress(0, Piece::Pickup);
    dress(1, Piece::Bullet);
    dress(2, Piece::Enemy);
    dress(3, Piece::Player);
    for spot in AREA.spots() {
        let piece = match snake.cell(spot) {
            Cell::Head if shows_head => Piece::Player,
            Cell::Empty | Cell::Head => continue,
            Cell::Wall | Cell::Body => Piece::Enemy,
            Cell::Fruit => Piece::Pickup,
            Cell::Bonus => Piece::Bullet,
        };
        halves.place(piece, spot.x - AREA.first.x, spot.y - AREA.first.y);
    }
    halves.draw(frame);
}
