//! Titles, menus and scores on the 16x2.

use super::{COLUMNS, PLAYER_SLOT};
use crate::{
    Cartridge, Game,
    draw::{Kind, Scene},
    screen::{LcdFrame, line::Line},
    variant::Art,
};

#[inline(never)]
pub fn draw(frame: &mut LcdFrame, game: &Game<impl Cartridge>, scene: &Scene) {
    let (upper, lower) = match scene.kind {
        Kind::Question => (&scene.hint, &scene.first),
        Kind::Scores => (&scene.first, &scene.second),
        _ => (&scene.heading, &scene.first),
    };
    frame.put_text(margin(upper), upper.text());
    let Some(picture) = scene.picture else {
        return frame.put_text(COLUMNS + margin(lower), lower.text());
    };
    // The picture and a space go before the lower line, and an escort at its far end.
    let start = COLUMNS + margin(lower).saturating_sub(1);
    frame.put_glyph(start, PLAYER_SLOT, &game.glyph(game.drawn(picture)), b'>');
    frame.put_text(start + 2, lower.text());
    if scene.escorted {
        frame.put_glyph(2 * COLUMNS - 1, PLAYER_SLOT + 1, &game.glyph(Art::Enemy), b'@');
    }
}

fn margin(line: &Line) -> u8 {
    (COLUMNS - line.length()) / 2
}
