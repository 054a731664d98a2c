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
    let mut start = COLUMNS + margin(lower);
    if scene.cast != Cast::Nobody {
        // The ship and a space go before the lower line, which is at most 14 long.
        frame.put_art(start - 1, PLAYER_SLOT, game, scene.ship, b'>');
        start += 1;
    }
    frame.put_text(start, lower);
    if scene.cast == Cast::ShipAndEnemies {
        frame.put_art(2 * COLUMNS - 1, PLAYER_SLOT + 1, game, Art::Enemy, b'@');
    }
}

fn margin(line: &Line) -> u8 {
    (COLUMNS - line.length()) / 2
}
