//! The words, tunes and title pictures of a classic game.

use super::draw_sprite;
use crate::{
    Game, Games,
    draw::{Bank, Line, PLAYER_SLOT},
    run::{Cast, Cover},
    screen::CellFrame,
    variant::{Art, Sprite, TUNE_NOTES, Tune, Words},
};

pub struct ClassicCover;

impl Cover for ClassicCover {
    #[inline(never)]
    fn write(game: &Game<impl Games>, words: Words, line: &mut Line) {
        for at in 0..words.limit() as u8 {
            line.push(game.byte(words.at() + u16::from(at)));
        }
    }

    fn read_tune(game: &Game<impl Games>, tune: Tune, notes: &mut [u8; TUNE_NOTES]) {
        game.read(tune.at(), notes);
    }

    #[inline(never)]
    fn draw_cast(game: &Game<impl Games>, cast: Cast, bank: &mut Bank, y: u8) {
        const SIDE: u8 = Sprite::SIDE as u8;
        draw_sprite(bank, game, 35, y, Art::ship(cast.other_side, cast.second_frame), SIDE);
        if cast.has_foes {
            draw_sprite(bank, game, 11, y, Art::Enemy, SIDE);
            draw_sprite(bank, game, 59, y, Art::Enemy, SIDE);
        }
    }

    #[inline(never)]
    fn put_cast(game: &Game<impl Games>, cast: Cast, frame: &mut CellFrame, cell: u8) {
        let player = Art::ship(cast.other_side, cast.second_frame);
        frame.put_art(cell, PLAYER_SLOT, game, player, b'>');
        if cast.has_foes {
            frame.put_art(CellFrame::CELLS as u8 - 1, PLAYER_SLOT + 1, game, Art::Enemy, b'@');
        }
    }
}
