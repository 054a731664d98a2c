//! The lanes and the snake on the 16x2.

use super::{
    COLUMNS,
    board::{Board, Piece},
};
use crate::{
    Cartridge, Game,
    draw::{SHOT, points},
    lanes::{Lanes, Thing, track::PANEL_COLUMNS},
    run::Run,
    screen::{LcdFrame, line::Line},
    snake::{Cell, Snake},
    variant::{Art, Glyph, Rules},
};

/// Gives the ship's cell.
#[inline(never)]
pub fn lanes(
    frame: &mut LcdFrame,
    game: &Game<impl Cartridge>,
    run: &Run,
    world: &Lanes,
    shows_ship: bool,
) -> u8 {
    let rules = game.rules();
    let halved = rules.lanes() > 2;
    let mut board = Board::new(halved);
    let ship = world.ship_art().filter(|_| shows_ship);
    let mut dress = |piece, art| board.set_look(piece, &game.glyph(game.drawn(art)));
    dress(Piece::Player, ship.unwrap_or(Art::Ship));
    dress(Piece::Enemy, world.enemy_art(rules, 0));
    dress(Piece::OtherEnemy, world.enemy_art(rules, 1));
    dress(Piece::Boss, Art::Boss);
    dress(Piece::Bullet, Art::Bullet);
    dress(Piece::Pickup, Art::Pickup);
    board.set_look(Piece::Shot, &SHOT);

    // Half cells have too few glyphs for enemies with a look for each lane.
    let has_other_enemy = !halved && world.enemy_art(rules, 0) != world.enemy_art(rules, 1);
    let entry = world.track().length - 1;
    for (tick, slice) in (0u8..).zip(world.road()) {
        for lane in 0..rules.lanes() {
            let piece = match slice.thing(lane) {
                None => continue,
                Some(Thing::Enemy) if has_other_enemy && lane == 1 => Piece::OtherEnemy,
                Some(Thing::Enemy) => Piece::Enemy,
                Some(Thing::Pickup) => Piece::Pickup,
                Some(Thing::Shot) => Piece::Shot,
            };
            board.place(piece, entry - tick / 2, lane);
        }
    }
    if let Some(boss) = world.boss() {
        board.place(Piece::Boss, entry, boss.lane);
    }
    if let Some(bullet) = world.bullet() {
        board.place(Piece::Bullet, entry - bullet.position, bullet.lane);
    }
    let player = if ship.is_some() { Piece::Player } else { Piece::Nothing };
    let cell = board.place(player, rules.ship_column(), world.lane());
    board.draw(frame);
    if rules.panel() {
        panel(frame, rules, run);
    }
    cell
}

#[inline(never)]
fn panel(frame: &mut LcdFrame, rules: &Rules, run: &Run) {
    let mut line = Line::EMPTY;
    line.number_at(PANEL_COLUMNS, points(rules, run).min(9999));
    frame.put_text(COLUMNS - PANEL_COLUMNS, line.text());
    if rules.has_spare_lives() {
        frame.put_text(2 * COLUMNS - 2, &[b'x', b'0' + run.lives()]);
    }
}

/// Gives the head's cell.
#[inline(never)]
pub fn snake(frame: &mut LcdFrame, snake: &Snake, shows_head: bool) -> u8 {
    let mut board = Board::new(true);
    board.set_look(Piece::Player, &Glyph::drawing([0xff, 0xc3, 0xc3, 0xc3, 0xff]));
    board.set_look(Piece::Enemy, &Glyph::drawing([0xff; _]));
    board.set_look(Piece::Pickup, &Glyph::drawing([0x00, 0x0c, 0x33, 0x0c, 0x00]));
    board.set_look(Piece::Bullet, &Glyph::drawing([0x0c, 0x3f, 0x3f, 0x3f, 0x0c]));
    let first = snake.area().first;
    for spot in snake.area().spots() {
        let piece = match snake.cell(spot) {
            Cell::Head if shows_head => Piece::Player,
            Cell::Empty | Cell::Head => continue,
            Cell::Wall | Cell::Body => Piece::Enemy,
            Cell::Fruit => Piece::Pickup,
            Cell::Bonus => Piece::Bullet,
        };
        board.place(piece, spot.x - first.x, spot.y - first.y);
    }
    board.draw(frame);
    board.place(Piece::Nothing, snake.head().x - first.x, snake.head().y - first.y)
}
