//! Draws a scene on a display of pixels, one bank at a time.

use super::{Kind, Scene};
use crate::{
    Game, Games,
    draw::{Bank, Ink, WIDTH},
    features::CLASSICS,
    rom::{Rom, rom},
    run::{Cover, Engine},
    screen::{Stage, font::Font},
    variant::Sprite,
};

/// Large characters across the stage.
pub const COLUMNS: u8 = 14;
const EXPLOSIONS: Rom = rom!(include_bytes!(concat!(env!("OUT_DIR"), "/explosion-sprites")));

pub fn draw<E: Engine>(
    game: &Game<impl Games>,
    run: &E,
    scene: &Scene,
    bank: &mut Bank,
    mut show: impl FnMut(u8, &[u8; Stage::WIDTH]),
) {
    for index in 0..Stage::BANKS as u8 {
        draw_bank(game, run, scene, bank, index);
        show(index, bank.stage());
    }
}

#[inline(always)]
pub fn draw_bank<E: Engine>(
    game: &Game<impl Games>,
    run: &E,
    scene: &Scene,
    bank: &mut Bank,
    index: u8,
) {
    bank.top = 8 * index;
    bank.columns.fill(0);
    if scene.is_card() {
        card::<E>(bank, game, scene);
    } else {
        play(bank, game, run, scene);
    }
}

#[inline(never)]
fn play(bank: &mut Bank, game: &Game<impl Games>, run: &impl Engine, scene: &Scene) {
    let (x, y) = run.draw_bank(game, bank, scene.kind == Kind::Play);
    match scene.kind {
        Kind::Explosion(frame) if CLASSICS => {
            explosion(bank, x.wrapping_sub(7), y.wrapping_sub(7), frame)
        }
        Kind::Wipe(cells) if CLASSICS => {
            let width = |cells: u8| 5 * cells + cells / 4;
            let back = width(cells.saturating_sub(16));
            bank.rectangle(0, 0, width(cells.min(16)), 24, Ink::Dark);
            bank.rectangle(WIDTH - back, 24, back, 24, Ink::Dark);
        }
        _ if scene.heading.length() > 0 => {
            let width = if run.fills_display() { bank.columns.len() as u8 } else { WIDTH };
            bank.rectangle(0, 12, width, 13, Ink::Light);
            bank.centred_text_in(width, 15, Font::Large, scene.heading.text());
            bank.rectangle(0, 13, width, 11, Ink::Invert);
        }
        _ => {}
    }
}

#[inline(never)]
fn explosion(bank: &mut Bank, x: u8, y: u8, frame: u8) {
    const SIDE: u8 = Sprite::SIDE as u8;
    if bank.meets(y, SIDE) {
        let mut sprite = Sprite::default();
        EXPLOSIONS.read_piece(frame, sprite.0.as_flattened_mut());
        bank.rectangle(x.wrapping_add(2), y.wrapping_add(2), SIDE - 4, SIDE - 4, Ink::Light);
        bank.sprite(x, y, &sprite);
    }
}

/// Titles, menus and scores.
#[inline(never)]
fn card<E: Engine>(bank: &mut Bank, game: &Game<impl Games>, scene: &Scene) {
    let (upper, lower) = wrap(scene.heading.text());
    let is_alone = scene.first.length() == 0;
    let is_wrapped = !lower.is_empty();
    let band = if is_wrapped { 17 } else { 11 };
    let top = if is_alone { (48 - band) / 2 } else { 0 };
    if !upper.is_empty() {
        let y = top + if is_wrapped { 1 } else { 2 };
        bank.centred_text(y, Font::Large, upper);
        bank.centred_text(y + 8, Font::Large, lower);
        bank.rectangle(0, top, WIDTH, band, Ink::Invert);
    }

    // A second row of heading pushes everything down a little.
    let drop = u8::from(is_wrapped);
    let first_y = if scene.has_cast {
        E::Cover::draw_cast(game, scene.cast, bank, 14 + 4 * drop);
        32 + 2 * drop
    } else if scene.second.length() == 0 {
        23 + 3 * drop
    } else {
        18 + 3 * drop
    };
    bank.centred_text(first_y, Font::Large, scene.first.text());
    bank.centred_text(first_y + 11, Font::Large, scene.second.text());
    bank.centred_text(42 + drop, Font::Small, scene.hint.text());
}

/// Breaks at the last space that leaves both rows short enough, or else in the middle.
fn wrap(text: &[u8]) -> (&[u8], &[u8]) {
    if text.len() <= COLUMNS.into() {
        return (text, &[]);
    }
    match text[..=COLUMNS.into()].iter().rposition(|&byte| byte == b' ') {
        Some(space) if space > 0 => (&text[..space], &text[space + 1..]),
        _ => text.split_at(text.len() / 2),
    }
}
