//! Titles, menus and scores on the 16x2.

use super::{COLUMNS, PLAYER_SLOT};
use crate::{
    Cartridge, FULL, Game,
    draw::{Cast, Kind, Scene},
    screen::{LcdFrame, line::Line},
    variant::Art,
};

#[inline(never)]
pub fn draw(frame: &mut LcdFrame, game: &Game<impl Cartridge>, scene: &Scene) {
    let (upper, lower) = match scene.kind {
        Kind::Question if FULL => (&scene.hint, &scene.first),
        Kind::Scores => (&scene.first, &scene.second),
        _ => (&scene.heading, &scene.first),
    };
    frame.put_text(margin(upper), upper);
    // A lone ship is centred together with its line, which is at most 14 long.
    let start = COLUMNS + margin(lower) + u8::from(FULL && scene.cast == Cast::Ship);
    if scene.cast != Cast::Nobody {
        frame.put_art(start - 2, PLAYER_SLOT, game, scene.ship, b'>');
    }
    frame.put_text(start, lower);
    if scene.cast == Cast::ShipAndEnemies {
        frame.put_art(2 * COLUMNS - 1, PLAYER_SLOT + 1, game, Art::Enemy, b'@');
    }
}

fn margin(line: &Line) -> u8 {
    (COLUMNS - line.length()) / 2
}
