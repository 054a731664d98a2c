//! Draws a scene on a display of cells.

use super::{Kind, Scene};
use crate::{
    Game, Games,
    draw::{COLUMNS, Line, PLAYER_SLOT},
    features::{ALL_RULES, CLASSICS, MENUS},
    rom::{Rom, rom},
    run::{Cover, Drawn, Engine},
    screen::CellFrame,
    variant::Glyph,
};

const EXPLOSIONS: Rom = rom!(include_bytes!(concat!(env!("OUT_DIR"), "/explosion-glyphs")));

pub fn draw<E: Engine>(
    game: &Game<impl Games>,
    run: &E,
    scene: &Scene,
    frame: &mut CellFrame,
) -> Option<u8> {
    frame.clear();
    if scene.is_card() {
        card::<E>(frame, game, scene);
        return None;
    }
    Some(play(frame, game, run, scene))
}

#[inline(never)]
fn play(frame: &mut CellFrame, game: &Game<impl Games>, run: &impl Engine, scene: &Scene) -> u8 {
    let Drawn { player, spare, taken } = run.draw_cells(game, frame, scene.kind == Kind::Play);
    if CLASSICS {
        score(frame, &scene.digits, spare, COLUMNS - taken);
    }
    match scene.kind {
        Kind::Explosion(picture) if CLASSICS => {
            let mut glyph = Glyph::default();
            EXPLOSIONS.read_piece(picture, &mut glyph.columns);
            frame.put_glyph(player, PLAYER_SLOT, &glyph, b'*');
        }
        Kind::Wipe(cells) if CLASSICS && ALL_RULES => {
            // The ROMs disagree on the full block, so it is drawn.
            let block = Glyph::drawing([0xff; _]);
            for cell in 0..cells {
                let cell = if cell < COLUMNS { cell } else { 3 * COLUMNS - 1 - cell };
                frame.put_glyph(cell, PLAYER_SLOT, &block, b'#');
            }
        }
        _ => frame.put_text(COLUMNS - scene.heading.length(), &scene.heading),
    }
    player
}

/// In the `spare` cells, or else just before the cell `end`, while that hides nothing.
fn score(frame: &mut CellFrame, digits: &Line, spare: u8, end: u8) {
    if digits.length() < spare {
        frame.put_text(0, digits);
    } else if let Some(start) = end.checked_sub(digits.length())
        && (start..end).all(|cell| *frame.cell(cell) == b' ')
    {
        frame.put_text(start, digits);
    }
}

/// Titles, menus and scores.
#[inline(never)]
fn card<E: Engine>(frame: &mut CellFrame, game: &Game<impl Games>, scene: &Scene) {
    let (upper, lower) = match scene.kind {
        Kind::Question if MENUS => (&scene.hint, &scene.first),
        Kind::Scores => (&scene.first, &scene.second),
        _ => (&scene.heading, &scene.first),
    };
    frame.put_text(margin(upper), upper);
    let mut start = COLUMNS + margin(lower);
    if scene.has_cast {
        // A lone player is centred together with the line, which is at most 14 long.
        start += u8::from(MENUS && !scene.cast.has_foes);
        E::Cover::put_cast(game, scene.cast, frame, start - 2);
    }
    frame.put_text(start, lower);
}

fn margin(line: &Line) -> u8 {
    (COLUMNS - line.length()) / 2
}
