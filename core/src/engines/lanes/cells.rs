//! The lanes on a display of cells: two in whole cells, or three or four in half cells.

use super::{Lanes, Pickup, SHOT, Thing, has_spare_lives};
use crate::{
    Game, Games,
    classic::{Halves, Piece},
    draw::COLUMNS,
    features::ALL_RULES,
    run::Drawn,
    screen::CellFrame,
    variant::{Art, Glyph},
};

/// Puts pieces in the frame, or in half cells if there are any.
struct Painter<'a, C> {
    frame: &'a mut CellFrame,
    halves: Option<&'a mut Halves>,
    game: &'a Game<C>,
    world: &'a Lanes,
    /// The piece whose picture `glyph` holds.
    piece: Piece,
    glyph: Glyph,
}

pub fn draw(
    frame: &mut CellFrame,
    game: &Game<impl Games>,
    world: &Lanes,
    shows_ship: bool,
) -> Drawn {
    let rules = game.rules();
    let row = if rules.lanes() == 2 {
        paint(frame, None, game, world, shows_ship);
        world.lane()
    } else {
        paint_halves(frame, game, world, shows_ship);
        world.lane() / 2
    };
    if ALL_RULES && rules.panel() && has_spare_lives(rules) {
        frame.codes[1][14] = b'x';
        frame.codes[1][15] = b'0' + world.progress.tally.lives;
    }
    // Behind the ship nothing can hurt. A panel keeps the other corner free.
    let spare = if rules.panel() { 0 } else { rules.ship_column() };
    Drawn { player: row * COLUMNS + rules.ship_column(), spare, taken: 0 }
}

#[inline(never)]
fn paint_halves(frame: &mut CellFrame, game: &Game<impl Games>, world: &Lanes, shows_ship: bool) {
    let mut halves = Halves::EMPTY;
    paint(frame, Some(&mut halves), game, world, shows_ship);
    halves.draw(frame);
}

/// Paints from the least important to the most.
fn paint(
    frame: &mut CellFrame,
    halves: Option<&mut Halves>,
    game: &Game<impl Games>,
    world: &Lanes,
    shows_ship: bool,
) {
    let mut painter =
        Painter { frame, halves, game, world, piece: Piece::Nothing, glyph: Glyph::default() };
    if game.rules().pickup() != Pickup::None {
        painter.things(Thing::Pickup, Piece::Pickup, Art::Pickup);
    }
    if let Some(bullet) = world.bullet() {
        painter.put(Piece::Bullet, Art::Bullet, bullet.position, bullet.lane);
    }
    if let Some(boss) = world.boss() {
        painter.put(Piece::Boss, Art::Boss, 0, boss.lane);
    }
    painter.things(Thing::Enemy, Piece::Enemy, world.enemy_art(game.rules(), 0));
    if game.rules().boss_every() > 0 {
        painter.things(Thing::Shot, Piece::Shot, Art::Bullet);
    }
    if let Some(ship) = world.ship_art().filter(|_| shows_ship) {
        painter.put(Piece::Player, ship, world.track().ship, world.lane());
    }
}

impl<C: Games> Painter<'_, C> {
    fn things(&mut self, thing: Thing, piece: Piece, art: Art) {
        let rules = self.game.rules();
        // Half cells have too few glyphs for enemies with a look for each lane.
        let differs = piece == Piece::Enemy && rules.lanes() == 2;
        let lower_art = if differs { self.world.enemy_art(rules, 1) } else { art };
        for (age, slice) in (0u8..).zip(self.world.road()).filter(|(_, slice)| !slice.is_empty()) {
            for lane in (0..rules.lanes()).filter(|&lane| slice.thing(lane) == Some(thing)) {
                if lane > 0 && lower_art != art {
                    self.put(Piece::OtherEnemy, lower_art, age / 2, lane);
                } else {
                    self.put(piece, art, age / 2, lane);
                }
            }
        }
    }

    #[inline(never)]
    fn put(&mut self, piece: Piece, art: Art, position: u8, lane: u8) {
        let is_new = !ALL_RULES || core::mem::replace(&mut self.piece, piece) != piece;
        if ALL_RULES && piece == Piece::Shot {
            self.glyph.character = 0;
            SHOT.read_piece(0, &mut self.glyph.columns);
        } else if is_new {
            self.game.read_glyph(self.game.drawn(art), &mut self.glyph);
        }
        let column = self.world.track().length - 1 - position;
        match &mut self.halves {
            Some(halves) if ALL_RULES => {
                if is_new {
                    halves.set_look(piece, &self.glyph);
                }
                halves.place(piece, column, lane);
            }
            _ => self.frame.put_glyph(
                lane * COLUMNS + column,
                piece.slot(),
                &self.glyph,
                piece.stand_in(),
            ),
        }
    }
}
