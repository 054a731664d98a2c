//! Draws a scene on the 16x2.

mod card;
mod halves;
mod lanes;
mod piece;
mod snake;

use super::{EXPLOSION_GLYPHS, Kind, Scene};
use crate::{
    Cartridge, FULL, Game,
    run::{Run, World},
    screen::{LcdFrame, line::Line},
    variant::{Art, Glyph},
};

const COLUMNS: u8 = LcdFrame::COLUMNS as u8;
/// Kept for the player, then for the explosion and the wipe that take the player's place.
const PLAYER_SLOT: u8 = 0;

pub fn draw(game: &Game<impl Cartridge>, run: &Run, scene: &Scene, frame: &mut LcdFrame) {
    frame.codes.as_flattened_mut().fill(b' ');
    frame.glyphs.as_flattened_mut().fill(0);
    frame.stand_ins.fill(0);
    if scene.is_card() {
        card::draw(frame, game, scene);
    } else {
        play(frame, game, run, scene);
    }
}

#[inline(never)]
fn play(frame: &mut LcdFrame, game: &Game<impl Cartridge>, run: &Run, scene: &Scene) {
    let shows_player = scene.kind.shows_player();
    let player = match run.world() {
        World::Lanes(world) => lanes::draw(frame, game, run, world, shows_player),
        World::Snake(world) if FULL => snake::draw(frame, world, shows_player),
        _ => return,
    };
    match scene.kind {
        Kind::Explosion(picture) => {
            let mut glyph = Glyph::default();
            EXPLOSION_GLYPHS.read_piece(picture, &mut glyph.columns);
            frame.put_glyph(player, PLAYER_SLOT, &glyph, b'*');
        }
        Kind::Wipe(cells) if FULL => {
            // The ROMs disagree on the full block, so it is drawn.
            let block = Glyph::drawing([0xff; _]);
            for cell in 0..cells {
                let cell = if cell < COLUMNS { cell } else { 3 * COLUMNS - 1 - cell };
                frame.put_glyph(cell, PLAYER_SLOT, &block, b'#');
            }
        }
        _ => frame.put_text(COLUMNS - scene.heading.length(), &scene.heading),
    }
}

/// Cells are numbered from 0 along the top row, and from 16 along the bottom one.
impl LcdFrame {
    fn cell(&mut self, cell: u8) -> &mut u8 {
        &mut self.codes.as_flattened_mut()[usize::from(cell)]
    }

    #[inline(never)]
    fn put_text(&mut self, first_cell: u8, line: &Line) {
        self.codes.as_flattened_mut()[first_cell.into()..][..line.length().into()]
            .copy_from_slice(line.text());
    }

    #[inline(never)]
    fn put_art(&mut self, cell: u8, slot: u8, game: &Game<impl Cartridge>, art: Art, stand_in: u8) {
        let mut glyph = Glyph::default();
        game.read_glyph(game.drawn(art), &mut glyph);
        self.put_glyph(cell, slot, &glyph, stand_in);
    }

    /// Shows `glyph` in `cell`, by way of `slot` unless it is a built-in character.
    /// A slot that already has this `stand_in` is taken to hold the glyph.
    #[inline(never)]
    fn put_glyph(&mut self, cell: u8, slot: u8, glyph: &Glyph, stand_in: u8) {
        let is_drawn = glyph.character == 0;
        *self.cell(cell) = if is_drawn { slot } else { glyph.character };
        if !is_drawn
            || core::mem::replace(&mut self.stand_ins[usize::from(slot)], stand_in) == stand_in
        {
            return;
        }
        // Spelled out, so that the five columns stay in registers.
        let [mut a, mut b, mut c, mut d, mut e] = glyph.columns;
        for row in &mut self.glyphs[usize::from(slot)] {
            *row = (((a & 1) << 1 | b & 1) << 1 | c & 1) << 2 | (d & 1) << 1 | e & 1;
            [a, b, c, d, e] = [a >> 1, b >> 1, c >> 1, d >> 1, e >> 1];
        }
    }
}
