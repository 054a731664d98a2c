//! Draws a scene on the Nokia 5110, one bank at a time.

mod bank;
mod card;
mod lanes;
mod snake;

use super::{EXPLOSION_SPRITES, Kind, Scene};
use crate::{
    Cartridge, Game,
    run::{Run, World},
    screen::{NokiaFrame, font::Font},
    variant::{Art, Sprite},
};
use bank::{Bank, Ink, WIDTH};

pub fn draw(
    game: &Game<impl Cartridge>,
    run: &Run,
    scene: &Scene,
    mut show: impl FnMut(u8, &[u8; NokiaFrame::WIDTH]),
) {
    let mut bank = Bank { top: 0, columns: [0; _] };
    for index in 0..NokiaFrame::BANKS as u8 {
        bank.top = 8 * index;
        bank.columns.fill(0);
        if scene.is_card() {
            card::draw(&mut bank, game, scene);
        } else {
            play(&mut bank, game, run, scene);
        }
        show(index, &bank.columns);
    }
}

#[inline(never)]
fn play(bank: &mut Bank, game: &Game<impl Cartridge>, run: &Run, scene: &Scene) {
    let (x, y) = match run.world() {
        World::Lanes(world) => lanes::draw(bank, game, run, world, scene.kind.shows_player()),
        World::Snake(world) => snake::draw(bank, world),
        World::Nothing => return,
    };
    match scene.kind {
        Kind::Explosion(frame) => explosion(bank, x.wrapping_sub(7), y.wrapping_sub(7), frame),
        Kind::Wipe(cells) => {
            let width = |cells: u8| 5 * cells + cells / 4;
            let back = width(cells.saturating_sub(16));
            bank.rectangle(0, 0, width(cells.min(16)), 24, Ink::Dark);
            bank.rectangle(WIDTH - back, 24, back, 24, Ink::Dark);
        }
        _ if scene.heading.length() > 0 => {
            bank.rectangle(0, 12, WIDTH, 13, Ink::Light);
            bank.centred_text(15, Font::Large, scene.heading.text());
            bank.rectangle(0, 13, WIDTH, 11, Ink::Invert);
        }
        _ => {}
    }
}

#[inline(never)]
fn explosion(bank: &mut Bank, x: u8, y: u8, frame: u8) {
    const SIDE: u8 = Sprite::SIDE as u8;
    if bank.meets(y, SIDE) {
        let mut sprite = Sprite::default();
        EXPLOSION_SPRITES.read_piece(frame, sprite.0.as_flattened_mut());
        bank.rectangle(x.wrapping_add(2), y.wrapping_add(2), SIDE - 4, SIDE - 4, Ink::Light);
        bank.sprite(x, y, &sprite, false);
    }
}

#[inline(never)]
fn art(bank: &mut Bank, game: &Game<impl Cartridge>, x: u8, y: u8, art: Art, side: u8) {
    if bank.meets(y, side) {
        Stamp::default().press(bank, game, x, y, art, side);
    }
}

/// Holds the sprite that was drawn last, which saves reading it again for each of its kind.
#[derive(Default)]
struct Stamp {
    art: Option<Art>,
    sprite: Sprite,
}

impl Stamp {
    /// Draws one of the variant's sprites in a square of `side` pixels, which must meet the bank.
    #[inline(never)]
    fn press(
        &mut self,
        bank: &mut Bank,
        game: &Game<impl Cartridge>,
        x: u8,
        y: u8,
        art: Art,
        side: u8,
    ) {
        if self.art.replace(art) != Some(art) {
            game.read_sprite(game.drawn(art), &mut self.sprite);
        }
        bank.sprite(x, y, &self.sprite, side < Sprite::SIDE as u8);
    }
}
