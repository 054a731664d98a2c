//! Tells the player what a display changes about a game.

use dotcade_core::{
    engines::{
        EngineKind,
        lanes::{Direction, EnemyLook},
    },
    screen::Display,
    variant::Variant,
};

/// One sentence for each thing that cannot carry over to `display` as it is.
pub fn adaptations(variant: &Variant, display: Display) -> Vec<&'static str> {
    let rules = variant.rules();
    let lanes = rules.engine() == EngineKind::Lanes;
    let on_lcd = display == Display::Lcd;
    let half_cells = on_lcd && lanes && rules.lanes() > 2;
    let sentences = [
        (
            on_lcd && lanes && rules.direction() == Direction::Vertical,
            "The lanes run sideways on the 16x2, so up and down steer.",
        ),
        (half_cells, "Each lane is half a row of the 16x2, so pictures are half as tall."),
        (
            half_cells && rules.enemy_look() == EnemyLook::ByLane,
            "Enemies look the same in every lane, as the 16x2 has only eight glyphs.",
        ),
        (on_lcd && !lanes, "The field is 16 by 4 cells on the 16x2."),
        (
            on_lcd && !lanes && !variant.maze().fits_lcd(),
            "The maze is too large for the 16x2, so five pillars take its place.",
        ),
        (
            !on_lcd && lanes && rules.lanes() == 4 && rules.display() == Display::Lcd,
            "Sprites shrink to 11 pixels to fit four lanes.",
        ),
    ];
    sentences.into_iter().filter_map(|(holds, sentence)| holds.then_some(sentence)).collect()
}
