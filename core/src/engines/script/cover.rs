//! What a script shows and plays outside its runs.

use core::mem::offset_of;

use super::{
    picture::{Picture, Size},
    program::{Code, Header},
    view::strip,
};
use crate::{
    Game, Games,
    draw::{Bank, Line, WIDTH},
    rom::{Rom, rom},
    run::{Cast, Cover},
    screen::CellFrame,
    variant::{Glyph, Note, TUNE_NOTES, Tune, Words},
};

/// The rows that a card has for its picture.
const CAST_HEIGHT: u8 = 15;

const BEAT_MS: u16 = 100;
const FRAMES_PER_BEAT: u16 = 3;

const LOST: Rom = rom!(&[Note::new(20, 2).0, Note::new(16, 2).0, Note::new(13, 8).0]);
const WON: Rom =
    rom!(&[Note::new(25, 2).0, Note::new(29, 2).0, Note::new(32, 2).0, Note::new(37, 8).0]);

/// The same words and tunes for every script, and its own picture.
pub struct ScriptCover;

impl Cover for ScriptCover {
    fn write(_: &Game<impl Games>, words: Words, line: &mut Line) {
        line.label(if words == Words::Win { rom!(b"You win!") } else { rom!(b"Game over") });
    }

    fn read_tune(_: &Game<impl Games>, tune: Tune, notes: &mut [u8; TUNE_NOTES]) {
        notes.fill(0);
        match tune {
            Tune::GameOver => LOST.read_piece(0, &mut notes[..3]),
            Tune::Win => WON.read_piece(0, &mut notes[..4]),
            Tune::Start | Tune::Point => {}
        }
    }

    fn beat_ms(_: &Game<impl Games>) -> u16 {
        BEAT_MS
    }

    /// A taller picture loses its lowest rows.
    fn draw_cast(game: &Game<impl Games>, cast: Cast, bank: &mut Bank, y: u8) {
        let code = game.code();
        let picture = picture(code, cast);
        let size = picture.size.cut_to(CAST_HEIGHT);
        let x = (i16::from(WIDTH) - i16::from(size.width())) >> 1;
        let y = (y + (CAST_HEIGHT - size.height()) / 2).wrapping_sub(bank.top) as i8;
        strip::draw(code, &mut bank.columns, x, y.into(), Picture { size, ..picture }, false);
    }

    /// Only a picture that fits one cell is shown.
    fn put_cast(game: &Game<impl Games>, cast: Cast, frame: &mut CellFrame, cell: u8) {
        let code = game.code();
        let (picture, mut glyph) = (picture(code, cast), Glyph::default());
        if (1..=Glyph::WIDTH as u8).contains(&picture.size.width())
            && picture.size.height() <= Glyph::HEIGHT as u8
        {
            let y = Glyph::HEIGHT as u8 - picture.size.height();
            strip::draw(code, &mut glyph.columns, 0, y.into(), picture, false);
            frame.put_glyph(cell, 0, &glyph, b'*');
        }
    }
}

/// With no cover, it has no size.
fn picture(code: impl Code, cast: Cast) -> Picture {
    let reference = code.word(offset_of!(Header, cover) as u16) as i16;
    Picture::of(code, reference, Size::of(code, reference), u16::from(cast.beat) * FRAMES_PER_BEAT)
}
