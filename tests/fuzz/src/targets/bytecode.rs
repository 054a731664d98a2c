//! The machine and the stage, on any bytes as a program.

use dotcade_core::{
    Console, Random,
    records::checksum,
    run::Action,
    variant::{Head, Variant},
};
use dotcade_share::script;

use crate::game;

/// It has every kind of drawing.
const MEDLEY: &str = include_str!("../../../../core/tests/games/scripts/medley.py");

pub fn seeds() -> Vec<Vec<u8>> {
    let texts = game::SCRIPTS.into_iter().chain([MEDLEY]);
    texts.map(|text| script::open(text).unwrap().body().to_vec()).collect()
}

/// No validation stands before it. A program counts as accepted if no mistake stops it.
pub fn check(input: &[u8]) -> bool {
    let head = Head { engine: dotcade_core::engines::EngineKind::Script as u8, ..Head::default() };
    let (variant, setup) = (Variant::new(head, input), game::setup(checksum(input)));
    let (mut console, mut random) = (Console::new(&variant, ()), Random::new(setup.seed));
    console.power_on(setup.display, setup.controls, 0);
    console.frame();
    console.begin(setup);
    for _ in 0..6 {
        console.act(Action::ALL[usize::from(random.below(Action::ALL.len() as u16))]);
        console.advance(random.below(200));
        console.frame();
    }
    console.run().script().is_some_and(|run| run.mistake().is_none())
}
