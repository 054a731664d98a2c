//! Titles, menus and scores on the Nokia.

use super::{Bank, Ink, WIDTH, art};
use crate::{
    Cartridge, Game,
    draw::{Cast, Scene},
    screen::font::Font,
    variant::Art,
};

const COLUMNS: usize = 14;

#[inline(never)]
pub fn draw(bank: &mut Bank, game: &Game<impl Cartridge>, scene: &Scene) {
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
    let first_y = if scene.cast != Cast::Nobody {
        let y = 14 + 4 * drop;
        art(bank, game, 35, y, scene.ship, 15);
        if scene.cast == Cast::ShipAndEnemies {
            art(bank, game, 11, y, Art::Enemy, 15);
            art(bank, game, 59, y, Art::Enemy, 15);
        }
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
    if text.len() <= COLUMNS {
        return (text, &[]);
    }
    match text[..=COLUMNS].iter().rposition(|&byte| byte == b' ') {
        Some(space) if space > 0 => (&text[..space], &text[space + 1..]),
        _ => text.split_at(text.len() / 2),
    }
}
